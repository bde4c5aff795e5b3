package org.quoridor.rating.fairplay;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.rating.RatingError;

/**
 * Keeps the ranked list of suspects up to date with analysed games and reports. It never bans
 * anyone.
 */
@Singleton
@Transactional
public class SuspectService {
  private static final int POINTS_PER_FLAG = 100;
  private static final int POINTS_PER_REPORTER = 10;
  private static final int MAX_REPORTERS_COUNTED = 5;
  private static final int MAX_OPEN_PER_PAIR = 5;

  /** A dismissed player who is still flagged after this many more games is listed again. */
  private static final int GAMES_AFTER_DISMISSAL = 10;

  private final EvidenceRepository evidence;
  private final ReportRepository reports;
  private final AnalysisPlanner planner;
  private final PlayerRepository players;
  private final ServerClock clock;
  private final AdvisoryLocks locks;
  private final SuspectRepository suspects;

  SuspectService(
      EvidenceRepository evidence,
      ReportRepository reports,
      AnalysisPlanner planner,
      PlayerRepository players,
      ServerClock clock,
      AdvisoryLocks locks,
      SuspectRepository suspects) {
    this.evidence = evidence;
    this.reports = reports;
    this.planner = planner;
    this.players = players;
    this.clock = clock;
    this.locks = locks;
    this.suspects = suspects;
  }

  void on(@Observes Event.GameAnalysed game) {
    game.seats().stream()
        .sorted(Comparator.comparing(Event.GameAnalysed.SeatAnalysis::playerId))
        .forEach(
            seat -> {
              if (lock(seat.playerId()) != Player.Status.ERASED
                  || reports.reporters(seat.playerId()) > 0) {
                evidence.add(game, seat);
                rank(seat.playerId());
                if (seat.play().deep() == null) {
                  askForDeepAnalysis(seat.playerId());
                }
              }
            });
  }

  /**
   * A ban closes the reports. Erasure deletes the player's own reports, and leaves a nameless case
   * while any about them is open.
   */
  void on(@Observes Event.PlayerChanged event) {
    UUID player = event.player().id();
    if (event.player().status() == Player.Status.BANNED) {
      dismiss(player);
    } else if (event.player().status() == Player.Status.ERASED) {
      List<UUID> reported = reports.reportedBy(player);
      Stream.concat(Stream.of(player), reported.stream()).sorted().forEach(this::lock);
      reports.deleteBy(player);
      rank(player);
      reported.forEach(this::rank);
    }
  }

  /** A report for the same reason and game replaces the open one, so a repeat adds nothing. */
  ReportEntity report(
      UUID reporter, UUID player, ReportReason reason, @Nullable UUID game, String text) {
    boolean active = lock(player) == Player.Status.ACTIVE;
    List<ReportEntity> open = reports.openBetween(reporter, player);
    ReportEntity report =
        open.stream()
            .filter(earlier -> earlier.reason == reason && Objects.equals(earlier.gameId, game))
            .findFirst()
            .orElseGet(ReportEntity::new);
    if (!reports.isPersistent(report)) {
      if (open.size() >= MAX_OPEN_PER_PAIR) {
        throw RatingError.LIST_FULL
            .because(
                "You have %d reports about this player that wait for an admin."
                    .formatted(MAX_OPEN_PER_PAIR))
            .with("limit", MAX_OPEN_PER_PAIR)
            .with("rule", "reports");
      }
      report.id = UUID.randomUUID();
      report.reporterId = reporter;
      report.playerId = player;
      report.reason = reason;
      report.gameId = game;
      report.text = text;
      report.at = clock.now();
      report.open = active;
      reports.persist(report);
    } else if (!text.isEmpty()) {
      report.text = text;
    }
    if (active) {
      planner.reported(player);
      rank(player);
    }
    return report;
  }

  /** Closes the reports about the player, and takes them off the list. */
  public void dismiss(UUID player) {
    Player.Status status = lock(player);
    reports.closeAbout(player);
    if (status == Player.Status.ERASED) {
      rank(player);
      return;
    }
    suspects
        .findByIdOptional(player)
        .ifPresent(
            suspect -> {
              suspect.score = null;
              suspect.dismissedAt = clock.now();
            });
  }

  private void askForDeepAnalysis(UUID player) {
    if (reports.reporters(player) > 0) {
      planner.reported(player);
    } else {
      planner.followUp(evidence.of(player));
    }
  }

  static int score(Findings findings, long reporters) {
    return POINTS_PER_FLAG * findings.flags().size()
        + POINTS_PER_REPORTER * (int) Math.min(reporters, MAX_REPORTERS_COUNTED)
        + (int) Math.round(10 * findings.suspicion());
  }

  private void rank(UUID player) {
    long reporters = reports.reporters(player);
    Player.Status status = players.stored(player).status();
    if (status == Player.Status.ERASED) {
      reports.anonymiseAbout(player);
      if (reporters == 0) {
        evidence.deleteOf(player);
        suspects.deleteById(player);
        return;
      }
    }
    Findings findings = evidence.of(player);
    Optional<SuspectEntity> stored = suspects.findByIdOptional(player);
    Optional<Instant> dismissedAt = stored.map(suspect -> suspect.dismissedAt);
    boolean dismissed =
        dismissedAt
            .filter(
                at ->
                    findings.games().stream().filter(game -> game.endedAt().isAfter(at)).count()
                        < GAMES_AFTER_DISMISSAL)
            .isPresent();
    boolean listed =
        (reporters > 0 || (!findings.flags().isEmpty() && !dismissed))
            && status != Player.Status.BANNED;
    if (listed || stored.isPresent()) {
      SuspectEntity suspect = stored.orElseGet(SuspectEntity::new);
      suspect.playerId = player;
      suspect.score = listed ? Integer.valueOf(score(findings, reporters)) : null;
      suspect.flags = findings.flags().stream().map(WireFormat::of).toArray(String[]::new);
      suspects.persist(suspect);
    }
  }

  /** Locks the player's reports and rank until the transaction ends, and returns their status. */
  private Player.Status lock(UUID player) {
    locks.lock("fair play of " + player);
    return players.stored(player).status();
  }
}
