package org.quoridor.game.matchmaking;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.StandingsQuery;
import org.quoridor.game.hub.Command;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.hub.Topic;
import org.quoridor.platform.api.ApiException;

/** The subscribers of a tournament. */
final class StandingsTopic extends Topic<StandingsTopic.Subscription> {
  StandingsTopic(UUID tournament, Hub hub) {
    super(tournament, hub);
  }

  /** One subscriber's page, and what they were last sent. */
  static final class Subscription {
    final int page;
    final Command command;

    /** Null if they have yet to get standings, or were told that theirs are out of date. */
    volatile @Nullable String revision;

    volatile String progress = "";

    /** Only the hub's thread uses it. */
    boolean warned;

    Subscription(int page, Command command) {
      this.page = page;
      this.command = command;
    }
  }

  /** A subscription as it was when its standings were asked for. */
  record Reader(Subscription subscription, Optional<UUID> player) {}

  /** {@link StandingsRelay} sends the standings once it has them. */
  @Override
  protected void onSubscribe(Subscriber subscriber, Subscription subscription) {}

  /** The subscribers whose revision meets the condition. */
  Map<Subscriber, Reader> readers(Predicate<@Nullable String> revision) {
    Map<Subscriber, Reader> readers = new HashMap<>();
    subscribers()
        .forEach(
            (subscriber, subscription) -> {
              if (revision.test(subscription.revision)) {
                readers.put(subscriber, new Reader(subscription, subscriber.player()));
              }
            });
    return readers;
  }

  void send(Map<Subscriber, Reader> readers, StandingsQuery.Answer answer) {
    this.<List<String>>encode(
            (subscriber, subscription) -> {
              Reader reader = readers.get(subscriber);
              if (reader == null || !reader.subscription().equals(subscription)) {
                return null;
              }
              subscription.warned = false;
              return List.of(
                  Objects.requireNonNull(answer.pages().get(subscription.page)),
                  reader
                      .player()
                      .map(answer.players()::get)
                      .map(StandingsQuery.Own::fields)
                      .orElse(answer.spectator()));
            },
            parts -> joinObjects(parts.get(0), parts.get(1)))
        .run();
  }

  private static String joinObjects(String first, String second) {
    return first.substring(0, first.length() - 1) + "," + second.substring(1);
  }

  /**
   * Tells each subscriber once that the standings cannot be had. They get them as soon as they can.
   */
  void warn(ApiException problem, boolean onlyNewcomers) {
    subscribers()
        .forEach(
            (subscriber, subscription) -> {
              if (!subscription.warned && (!onlyNewcomers || subscription.revision == null)) {
                subscription.warned = true;
                subscription.revision = null;
                subscriber.send(subscription.command.refusal(problem));
              }
            });
  }

  void refuseAll(ApiException problem) {
    subscribers()
        .forEach(
            (subscriber, subscription) -> {
              subscriber.send(subscription.command.refusal(problem));
              unsubscribe(subscriber);
            });
  }
}
