package org.quoridor.game.player;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.game.domain.Rematch;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.hub.Topic;
import org.quoridor.game.view.Viewer;

/**
 * A player's connections, and the games and notices that they were last told of. Given a newer
 * state it sends the difference, so late or duplicate states are harmless.
 */
final class PlayerTopic extends Topic<PlayerSubscription> {
  static final String PREFIX = "player:";

  /** Notices are timestamped before they commit, so each read also covers the last few seconds. */
  private static final Duration OVERLAP = Duration.ofSeconds(10);

  /** A finished game is remembered this long, so that its end is not announced twice. */
  private static final Duration REMEMBER_END = Duration.ofMinutes(1);

  private static final Duration REPORT_EVERY = Duration.ofSeconds(4);

  final UUID player;
  private final Map<UUID, Seen> games = new ConcurrentHashMap<>();
  private final Map<String, Notice> notices = new ConcurrentHashMap<>();
  private final PlayerMessages messages;
  private final Instant openedAt;
  private volatile Instant readAt;
  private volatile Instant reportAt = Instant.EPOCH;

  /**
   * A game as last told.
   *
   * @param waiting it is the player's move, and they have no connection to the game
   */
  private record Seen(GameState game, PresenceSnapshot presence, boolean waiting) {}

  PlayerTopic(UUID player, PlayerMessages messages, Instant now) {
    super(PREFIX + player);
    this.player = player;
    this.messages = messages;
    openedAt = now;
    readAt = now;
  }

  @Override
  protected Collection<UUID> participants() {
    return List.of(player);
  }

  /** The subscriber is sent nothing until the next {@link #refreshed}. */
  @Override
  protected void sendInitialState(Subscriber<PlayerSubscription> subscriber) {
    subscriber.state().ready = false;
  }

  Set<UUID> gameIds() {
    return games.keySet();
  }

  /** The topic has seen every notice that was stored before this. */
  Instant noticesSince() {
    return readAt.minus(OVERLAP);
  }

  /**
   * Whether the player has something open, and it is time to report them as present. If so, that
   * counts as done.
   */
  boolean takeDueReport(Instant now) {
    if (now.isBefore(reportAt) || notices.values().stream().noneMatch(Notice::open)) {
      return false;
    }
    reportAt = now.plus(REPORT_EVERY);
    return true;
  }

  void advance(Notice notice) {
    Notice known = notices.get(notice.key());
    boolean news =
        known == null
            ? notice.open() || notice.unread() || notice.storedAt().isAfter(noticesSince())
            : known.version() < notice.version();
    if (news) {
      notices.put(notice.key(), notice);
      reportAt = Instant.EPOCH;
      send(viewer -> notice.message());
    }
  }

  void advance(GameState game, PresenceSnapshot presence, Instant now) {
    Seen before = games.get(game.id());
    if (!game.play().started() || (before != null && game.version() < before.game().version())) {
      return;
    }
    boolean over = game.play().over();
    boolean justEnded =
        Optional.ofNullable(game.postGame().endedAt())
            .filter(at -> at.isAfter(openedAt) && at.isAfter(now.minus(REMEMBER_END)))
            .isPresent();
    if (before == null && !over && !game.activePlayers().contains(player)) {
      return;
    }
    if (before == null && (!over || justEnded)) {
      send(viewer -> messages.game("gameStart", game, viewer, presence));
    }
    if (over && (before == null ? justEnded : !before.game().play().over())) {
      send(viewer -> messages.game("gameFinish", game, viewer, presence));
    }
    Rematch earlier = before == null ? Rematch.NONE : before.game().rematch();
    if (!earlier.equals(game.rematch()) && (earlier.open() || game.rematch().open())) {
      send(viewer -> messages.rematch(game, viewer, presence));
    }
    Seen seen =
        new Seen(
            game,
            presence,
            !over
                && player.equals(game.seats().get(game.play().position().turn()).player())
                && !presence.present().contains(player));
    announceTurn(before, seen);
    if (over && !justEnded && game.rematch().offeredAt() == null) {
      games.remove(game.id());
    } else {
      games.put(game.id(), seen);
    }
  }

  private void announceTurn(@Nullable Seen before, Seen seen) {
    boolean told = before != null && before.waiting();
    if (seen.waiting() && (before == null || !told || before.game().ply() != seen.game().ply())) {
      send(viewer -> messages.turn("yourTurn", seen.game()));
    } else if (told && !seen.waiting() && !seen.game().play().over()) {
      send(viewer -> messages.turn("turnOver", seen.game()));
    }
  }

  /**
   * Called once all that was stored at {@code time} has been applied. New subscribers are sent what
   * is open.
   */
  void refreshed(Instant time) {
    readAt = time;

    for (Subscriber<PlayerSubscription> subscriber : subscribers()) {
      if (!subscriber.state().ready) {
        replay(viewer(subscriber)).forEach(subscriber::send);
        subscriber.state().ready = true;
      }
    }
    notices
        .values()
        .removeIf(notice -> !notice.open() && !notice.storedAt().isAfter(noticesSince()));
  }

  private List<String> replay(Viewer viewer) {
    List<String> replay = new ArrayList<>();
    games.values().stream()
        .sorted(Comparator.comparing(seen -> seen.game().origin().createdAt()))
        .forEach(
            seen -> {
              if (!seen.game().play().over()) {
                replay.add(messages.game("gameStart", seen.game(), viewer, seen.presence()));
              }
              if (seen.waiting()) {
                replay.add(messages.turn("yourTurn", seen.game()));
              }
              if (seen.game().rematch().open()) {
                replay.add(messages.rematch(seen.game(), viewer, seen.presence()));
              }
            });
    notices.values().stream()
        .filter(notice -> notice.open() || notice.unread())
        .sorted(Comparator.comparing(Notice::sentAt))
        .forEach(notice -> replay.add(messages.replay(notice)));
    replay.add(messages.plain("ready"));
    return replay;
  }

  private void send(Function<Viewer, String> message) {
    subscribers().stream()
        .filter(subscriber -> subscriber.state().ready)
        .forEach(subscriber -> subscriber.send(message.apply(viewer(subscriber))));
  }

  private Viewer viewer(Subscriber<PlayerSubscription> subscriber) {
    return new Viewer(player, subscriber.state().baseUrl);
  }
}
