package org.quoridor.matchmaking.tournament;

import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A tournament. Its row lock also guards its entries. */
@Entity
@Table(name = "tournaments")
class TournamentEntity {
  @Id UUID id;

  /** Rises with each change to it, its standings or its pairings. */
  int version;

  @Embedded TournamentTerms terms;
  @Nullable UUID organiserId;
  @Nullable UUID scheduleId;

  @Enumerated(EnumType.STRING)
  TournamentStatus status;

  boolean over;
  int round;
  int players;
  Instant startsAt;
  @Nullable Instant endsAt;

  /** Set between a Swiss's rounds. */
  @Nullable Instant nextRoundAt;

  @Enumerated(EnumType.STRING)
  @Nullable EarlyEnd earlyEnd;

  /** When the director last stepped this arena with an answer from game-service. */
  @Nullable Instant checkedAt;

  /** For how long game clocks have stood still in all, as far as this arena has allowed for it. */
  @Nullable Long stoppedMs;

  /** False in a Swiss that ended when byes and absences added nothing to tie-breaks. */
  boolean countsUnplayedRounds;

  boolean stale;

  static TournamentEntity create(TournamentTerms terms, Instant startsAt) {
    TournamentEntity tournament = new TournamentEntity();
    tournament.id = UUID.randomUUID();
    tournament.version = 1;
    tournament.terms = terms;
    tournament.status = TournamentStatus.CREATED;
    tournament.startsAt = startsAt;
    tournament.countsUnplayedRounds = true;
    return tournament;
  }

  void start(Instant now) {
    status = TournamentStatus.RUNNING;
    startsAt = now;
    if (terms.arena()) {
      endsAt = now.plus(Duration.ofMinutes(terms.minutes()));
      checkedAt = now;
    } else {
      nextRoundAt = now;
    }
    version++;
  }

  void end(TournamentStatus outcome, @Nullable EarlyEnd why, Instant at) {
    status = outcome;
    over = true;
    earlyEnd = why;
    endsAt = at;
    nextRoundAt = null;
    version++;
  }

  /** Whether someone who is not yet in it may join. */
  boolean takesNewPlayers() {
    int played = nextRoundAt == null ? round - 1 : round;
    return !over && (terms.arena() || 2 * played < terms.rounds());
  }

  /** A game that ends after this does not count. */
  Optional<Instant> cutoff() {
    return Optional.ofNullable(over ? endsAt : null);
  }
}
