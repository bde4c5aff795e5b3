package org.quoridor.game.matchmaking;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.eclipse.microprofile.rest.client.inject.RestClient;
import org.quoridor.contracts.StandingsQuery;
import org.quoridor.game.hub.Command;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Sends tournaments' standings to their subscribers. Once a second it asks matchmaking-service
 * which have changed, and then makes one request for each of those, however many are subscribed.
 */
@Singleton
public class StandingsRelay {
  private static final Duration REFRESH_EVERY = Duration.ofSeconds(1);
  private static final LoopTiming TIMING =
      LoopTiming.every(Duration.ofMillis(100)).batchingFor(Duration.ofMillis(100));
  private static final Duration OUT_OF_DATE_AFTER = Duration.ofSeconds(3);

  /** So that a client who subscribes to many tournaments delays nobody's refresh. */
  private static final int NEW_TOPICS_PER_ROUND = 10;

  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final MatchmakingClient matchmaking;
  private final Hub hub;
  private final ServerClock clock;
  private Duration askedAt;
  private Duration refreshedAt;

  StandingsRelay(@RestClient MatchmakingClient matchmaking, Hub hub, ServerClock clock) {
    this.matchmaking = matchmaking;
    this.hub = hub;
    this.clock = clock;
    askedAt = clock.elapsed();
    refreshedAt = askedAt;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("standings", TIMING, this::round, trigger);
  }

  /** Call it on the hub's thread. It replaces an earlier subscription to the tournament. */
  public void subscribe(Subscriber subscriber, String tournament, int page, Command command) {
    UUID id = WireFormat.id(tournament).orElseThrow(StandingsRelay::noSuchTournament);
    hub.subscribe(
        subscriber,
        StandingsTopic.class,
        id,
        () -> new StandingsTopic(id, hub),
        new StandingsTopic.Subscription(page, command));
    trigger.fire();
  }

  /** Call it on the hub's thread. */
  public void unsubscribe(Subscriber subscriber, String tournament) {
    WireFormat.id(tournament)
        .flatMap(id -> hub.topic(StandingsTopic.class, id))
        .ifPresent(topic -> hub.unsubscribe(subscriber, topic));
  }

  /**
   * Sends the subscriber's standings again, since its player has changed. Call it on the hub's
   * thread.
   */
  public void playerChanged(Subscriber subscriber) {
    for (StandingsTopic topic : hub.topicsOf(subscriber, StandingsTopic.class)) {
      StandingsTopic.Subscription old = Objects.requireNonNull(topic.subscribers().get(subscriber));
      subscribe(subscriber, topic.id().toString(), old.page, old.command);
    }
  }

  private static ApiException noSuchTournament() {
    return CommonError.NOT_FOUND.because("No tournament has this id.");
  }

  private Loop.Due round() {
    List<StandingsTopic> topics = hub.topics(StandingsTopic.class).toList();
    Duration now = clock.elapsed();
    if (topics.isEmpty()) {
      refreshedAt = now;
      return Loop.Due.LATER;
    }
    try {
      if (now.minus(askedAt).compareTo(REFRESH_EVERY) >= 0) {
        askedAt = now;
        refresh(topics);
        refreshedAt = now;
      }
      welcome(topics);
    } catch (ApiException unavailable) {
      boolean recent = clock.elapsed().minus(refreshedAt).compareTo(OUT_OF_DATE_AFTER) < 0;
      hub.execute(() -> topics.forEach(topic -> topic.warn(unavailable, recent)));
    }
    return Loop.Due.SOON;
  }

  private void refresh(List<StandingsTopic> topics) {
    Map<UUID, String> revisions = revisionsOf(topics);
    for (StandingsTopic topic : topics) {
      String latest = revisions.get(topic.id());
      if (latest != null) {
        send(topic, topic.readers(revision -> revision != null && !revision.equals(latest)));
      }
    }
  }

  private void welcome(List<StandingsTopic> topics) {
    List<StandingsTopic> wanted =
        topics.stream()
            .filter(topic -> !topic.readers(Objects::isNull).isEmpty())
            .collect(Collectors.toCollection(ArrayList::new));
    if (!wanted.isEmpty()) {
      Collections.shuffle(wanted);
      Set<UUID> known = revisionsOf(wanted).keySet();
      wanted.stream()
          .filter(topic -> known.contains(topic.id()))
          .limit(NEW_TOPICS_PER_ROUND)
          .forEach(topic -> send(topic, topic.readers(Objects::isNull)));
    }
  }

  /** Also refuses the subscribers of tournaments that do not exist. */
  private Map<UUID, String> revisionsOf(List<StandingsTopic> topics) {
    Map<UUID, String> revisions =
        MatchmakingClient.call(
            () -> matchmaking.revisions(topics.stream().map(StandingsTopic::id).toList()));
    topics.stream()
        .filter(topic -> !revisions.containsKey(topic.id()))
        .forEach(topic -> hub.execute(() -> topic.refuseAll(noSuchTournament())));
    return revisions;
  }

  private void send(StandingsTopic topic, Map<Subscriber, StandingsTopic.Reader> readers) {
    if (readers.isEmpty()) {
      return;
    }
    StandingsQuery query =
        new StandingsQuery(
            topic.id(),
            readers.values().stream()
                .map(reader -> reader.subscription().page)
                .collect(Collectors.toSet()),
            readers.values().stream()
                .filter(reader -> reader.player().isPresent())
                .collect(
                    Collectors.toMap(
                        reader -> reader.player().orElseThrow(),
                        reader -> reader.subscription().progress,
                        (one, other) -> one.equals(other) ? one : "")));
    StandingsQuery.Answer answer = MatchmakingClient.call(() -> matchmaking.standings(query));
    for (StandingsTopic.Reader reader : readers.values()) {
      reader.subscription().revision = answer.revision();
      reader.subscription().progress =
          reader.player().map(answer.players()::get).map(StandingsQuery.Own::progress).orElse("");
    }
    hub.execute(() -> topic.send(readers, answer));
  }
}
