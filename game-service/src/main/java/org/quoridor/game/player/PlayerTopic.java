package org.quoridor.game.player;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Pace;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Rematch;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.domain.SeatRating;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.hub.Topic;
import org.quoridor.game.view.Viewer;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.presence.Presence;
import org.quoridor.platform.presence.Visit;

/**
 * A player's connections, and the games and notices that they were last told of. Given a newer
 * state it sends the difference, so late or duplicate states are harmless.
 */
final class PlayerTopic extends Topic<PlayerSubscription> {
  /** A finished game is remembered this long, so that its end is not announced twice. */
  private static final Duration REMEMBER_END = Duration.ofMinutes(1);

  private static final Duration REPORT_EVERY = Duration.ofSeconds(4);

  final ToldNotices notices;
  volatile @Nullable UUID lastEnded;
  private final Map<UUID, Told> games = new ConcurrentHashMap<>(4);
  private final PlayerMessages messages;
  private final Presence presence;
  private final Instant openedAt;
  private volatile Instant reportAt = Instant.EPOCH;

  /**
   * A game as last told.
   *
   * @param open the game, while it is in progress or has a rematch on offer
   * @param waiting it is the player's move, and they have no connection to the game
   */
  private record Told(
      int version,
      int ply,
      @Nullable Instant endedAt,
      Rematch rematch,
      boolean rated,
      boolean waiting,
      @Nullable GameState open) {}

  PlayerTopic(UUID player, Hub hub, PlayerMessages messages, Presence presence, Instant now) {
    super(player, hub);
    this.messages = messages;
    this.presence = presence;
    notices = new ToldNotices(now);
    openedAt = now;
  }

  /** The subscriber is sent nothing until the next {@link #refreshed}. */
  @Override
  protected void onSubscribe(Subscriber subscriber, PlayerSubscription subscription) {
    if (subscription.showsOnline) {
      presence.connect(new Visit(Visit.OWN_STREAM, id()));
    }
  }

  @Override
  protected void onUnsubscribe(PlayerSubscription subscription) {
    if (subscription.showsOnline) {
      presence.disconnect(new Visit(Visit.OWN_STREAM, id()), Presence.Departure.ORDINARY);
    }
  }

  Set<UUID> gameIds() {
    return games.keySet();
  }

  /**
   * Whether the player has something open, and it is time to report them as present. If so, that
   * counts as done.
   */
  boolean takeDueReport(Instant now) {
    if (now.isBefore(reportAt) || !notices.anyOpen()) {
      return false;
    }
    reportAt = now.plus(REPORT_EVERY);
    return true;
  }

  /** Returns whether the notice was news. */
  boolean advance(Notice notice) {
    boolean news = notices.add(notice);
    if (news) {
      reportAt = Instant.EPOCH;
      forEachReady((subscriber, subscription) -> subscriber.send(notice.message()));
    }
    return news;
  }

  /** Answers a command with its subject's latest notice, which may be newer than this one. */
  void answer(Subscriber subscriber, Notice notice) {
    PlayerSubscription subscription = subscribers().get(subscriber);
    if (!advance(notice) || subscription == null || !subscription.ready) {
      subscriber.send(messages.replay(notices.latest(notice)));
    }
  }

  /** With {@code justRated}, the game's rating change is news even if its end is not. */
  void advance(GameState game, boolean justRated, Instant now) {
    Told before = games.get(game.id());
    Instant endedAt = game.postGame().endedAt();
    if (!game.play().started()
        || (before == null
            ? endedAt == null && !game.activePlayers().contains(id())
            : game.version() < before.version())) {
      return;
    }
    boolean unheardOf =
        before == null
            && (endedAt == null
                || (endedAt.isAfter(openedAt) && endedAt.isAfter(now.minus(REMEMBER_END))));
    if (unheardOf) {
      forEachReady((subscriber, subscription) -> start(subscriber, subscription, game));
    }
    if (endedAt == null) {
      remember(before, game, false);
      return;
    }
    if (before == null ? unheardOf : before.endedAt() == null) {
      lastEnded = game.id();
      send(viewer -> messages.finish(game, viewer));
    }
    Optional<StreamMessage> rating = ratingOf(game);
    if (before == null ? unheardOf || justRated : !before.rated()) {
      rating.ifPresent(message -> send(viewer -> message));
    }
    Rematch earlier = before == null ? Rematch.NONE : before.rematch();
    if (!earlier.equals(game.rematch()) && (earlier.open() || game.rematch().open())) {
      send(viewer -> messages.rematch(game, viewer));
    }
    remember(before, game, rating.isPresent());
  }

