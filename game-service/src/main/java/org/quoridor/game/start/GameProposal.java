package org.quoridor.game.start;

import java.security.SecureRandom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.Player;
import org.quoridor.engine.Position;
import org.quoridor.game.domain.GamePolicy;
import org.quoridor.game.domain.GameSpec;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.domain.Setups;
import org.quoridor.game.domain.Source;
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
    return Stream.of(
            batch.of(Event.MatchProposed.class).stream().map(GameProposal::of),
            batch.of(Event.ChallengeAccepted.class).stream().map(GameProposal::of),
            batch.of(Event.TournamentPaired.class).stream().map(GameProposal::of))
        .flatMap(some -> some)
        .sorted(Comparator.comparing(GameProposal::proposedAt))
        .toList();
  }

  private static GameProposal of(Event.MatchProposed match) {
    List<Seat> seats = new ArrayList<>(seatsOf(match.players()));
    Collections.shuffle(seats, RANDOM);
    GameSpec spec =
        new GameSpec(
            match.gameId(),
            Source.QUEUE,
            Position.start(Setups.of(match.setup())),
            Setups.timeControl(Objects.requireNonNullElse(match.clock(), ClockSpec.DEFAULT)),
            seats,
            GamePolicy.queue(match.rated()),
            null);
    return new GameProposal(
        spec,
        match.players(),
        Objects.requireNonNullElse(
            match.waitingSince(), Collections.nCopies(seats.size(), match.proposedAt())),
        match.proposedAt());
  }

  private static GameProposal of(Event.ChallengeAccepted challenge) {
    ClockSpec timed = challenge.clock();
    GameSpec spec =
        new GameSpec(
            challenge.gameId(),
            Source.CHALLENGE,
            Position.start(Setups.of(challenge.setup())),
            timed == null ? null : Setups.timeControl(timed),
            seatsOf(challenge.players()),
            GamePolicy.challenge(challenge.rated(), timed != null),
            null);
    return new GameProposal(
        spec, challenge.players(), challenge.waitingSince(), challenge.proposedAt());
  }

  /** A player in any timed game against a person is unavailable, whenever that game began. */
  private static GameProposal of(Event.TournamentPaired pairing) {
    GameSpec spec =
        new GameSpec(
            pairing.gameId(),
            Source.TOURNAMENT,
            Position.start(Setups.of(pairing.setup())),
            Setups.timeControl(pairing.clock()),
            seatsOf(pairing.players()),
            GamePolicy.tournament(pairing.rated() && Player.onOneLadder(pairing.players())),
            null,
            new TournamentLink(pairing.tournamentId(), pairing.unlisted()));
    return new GameProposal(
        spec, pairing.players(), List.of(Instant.EPOCH, Instant.EPOCH), pairing.proposedAt());
  }

  UUID id() {
    return spec.id();
  }

  private static List<Seat> seatsOf(List<Player> players) {
    return players.stream().map(player -> Seat.of(player.id())).toList();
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
