package org.quoridor.matchmaking.tournament.view;

import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.match.ClockView;
import org.quoridor.matchmaking.tournament.format.Score;
import org.quoridor.matchmaking.tournament.store.EntryStatus;
import org.quoridor.matchmaking.tournament.store.PairingEntity;
import org.quoridor.matchmaking.tournament.store.Standings;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.ServerClock;

/** Builds the API's views of tournaments, with players' current names. */
@Singleton
public class TournamentViews {
  private final PlayerRepository players;
  private final ServerClock clock;

  TournamentViews(PlayerRepository players, ServerClock clock) {
    this.players = players;
    this.clock = clock;
  }

  public Tournament tournament(TournamentEntity row, @Nullable EntryStatus entry) {
    TournamentTerms terms = row.terms;
    Instant next =
        switch (row.status) {
          case CREATED -> row.startsAt;
          case RUNNING -> terms.arena() ? row.endsAt : row.nextRoundAt;
          case FINISHED, CANCELLED -> null;
        };
    return new Tournament(
        row.id.toString(),
        terms.name(),
        terms.description(),
        terms.system().apiName(),
        WireFormat.of(row.status),
        row.organiserId == null ? null : players.get(row.organiserId).username(),
        terms.mode(),
        terms.size(),
        ClockView.of(terms.clock()),
        terms.rated(),
        terms.unlisted(),
        terms.bots(),
        terms.arena() ? Integer.valueOf(terms.minutes()) : null,
        terms.rounds() == 0 ? null : Integer.valueOf(terms.rounds()),
        terms.arena() ? null : Integer.valueOf(terms.roundBreakSeconds()),
        terms.manualRounds(),
        row.heldSince != null,
        terms.daily()
            ? terms.initialSeconds()
            : Objects.requireNonNullElse(
                terms.firstMoveSeconds(), TournamentRequest.USUAL_FIRST_MOVE_SECONDS),
        row.round,
        row.players,
        row.takesNewPlayers(),
        row.startsAt,
        row.endsAt,
        next == null
            ? null
            : Long.valueOf(Math.max(0, Duration.between(clock.now(), next).toMillis())),
        row.earlyEnd == null ? null : WireFormat.of(row.earlyEnd),
        entry == null ? null : WireFormat.of(entry),
        row.version);
  }

  public List<Standing> standings(List<Standings.Row> rows) {
    // One query for all the names.
    players.getAll(rows.stream().map(Standings.Row::player).toList());
    return rows.stream().map(this::standing).toList();
  }

  private Standing standing(Standings.Row row) {
    Player player = players.get(row.player());
    Score score = row.score();
    return new Standing(
        row.rank(),
        player.username(),
        idOf(player),
        player.guest(),
        player.bot(),
        player.guest() || idOf(player) == null ? null : Integer.valueOf(row.rating()),
        score.points(),
        decimal(score.tieBreak()),
        decimal(score.sonnebornBerger()),
        score.games(),
        score.wins(),
        score.onStreak(),
        WireFormat.of(row.status()));
  }

  public Page<TournamentPairing> pairings(TournamentEntity tournament, Page<PairingEntity> page) {
    players.getAll(page.items().stream().flatMap(row -> row.players().stream()).toList());
    return page.map(row -> pairing(tournament, row));
  }

  private TournamentPairing pairing(TournamentEntity tournament, PairingEntity row) {
    boolean counts =
        row.winnerId != null
            && !row.voided
            && !row.annulled
            && tournament
                .cutoff()
                .filter(end -> Objects.requireNonNull(row.answeredAt).isAfter(end))
                .isEmpty();
    String status =
        switch (row.status) {
          case SCHEDULED -> "scheduled";
          case PROPOSED, REFUSED -> "starting";
          case PLAYING -> "playing";
          case ENDED -> counts ? kindOfResult(row) : "uncounted";
        };
    return new TournamentPairing(
        row.round,
        row.players().stream()
            .map(players::get)
            .map(
                player ->
                    new TournamentPairing.Opponent(
                        player.username(), idOf(player), player.guest(), player.bot()))
            .toList(),
        status,
        counts ? Integer.valueOf(row.players().indexOf(row.winnerId)) : null,
        status.equals("starting") ? null : Objects.toString(row.gameId, null));
  }

  private static String kindOfResult(PairingEntity row) {
    if (row.secondId == null) {
      return "bye";
    }
    return row.forfeit ? "forfeit" : "played";
  }

  private static @Nullable String idOf(Player player) {
    return player.status() == Player.Status.ERASED ? null : player.id().toString();
  }

  /** A whole number is written without a fraction. */
  private static BigDecimal decimal(double tieBreak) {
    return new BigDecimal(tieBreak);
  }

  CrossTable crossTable(
      TournamentEntity tournament, Standings standings, List<PairingEntity> pairings) {
    List<Standing> lines = standings(standings.rows());
    List<PairingEntity> byRound =
        pairings.stream()
            .filter(row -> standings.byPlayer().keySet().containsAll(row.players()))
            .sorted(Comparator.comparingInt(row -> row.round))
            .toList();
    return new CrossTable(
        standings.version(),
        standings.rows().stream()
            .map(
                line ->
                    new CrossTable.Row(
                        lines.get(line.rank() - 1),
                        byRound.stream()
                            .filter(row -> row.players().contains(line.player()))
                            .map(row -> cell(tournament, standings, row, line.player()))
                            .toList()))
            .toList());
  }

  private CrossTable.Cell cell(
      TournamentEntity tournament, Standings standings, PairingEntity row, UUID player) {
    TournamentPairing pairing = pairing(tournament, row);
    int seat = row.players().indexOf(player);
    Integer winner = pairing.winner();
    return new CrossTable.Cell(
        Objects.requireNonNull(standings.byPlayer().get(row.players().get(1 - seat))).rank(),
        row.round,
        pairing.status(),
        winner == null ? null : Integer.valueOf(winner == seat ? 1 : 0),
        pairing.gameId());
  }
}
