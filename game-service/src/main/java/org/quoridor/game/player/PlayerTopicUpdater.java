package org.quoridor.game.player;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.game.store.RematchOfferRepository;
import org.quoridor.game.view.GameViews;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;
import org.quoridor.platform.replicas.ReplicaChannel;

/**
 * Brings players' topics up to date with the database: when a stream opens, when another replica
 * has stored a notice, and on a resync. This replica's own notices go straight to them.
 */
@Singleton
class PlayerTopicUpdater {
  private static final String NOTICE_FOR = "notice:";
  private static final int BATCH = 500;

  private final Set<UUID> toRead = ConcurrentHashMap.newKeySet();
  private final Set<UUID> withNewNotices = ConcurrentHashMap.newKeySet();
  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final Hub hub;
  private final ReplicaChannel replicas;
  private final GameRepository games;
  private final ParticipantRepository participants;
  private final RematchOfferRepository rematchOffers;
  private final NoticeRepository notices;
  private final GameViews views;
  private final ServerClock clock;

  PlayerTopicUpdater(
      Hub hub,
      ReplicaChannel replicas,
      GameRepository games,
      ParticipantRepository participants,
      RematchOfferRepository rematchOffers,
      NoticeRepository notices,
      GameViews views,
      ServerClock clock) {
    this.hub = hub;
    this.replicas = replicas;
    this.games = games;
    this.participants = participants;
    this.rematchOffers = rematchOffers;
    this.notices = notices;
    this.views = views;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("player-topics", LoopTiming.every(Duration.ofSeconds(1)), this::readBatch, trigger);
  }

  /** Reads the player's open games and notices. */
  void refresh(UUID player) {
    request(toRead, player);
  }

  /** Passes on notices that this replica has committed. */
  void deliver(List<Notice> news) {
    hub.execute(() -> news.forEach(this::advance));
    for (Notice notice : news) {
      replicas.send(() -> NOTICE_FOR + notice.player());
      if (notice.unread()) {
        // Reading it marks it as read.
        request(withNewNotices, notice.player());
      }
    }
  }

  void on(@Observes ReplicaChannel.News news) {
    news.withPrefix(NOTICE_FOR).forEach(player -> request(withNewNotices, UUID.fromString(player)));
  }

  void on(@Observes ReplicaChannel.Resync resync) {
    hub.topics(PlayerTopic.class).forEach(topic -> refresh(topic.id()));
  }

  private void request(Set<UUID> queue, UUID player) {
    if (topic(player).isPresent() && queue.add(player)) {
      trigger.fire();
    }
  }

  private Loop.Due readBatch() {
    take(toRead, this::readAll);
    take(withNewNotices, topics -> readNotices(topics, topic -> topic.notices.markRead()));
    return toRead.isEmpty() && withNewNotices.isEmpty() ? Loop.Due.LATER : Loop.Due.NOW;
  }

  private void take(Set<UUID> queue, Consumer<List<PlayerTopic>> reader) {
    List<UUID> players = queue.stream().limit(BATCH).toList();
    players.forEach(queue::remove);
    List<PlayerTopic> topics = players.stream().flatMap(player -> topic(player).stream()).toList();
    try {
      if (!topics.isEmpty()) {
        reader.accept(topics);
      }
    } catch (RuntimeException e) {
      queue.addAll(players);
      throw e;
    }
  }

  /**
   * Reads the games that are open or have a rematch on offer, and those that the topics remember.
   */
  private void readAll(List<PlayerTopic> topics) {
    List<UUID> players = topics.stream().map(PlayerTopic::id).toList();
    Set<UUID> ids = new HashSet<>(participants.openGamesOfAny(players));
    ids.addAll(rematchOffers.gamesOf(players));
    topics.forEach(topic -> ids.addAll(topic.gameIds()));
    List<GameState> found =
        ids.isEmpty()
            ? List.of()
            : games.atLeast(games.versions(ids)).stream()
                .sorted(Comparator.comparing(game -> game.origin().createdAt()))
                .toList();
    views.preloadPlayers(found);
    hub.execute(() -> found.forEach(game -> advance(game, false)));
    readNotices(topics, PlayerTopic::refreshed);
  }

  private void readNotices(List<PlayerTopic> topics, Consumer<PlayerTopic> then) {
    Instant horizon =
        topics.stream()
            .map(topic -> topic.notices.horizon())
            .min(Comparator.naturalOrder())
            .orElseThrow();
    List<Notice> stored = notices.of(topics.stream().map(PlayerTopic::id).toList(), horizon);
    hub.execute(
        () -> {
          stored.forEach(this::advance);
          topics.forEach(then);
        });
    stored.stream().filter(Notice::unread).forEach(notices::markRead);
  }

  /** Call it on the hub's thread. */
  void advance(GameState game, boolean justRated) {
    for (UUID player : game.players()) {
      topic(player).ifPresent(topic -> topic.advance(game, justRated, clock.now()));
    }
  }

  private void advance(Notice notice) {
    topic(notice.player()).ifPresent(topic -> topic.advance(notice));
  }

  @Scheduled(identity = "told-games-and-notices", every = "10s", concurrentExecution = SKIP)
  void forgetOld() {
    hub.topics(PlayerTopic.class).forEach(topic -> hub.execute(() -> topic.forgetOld(clock.now())));
  }

  private Optional<PlayerTopic> topic(UUID player) {
    return hub.topic(PlayerTopic.class, player);
  }
}
