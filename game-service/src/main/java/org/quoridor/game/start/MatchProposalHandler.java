package org.quoridor.game.start;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.contracts.Event.MatchRefused;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameSpec;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.ServerClock;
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

  private final GameFactory factory;
  private final ParticipantRepository participants;
  private final PlayerRepository players;
  private final Outbox outbox;
  private final ServerClock clock;
  private final PlayClock playClock;
  private final AdvisoryLocks locks;
  private final ProposalRepository repository;
  private final OpenGameLimits limits;

  MatchProposalHandler(
      GameFactory factory,
      ParticipantRepository participants,
      PlayerRepository players,
      Outbox outbox,
      ServerClock clock,
      PlayClock playClock,
      AdvisoryLocks locks,
      ProposalRepository repository,
      OpenGameLimits limits) {
    this.factory = factory;
    this.participants = participants;
    this.players = players;
    this.outbox = outbox;
    this.clock = clock;
    this.playClock = playClock;
    this.locks = locks;
    this.repository = repository;
    this.limits = limits;
  }

  /** What has come of a proposal. */
  public enum ProposalStatus {
    STARTED,
    /** No game was created, and the proposal is now too old for one. */
    LAPSED,
    OPEN
  }

  /** The outcome of a proposal made by {@code proposedBy}, whether or not its event has arrived. */
  @Transactional
  public ProposalStatus statusOf(UUID id, Instant proposedBy) {
    locks.lock("match " + id);
    if (repository.hasGame(id)) {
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
    Map<UUID, Integer> dailyGamesLeft = new HashMap<>();
    List<GameSpec> accepted = new ArrayList<>();
    for (GameProposal proposal : proposals) {
      boolean exclusive = proposal.spec().policy().exclusive();
      boolean daily = proposal.spec().pace() == Pace.DAILY;
      List<UUID> unavailable = new ArrayList<>();
      for (int index = 0; index < proposal.players().size(); index++) {
        UUID player = proposal.players().get(index).id();
        if (Objects.requireNonNull(accounts.get(player)).status() != Player.Status.ACTIVE
            || (daily && dailyGamesLeft.computeIfAbsent(player, limits::dailyGamesLeft) <= 0)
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
        } else if (daily) {
          proposal.players().forEach(player -> dailyGamesLeft.merge(player.id(), -1, Integer::sum));
        }

      } else {
        repository.refuse(proposal.id());
        outbox.publish(new MatchRefused(proposal.id(), unavailable));
      }
    }
    factory.startAll(accepted);
  }

  /** Leaves out duplicates, and the proposals that have a game or a refusal already. */
  private List<GameProposal> lockUnanswered(List<GameProposal> proposals) {
    if (proposals.isEmpty()) {
      return proposals;
    }
    locks.lockAll(proposals.stream().map(proposal -> "match " + proposal.id()));
    Set<UUID> answered =
        new HashSet<>(repository.answeredAmong(proposals.stream().map(GameProposal::id).toList()));
    return proposals.stream().filter(proposal -> answered.add(proposal.id())).toList();
  }

  /**
   * A live game that started while the player waited withdraws their request, even if matchmaking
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
}
