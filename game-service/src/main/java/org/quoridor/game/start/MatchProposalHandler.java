package org.quoridor.game.start;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameStarted;
import org.quoridor.contracts.Event.MatchProposed;
import org.quoridor.contracts.Event.MatchRefused;
import org.quoridor.contracts.Player;
import org.quoridor.engine.Position;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GamePolicy;
import org.quoridor.game.domain.GameSpec;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.domain.Setups;
import org.quoridor.game.domain.Source;
import org.quoridor.game.domain.TournamentLink;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.events.Outbox;

/**
 * Handles each proposal of the queue, a challenge or a tournament exactly once: creates its game,
 * or publishes a refusal.
 */
@Singleton
public class MatchProposalHandler {
  /** An older proposal is refused, because its players may have left. */
  private static final Duration FRESH_FOR = Duration.ofSeconds(10);

  /** Allows for the difference between two replicas' clocks. */
  private static final Duration MARGIN = Duration.ofSeconds(1);

  /** A proposal older than FRESH_FOR is refused anyway, so refusals need not be kept long. */
  private static final Duration REFUSAL_KEPT_FOR = Duration.ofHours(1);

  private final Random random = new SecureRandom();
  private final GameFactory factory;
  private final ParticipantRepository participants;
  private final PlayerDirectory players;
  private final Outbox outbox;
  private final Sql sql;
  private final ServerClock clock;
  private final PlayClock playClock;

  MatchProposalHandler(
      GameFactory factory,
      ParticipantRepository participants,
      PlayerDirectory players,
      Outbox outbox,
      Sql sql,
      ServerClock clock,
      PlayClock playClock) {
    this.factory = factory;
    this.participants = participants;
    this.players = players;
    this.outbox = outbox;
    this.sql = sql;
    this.clock = clock;
    this.playClock = playClock;
  }

  /** What has come of a proposal. */
  public enum ProposalStatus {
    STARTED,
    /** No game was created, and the proposal is now too old for one. */
    LAPSED,
    OPEN
  }

  @Scheduled(identity = "old-refusals", every = "1m", concurrentExecution = SKIP)
  @Transactional
  void forgetRefusals() {
    RefusedMatchEntity.delete(
        "id in (select id from RefusedMatchEntity where refusedAt < ?1 order by refusedAt limit"
            + " 20000)",
        clock.now().minus(REFUSAL_KEPT_FOR));
  }

  /** The outcome of a proposal made by {@code proposedBy}, whether or not its event has arrived. */
  @Transactional
  public ProposalStatus statusOf(UUID id, Instant proposedBy) {
    sql.lock("match " + id);
    if (sql.exists("select from games where id = ?", id)) {
      return ProposalStatus.STARTED;
    }
    return clock.now().isAfter(proposedBy.plus(FRESH_FOR).plus(MARGIN))
        ? ProposalStatus.LAPSED
        : ProposalStatus.OPEN;
  }

  void on(@Observes MatchProposed match) {
    List<Seat> seats = new ArrayList<>(seatsOf(match.players()));
    Collections.shuffle(seats, random);
    GameSpec spec =
        new GameSpec(
            match.gameId(),
            Source.QUEUE,
            Position.start(Setups.of(match.setup())),
            Setups.timeControl(Objects.requireNonNullElse(match.clock(), ClockSpec.DEFAULT)),
            seats,
            GamePolicy.queue(match.rated()),
            null);
    handle(
        spec,
        match.players(),
        Objects.requireNonNullElse(
            match.waitingSince(), Collections.nCopies(seats.size(), match.proposedAt())),
        match.proposedAt());
  }

  void on(@Observes Event.ChallengeAccepted challenge) {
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
    handle(spec, challenge.players(), challenge.waitingSince(), challenge.proposedAt());
  }

  /** A player in any timed game against a person is unavailable, whenever that game began. */
  void on(@Observes Event.TournamentPaired pairing) {
    GameSpec spec =
        new GameSpec(
            pairing.gameId(),
            Source.TOURNAMENT,
            Position.start(Setups.of(pairing.setup())),
            Setups.timeControl(pairing.clock()),
            seatsOf(pairing.players()),
            GamePolicy.tournament(pairing.rated()),
            null,
            new TournamentLink(pairing.tournamentId(), pairing.unlisted()));
    handle(spec, pairing.players(), List.of(Instant.EPOCH, Instant.EPOCH), pairing.proposedAt());
  }

  private void handle(
      GameSpec spec, List<Player> proposed, List<Instant> waitingSince, Instant proposedAt) {
    UUID id = spec.id();
    sql.lock("match " + id);
    if (sql.exists(
        "select from games where id = ? union all select from refused_matches where id = ?",
        id,
        id)) {
      return;
    }
    // An upsert locks the player's row, as ParticipantRepository.lock does, even if it changes
    // nothing.
    proposed.stream()
        .sorted(Comparator.comparing(player -> player.id().toString()))
        .forEach(players::upsert);
    List<UUID> unavailable =
        IntStream.range(0, proposed.size())
            .filter(index -> unavailable(spec, proposed.get(index).id(), waitingSince.get(index)))
            .mapToObj(index -> proposed.get(index).id())
            .toList();
    if (unavailable.isEmpty() && !clock.now().isAfter(proposedAt.plus(FRESH_FOR))) {
      factory.create(spec);
      outbox.publish(new GameStarted(id));
    } else {
      RefusedMatchEntity refusal = new RefusedMatchEntity();
      refusal.id = id;
      refusal.refusedAt = clock.now();
      refusal.persistAndFlush();
      outbox.publish(new MatchRefused(id, unavailable));
    }
  }

  /**
   * A timed game that started while the player waited withdraws their request, even if matchmaking
   * has not heard of it yet.
   */
  private boolean unavailable(GameSpec spec, UUID player, Instant waitingSince) {
    PlayTime inPlayTime =
        new PlayTime(
            playClock.estimate().instant().minus(Duration.between(waitingSince, clock.now())));
    return (spec.policy().exclusive()
            && participants.engagedSince(player, waitingSince, inPlayTime))
        || players.stored(player).status() != Player.Status.ACTIVE;
  }

  private static List<Seat> seatsOf(List<Player> players) {
    return players.stream().map(player -> Seat.of(player.id())).toList();
  }
}