  private Optional<StreamMessage> ratingOf(GameState game) {
    for (Seat seat : game.seats()) {
      SeatRating rating = seat.rating();
      Integer change = rating == null ? null : rating.change();
      if (id().equals(seat.player()) && rating != null && change != null) {
        return Optional.of(
            new PlayerMessage.RatingMessage(
                game.id().toString(),
                rating.value(),
                rating.value() + change,
                false,
                false,
                WireFormat.of(game.category())));
      }
    }
    return Optional.empty();
  }

  /** The player has connected to a game, or left it. */
  void presenceChanged(UUID game) {
    Told told = games.get(game);
    if (told != null && told.open() != null) {
      remember(told, told.open(), told.rated());
    }
  }

  /** Records the game as told, once the player knows whether it waits for them. */
  private void remember(@Nullable Told before, GameState game, boolean rated) {
    boolean over = game.play().over();
    boolean waiting =
        !over
            && id().equals(game.seats().get(game.play().position().turn()).player())
            && !presence.isAt(new Visit(game.id(), id()));
    boolean wasWaiting = before != null && before.waiting();
    if (waiting && (before == null || !wasWaiting || before.ply() != game.ply())) {
      send(viewer -> new PlayerMessage.YourTurnMessage(game.id().toString()));
    } else if (wasWaiting && !waiting && !over) {
      send(viewer -> new PlayerMessage.TurnOverMessage(game.id().toString()));
    }
    games.put(
        game.id(),
        new Told(
            game.version(),
            game.ply(),
            game.postGame().endedAt(),
            game.rematch(),
            rated,
            waiting,
            !over || game.rematch().open() ? game : null));
  }

  /** Called once all that is stored has been applied. New subscribers are sent what is open. */
  void refreshed() {
    subscribers()
        .forEach(
            (subscriber, subscription) -> {
              if (!subscription.ready) {
                replay(subscriber, subscription);
                subscription.ready = true;
              }
            });
    notices.markRead();
  }

  void forgetOld(Instant now) {
    notices.forgetOld(now);
    games
        .values()
        .removeIf(
            told ->
                told.open() == null
                    && told.endedAt() != null
                    && !told.endedAt().isAfter(now.minus(REMEMBER_END)));
  }

  private void replay(Subscriber subscriber, PlayerSubscription subscription) {
    List<GameState> open =
        games.values().stream()
            .flatMap(told -> Stream.ofNullable(told.open()))
            .sorted(Comparator.comparing(game -> game.origin().createdAt()))
            .toList();
    for (GameState game : open) {
      if (game.play().over()) {
        subscriber.send(messages.rematch(game, new Viewer(id(), subscription.baseUrl)));
      } else {
        start(subscriber, subscription, game);
        presenceChanged(game.id());
        if (Objects.requireNonNull(games.get(game.id())).waiting()) {
          subscriber.send(new PlayerMessage.YourTurnMessage(game.id().toString()));
        }
      }
    }
    notices.toReplay().forEach(notice -> subscriber.send(messages.replay(notice)));
    subscriber.send(new PlayerMessage.ReadyMessage());
  }

  private void start(Subscriber subscriber, PlayerSubscription subscription, GameState game) {
    subscriber.send(messages.start(game, new Viewer(id(), subscription.baseUrl)));
    if (game.pace() == Pace.LIVE) {
      subscription.onLiveGame.accept(game);
    }
  }

  private void send(Function<Viewer, StreamMessage> message) {
    forEachReady(
        (subscriber, subscription) ->
            subscriber.send(message.apply(new Viewer(id(), subscription.baseUrl))));
  }

  private void forEachReady(BiConsumer<Subscriber, PlayerSubscription> action) {
    subscribers()
        .forEach(
            (subscriber, subscription) -> {
              if (subscription.ready) {
                action.accept(subscriber, subscription);
              }
            });
  }
}
