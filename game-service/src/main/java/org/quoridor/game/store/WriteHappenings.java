package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Happening;
import org.quoridor.engine.game.Reason;
import org.quoridor.game.domain.GameEvent;
import org.quoridor.game.domain.GameHappenings;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.presence.GamePresence;
import org.quoridor.platform.db.ServerClock;

/** Decides what a change of a game tells the players who are away. */
@Singleton
class WriteHappenings {
  private static final Set<Reason> BY_ABSENCE =
      Set.of(Reason.NO_SHOW, Reason.ABANDONMENT, Reason.TIMEOUT);

  private final GamePresence presence;
  private final ServerClock clock;

  WriteHappenings(GamePresence presence, ServerClock clock) {
    this.presence = presence;
    this.clock = clock;
  }

  Optional<Event.Happened> of(GameWrite write) {
    GameState before = write.before();
    GameState game = write.after();
    boolean ends = write.events().contains(GameEvent.ENDED);
    if (!GameHappenings.tellsOfTurns(game)) {
      return ends && game.play().started() && game.players().size() > 1
          ? endOfLiveGame(game)
          : Optional.empty();
    }
    GameHappenings news =
        new GameHappenings(game, player -> !presence.isAt(game.id(), player), clock.now());
    if (ends) {
      return Optional.of(news.finished());
    }
    if (before == null || write.starts()) {
      return Optional.of(news.started(Happening.LONGEST_LIFE));
    }
    if (!before.rematch().equals(game.rematch())) {
      return Optional.of(news.rematch());
    }
    return Optional.of(news)
        .filter(
            any ->
                before.ply() != game.ply()
                    || before.play().position().turn() != game.play().position().turn())
        .map(GameHappenings::turn);
  }

  /**
   * Nearly all live games end with their players there, and those cost no event. One that ends
   * before all have moved may have a call to withdraw.
   */
  private Optional<Event.Happened> endOfLiveGame(GameState game) {
    boolean byAbsence = BY_ABSENCE.contains(Objects.requireNonNull(game.play().ending()).reason());
    Predicate<UUID> away =
        player -> !presence.isAt(game.id(), player) && (byAbsence || presence.isSilent(player));
    return Optional.of(new GameHappenings(game, away, clock.now()).finished())
        .filter(event -> !event.happenings().isEmpty() || game.ply() < game.seats().size());
  }
}
