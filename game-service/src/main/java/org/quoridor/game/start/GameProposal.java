package org.quoridor.game.start;

import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.Source;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.domain.GamePolicy;
import org.quoridor.game.domain.GameSpec;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.domain.Setups;
import org.quoridor.game.domain.TournamentLink;

/**
 * A game that matchmaking-service asks for.
 *
 * @param waitingSince when each of the players asked for it
 */
record GameProposal(
    GameSpec spec, List<Player> players, List<Instant> waitingSince, Instant proposedAt) {
  private static final Random RANDOM = new SecureRandom();

  static List<GameProposal> allIn(EventBatch batch) {
    return batch.of(Event.GameProposed.class).stream()
        .map(GameProposal::of)
        .sorted(Comparator.comparing(GameProposal::proposedAt))
        .toList();
  }

  private static GameProposal of(Event.GameProposed event) {
    List<Seat> seats =
        new ArrayList<>(event.players().stream().map(player -> Seat.of(player.id())).toList());
    if (event.source() == Source.QUEUE) {
      Collections.shuffle(seats, RANDOM);
    }
    TimeControl clock = Optional.ofNullable(event.clock()).map(Setups::timeControl).orElse(null);
    GamePolicy policy = GamePolicy.of(event.source(), clock, event.rated() && mayBeRated(event));
    Integer firstMove = event.firstMoveSeconds();
    UUID tournament = event.tournamentId();
    GameSpec spec =
        new GameSpec(
            event.gameId(),
            event.source(),
            Position.start(Setups.of(event.setup())),
            clock,
            seats,
            firstMove == null ? policy : policy.withFirstMove(Duration.ofSeconds(firstMove)),
            null,
            tournament == null ? null : new TournamentLink(tournament, event.unlisted()));
    // Without a time of asking, any live game makes a player unavailable, whenever it began.
    List<Instant> waitingSince =
        Objects.requireNonNullElse(
            event.waitingSince(), Collections.nCopies(seats.size(), Instant.EPOCH));
    return new GameProposal(spec, event.players(), waitingSince, event.proposedAt());
  }

  /**
   * A rated tournament may admit bots, which are rated only among themselves and in one category.
   */
  private static boolean mayBeRated(Event.GameProposed event) {
    return Player.onOneLadder(event.players())
        && (!event.players().get(0).bot()
            || RatingCategory.ofPace(event.setup(), Pace.of(event.clock()))
                .equals(Optional.of(RatingCategory.LIVE)));
  }

  UUID id() {
    return spec.id();
  }

  /** The spec, in which each seat knows when its player asked for the game. */
  GameSpec timedSpec(Function<Instant, PlayTime> toPlayTime) {
    List<UUID> ids = players.stream().map(Player::id).toList();
    return spec.with(
        spec.seats().stream()
            .map(
                seat -> seat.agreed(toPlayTime.apply(waitingSince.get(ids.indexOf(seat.player())))))
            .toList());
  }
}
