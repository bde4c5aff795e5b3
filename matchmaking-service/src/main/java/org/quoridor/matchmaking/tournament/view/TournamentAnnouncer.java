package org.quoridor.matchmaking.tournament.view;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.matchmaking.tournament.store.EntryEntity;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentStatus;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Outbox;

/**
 * Reminds people who are away of a locked tournament, and announces a public one's start and
 * winners.
 */
@Singleton
public class TournamentAnnouncer {
  /**
   * Anyone can hold a tournament, so one that fewer have joined is announced only if a schedule
   * made it.
   */
  private static final int PLAYERS_TO_ANNOUNCE = 3;

  private static final int PODIUM = 3;
  private static final Duration REMINDER_LASTS = Duration.ofMinutes(5);
  private static final Duration RESULT_LASTS = Duration.ofDays(1);

  private final EntryRepository entries;
  private final Sightings sightings;
  private final Outbox outbox;
  private final ServerClock clock;

  TournamentAnnouncer(
      EntryRepository entries, Sightings sightings, Outbox outbox, ServerClock clock) {
    this.entries = entries;
    this.sightings = sightings;
    this.outbox = outbox;
    this.clock = clock;
  }

  public void remindIfDue(TournamentEntity tournament, Instant now) {
    if (tournament.remindAt == null || tournament.remindAt.isAfter(now)) {
      return;
    }
    tournament.remindAt = null;
    boolean first = tournament.status == TournamentStatus.CREATED;
    Instant start = first ? tournament.startsAt : tournament.nextRoundAt;
    if (start == null) {
      return;
    }
    // Those who sit through a live tournament need no reminder of each round.
    boolean toAll = first || tournament.terms.daily() || tournament.terms.manualRounds();
    List<UUID> players =
        entries.of(tournament.id).stream()
            .filter(EntryEntity::active)
            .map(entry -> entry.playerId)
            .filter(player -> toAll || !sightings.isPresent(player))
            .toList();
    Happening reminder =
        new Happening(
            first ? HappeningType.TOURNAMENT_SOON : HappeningType.ROUND_START,
            players,
            first && worthAnnouncing(tournament),
            start.plus(REMINDER_LASTS),
            facts(tournament, start, List.of()));
    // It outranks a withdrawal at the same version of the tournament.
    outbox.publish(
        new Event.Happened(tournament.id, 2L * tournament.version + 1, List.of(reminder)));
  }

  /** Call it after the start has moved. */
  public void withdrawReminder(TournamentEntity tournament) {
    replace(tournament, List.of());
  }

  /** Call it when a player has withdrawn, or has been removed. */
  public void left(TournamentEntity tournament, UUID player) {
    outbox.publish(new Event.HappeningWithdrawn(tournament.id, player, clock.now()));
  }

  /** Call it once the final ranks are stored. */
  public void ended(TournamentEntity tournament) {
    List<UUID> winners =
        worthAnnouncing(tournament)
            ? entries.of(tournament.id).stream()
                .filter(entry -> entry.rank != null)
                .sorted(Comparator.comparing(entry -> Objects.requireNonNull(entry.rank)))
                .limit(PODIUM)
                .map(entry -> entry.playerId)
                .toList()
            : List.of();
    replace(
        tournament,
        winners.isEmpty()
            ? List.of()
            : List.of(
                Happening.announce(
                    HappeningType.TOURNAMENT_FINISH,
                    clock.now().plus(RESULT_LASTS),
                    facts(tournament, null, winners))));
  }

  private void replace(TournamentEntity tournament, List<Happening> happenings) {
    outbox.publish(new Event.Happened(tournament.id, 2L * tournament.version, happenings));
  }

  private static boolean worthAnnouncing(TournamentEntity tournament) {
    return !tournament.terms.unlisted()
        && (tournament.scheduleId != null || tournament.players >= PLAYERS_TO_ANNOUNCE);
  }

  static Facts facts(TournamentEntity tournament, @Nullable Instant start, List<UUID> winners) {
    TournamentTerms terms = tournament.terms;
    return Facts.tournament(
        new Facts.Tournament(tournament.id, terms.name(), tournament.round + 1),
        new Facts.Terms(terms.setup(), terms.rated(), terms.clock()),
        start,
        winners);
  }
}
