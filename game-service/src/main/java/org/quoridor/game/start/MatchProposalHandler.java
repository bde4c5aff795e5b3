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
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.quoridor.contracts.Event.GameStarted;
import org.quoridor.contracts.Event.MatchProposed;
import org.quoridor.contracts.Event.MatchRefused;
import org.quoridor.contracts.Player;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.domain.GamePolicy;
import org.quoridor.game.domain.GameSpec;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.domain.Setups;
import org.quoridor.game.domain.Source;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.events.Outbox;

/** Handles each match proposal exactly once: creates its game, or publishes a refusal. */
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

  MatchProposalHandler(
      GameFactory factory,
      ParticipantRepository participants,
      PlayerDirectory players,
      Outbox outbox,
      Sql sql,
      ServerClock clock) {
    this.factory = factory;
    this.participants = participants;
    this.players = players;
    this.outbox = outbox;
    this.sql = sql;
    this.clock = clock;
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

  void on(@Observes MatchProposed proposal) {
    UUID id = proposal.gameId();
    sql.lock("match " + id);
    if (sql.exists(
        "select from games where id = ? union all select from refused_matches where id = ?",
        id,
        id)) {
      return;
    }
    proposal.players().forEach(players::upsert);
    List<UUID> unavailable =
        proposal.players().stream().map(Player::id).filter(this::unavailable).toList();
    if (unavailable.isEmpty() && !clock.now().isAfter(proposal.proposedAt().plus(FRESH_FOR))) {
      factory.create(spec(proposal));
      outbox.publish(new GameStarted(id));
    } else {
      RefusedMatchEntity refusal = new RefusedMatchEntity();
      refusal.id = id;
      refusal.refusedAt = clock.now();
      refusal.persistAndFlush();
      outbox.publish(new MatchRefused(id, unavailable));
    }
  }

  private boolean unavailable(UUID player) {
    return participants.exclusiveGameOf(player).isPresent()
        || players.stored(player).status() != Player.Status.ACTIVE;
  }

  private GameSpec spec(MatchProposed proposal) {
    List<Seat> seats =
        new ArrayList<>(proposal.players().stream().map(it -> Seat.of(it.id())).toList());
    Collections.shuffle(seats, random);
    return new GameSpec(
        proposal.gameId(),
        Source.QUEUE,
        Position.start(Setups.of(proposal.setup())),
        TimeControl.DEFAULT,
        seats,
        GamePolicy.queue(proposal.rated()),
        null);
  }
}
