package org.quoridor.matchmaking.tournament.store;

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
import org.quoridor.platform.api.ErrorCode;

/** A tournament. Its row lock also guards its entries. */
@Entity
@Table(name = "tournaments")
public class TournamentEntity {
  private static final Duration REMINDER = Duration.ofMinutes(10);
  private static final Duration LATE_REMINDER = Duration.ofMinutes(2);

  @Id public UUID id;

  /** Rises with each change to it, its standings or its pairings. */
  public int version;

  @Embedded public TournamentTerms terms;
  public @Nullable UUID organiserId;
  public @Nullable UUID scheduleId;

  @Enumerated(EnumType.STRING)
  public TournamentStatus status;

  public boolean over;
  public int round;
  public int players;
  public Instant startsAt;
  public @Nullable Instant endsAt;

  /** Set during the break between two rounds. */
  public @Nullable Instant nextRoundAt;

  /** Set while the next round waits for the organiser. */
  public @Nullable Instant heldSince;

  /** When the director must next step it. Null while it only waits for results. */
  public @Nullable Instant stepAt;

  /**
   * When its players are told that it, or its next round, is about to start. Null once they have
   * been.
   */
  public @Nullable Instant remindAt;

  @Enumerated(EnumType.STRING)
  public @Nullable EarlyEnd earlyEnd;

  /** When the director last stepped this arena with an answer from game-service. */
  public @Nullable Instant checkedAt;

  /** For how long game clocks have stood still in all, as far as this arena has allowed for it. */
  public @Nullable Long stoppedMs;

  /** False in a Swiss that ended when byes and absences added nothing to tie-breaks. */
  public boolean countsUnplayedRounds;

  public boolean stale;

  public static TournamentEntity create(TournamentTerms terms, Instant startsAt, Instant now) {
    TournamentEntity tournament = new TournamentEntity();
    tournament.id = UUID.randomUUID();
    tournament.version = 1;
    tournament.terms = terms;
    tournament.status = TournamentStatus.CREATED;
    tournament.startsAt = startsAt;
    tournament.stepAt = startsAt;
    tournament.remindAt = reminderOf(startsAt, now);
    tournament.countsUnplayedRounds = true;
    return tournament;
  }

  /** Has the director take a step, unless it has yet to start. */
  public void requestStep() {
    stepAt = startsAt;
  }

  /** A start that is near is reminded of later, so that players have time to join first. */
  private static Instant reminderOf(Instant start, Instant now) {
    return start.minus(
        start.isAfter(now.plus(REMINDER.multipliedBy(2))) ? REMINDER : LATE_REMINDER);
  }

  public void moveStart(Instant at, Instant now) {
    remindAt = reminderOf(at, now);
    startsAt = at;
    stepAt = at;
    version++;
  }

  /**
   * Whether a round has started, and neither the break after it nor the wait for the organiser has.
   */
  public boolean inRound() {
    return nextRoundAt == null && heldSince == null;
  }

  /** Begins the break before the next round, or the wait for the organiser. */
  public void endRound(Instant now) {
    if (terms.manualRounds()) {
      heldSince = now;
    } else {
      nextRoundAt = now.plusSeconds(terms.roundBreakSeconds());
      remindAt = reminderOf(nextRoundAt, now);
    }
    version++;
  }

  public boolean roundDue(Instant now) {
    return nextRoundAt != null && !now.isBefore(nextRoundAt);
  }

  /** Ends the wait for the organiser. */
  public void releaseRound(Instant now) {
    heldSince = null;
    nextRoundAt = now;
    stepAt = now;
    remindAt = now;
    version++;
  }

  public void start(Instant now) {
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

  public void end(TournamentStatus outcome, @Nullable EarlyEnd why, Instant at) {
    status = outcome;
    over = true;
    earlyEnd = why;
    endsAt = at;
    remindAt = null;
    nextRoundAt = null;
    heldSince = null;
    version++;
  }

  /** Whether someone who is not yet in it may join. */
  public boolean takesNewPlayers() {
    int played = inRound() ? round - 1 : round;
    return !over
        && switch (terms.system()) {
          case ARENA -> true;
          case SWISS -> 2 * played < terms.rounds();
          case ROUND_ROBIN -> status == TournamentStatus.CREATED;
        };
  }

  /** A game that ends after this does not count. */
  public Optional<Instant> cutoff() {
    return Optional.ofNullable(over ? endsAt : null);
  }

  /** Throws that error if it is over. */
  public void checkNotOver(ErrorCode error) {
    if (over) {
      throw error.because(
          status == TournamentStatus.FINISHED
              ? "The tournament has finished."
              : "The tournament was cancelled.");
    }
  }

  /**
   * For one that the staff call off, since its name may be the reason. A schedule's names are the
   * staff's own.
   */
  public void withdrawFromLists() {
    if (scheduleId == null) {
      terms = terms.asUnlisted();
    }
  }
}
