package org.quoridor.game.start;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.contracts.Event.GameStarted;
import org.quoridor.contracts.Event.MatchRefused;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.Player;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameSpec;
import org.quoridor.game.domain.PlayTime;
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

  void on(@Observes EventBatch batch) {
    List<GameProposal> proposals = lockUnanswered(GameProposal.allIn(batch));
    if (proposals.isEmpty()) {
      return;
    }
    List<Player> proposed = proposals.stream().flatMap(it -> it.players().stream()).toList();
    // This locks the players' rows, as ParticipantRepository.lock does.
    players.upsertAll(proposed);
    Set<UUID> ids = proposed.stream().map(Player::id).collect(Collectors.toSet());
    Map<UUID, Player> accounts = players.allStored(ids);
    List<ParticipantRepository.Engagement> engagements = participants.engagementsOf(ids);
    Set<UUID> seated = new HashSet<>();
    List<GameSpec> accepted = new ArrayList<>();
    for (GameProposal proposal : proposals) {
      boolean exclusive = proposal.spec().policy().exclusive();
      List<UUID> unavailable = new ArrayList<>();
      for (int index = 0; index < proposal.players().size(); index++) {
        UUID player = proposal.players().get(index).id();
        if (Objects.requireNonNull(accounts.get(player)).status() != Player.Status.ACTIVE
            || (exclusive
                && (seated.contains(player)
                    || engaged(engagements, player, proposal.waitingSince().get(index))))) {
          unavailable.add(player);
        }
      }
      if (unavailable.isEmpty() && !clock.now().isAfter(proposal.proposedAt().plus(FRESH_FOR))) {
        accepted.add(proposal.timedSpec(playClock::estimateOf));
        if (exclusive) {
          proposal.players().forEach(player -> seated.add(player.id()));
        }
        outbox.publish(new GameStarted(proposal.id()));
      } else {
        refuse(proposal.id(), unavailable);
      }
    }
    factory.startAll(accepted);
  }

  /** Leaves out duplicates, and the proposals that have a game or a refusal already. */
  private List<GameProposal> lockUnanswered(List<GameProposal> proposals) {
    if (proposals.isEmpty()) {
      return proposals;
    }
    sql.lockAll(proposals.stream().map(proposal -> "match " + proposal.id()));
    Set<UUID> answered =
        new HashSet<>(
            sql.list(
                "select id from "
                    + Sql.WANTED_IDS
                    + ", lateral (select from games where id = wanted.id union all select from"
                    + " refused_matches where id = wanted.id limit 1) answer",
                row -> Sql.id(row, "id"),
                (Object) proposals.stream().map(GameProposal::id).toArray(UUID[]::new)));
    return proposals.stream().filter(proposal -> answered.add(proposal.id())).toList();
  }

  /**
   * A timed game that started while the player waited withdraws their request, even if matchmaking
   * has not heard of it yet.
   */
  private boolean engaged(
      List<ParticipantRepository.Engagement> engagements, UUID player, Instant waitingSince) {
    PlayTime inPlayTime = playClock.estimateOf(waitingSince);
    return engagements.stream()
        .anyMatch(
            game ->
                game.player().equals(player)
                    && game.excludesRequestMadeAt(waitingSince, inPlayTime));
  }

  private void refuse(UUID id, List<UUID> unavailable) {
    RefusedMatchEntity refusal = new RefusedMatchEntity();
    refusal.id = id;
    refusal.refusedAt = clock.now();
    refusal.persistAndFlush();
    outbox.publish(new MatchRefused(id, unavailable));
  }
}
