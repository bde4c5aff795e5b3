package org.quoridor.matchmaking.tournament.director;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.PairingEntity;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.view.TournamentNotifier;

/**
 * Asks again for the refused games of a Swiss or a round robin, whose players may be in other
 * games.
 */
@Singleton
class RefusalRetrier {
  private static final Duration RETRY_AFTER = Duration.ofSeconds(3);

  /** A player who has as many daily games as is allowed needs longer to finish one. */
  private static final Duration DAILY_RETRY_AFTER = Duration.ofHours(2);

  /**
   * A player in a live game has about two minutes to finish it. They are counted in attempts, so
   * that an outage takes none of them.
   */
  private static final int MAX_REFUSALS = 40;

  private static final int WARN_EVERY = 10;

  private final EntryRepository entries;
  private final GameProposer proposer;
  private final TournamentNotifier notifier;

  RefusalRetrier(EntryRepository entries, GameProposer proposer, TournamentNotifier notifier) {
    this.entries = entries;
    this.proposer = proposer;
    this.notifier = notifier;
  }

  /** A player who stays busy, or has left the tournament meanwhile, forfeits. */
  void retry(TournamentEntity tournament, PairingEntity pairing, Instant now) {
    List<UUID> busy = List.of(pairing.absent);
    if (pairing.retryAt == null) {
      Duration wait = tournament.terms.daily() && !busy.isEmpty() ? DAILY_RETRY_AFTER : RETRY_AFTER;
      pairing.retryAt = Objects.requireNonNull(pairing.answeredAt).plus(wait);
      if (!busy.isEmpty() && pairing.refusals % WARN_EVERY == 0) {
        notifier.warnOfWaitingOpponent(
            tournament, busy, wait.multipliedBy(MAX_REFUSALS - pairing.refusals));
      }
    }
    if (now.isBefore(pairing.retryAt)) {
      return;
    }
    List<UUID> gone =
        entries.of(tournament.id, pairing.players()).values().stream()
            .filter(entry -> !entry.active())
            .map(entry -> entry.playerId)
            .toList();
    if (!gone.isEmpty()) {
      pairing.walkOver(gone, now);
    } else if (!busy.isEmpty() && ++pairing.refusals >= MAX_REFUSALS) {
      pairing.walkOver(busy, now);
    } else {
      proposer.request(tournament, pairing);
    }
  }
}
