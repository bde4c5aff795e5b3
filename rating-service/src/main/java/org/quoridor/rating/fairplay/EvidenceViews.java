package org.quoridor.rating.fairplay;

import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.quoridor.contracts.DeepTally;
import org.quoridor.contracts.MoveTally;
import org.quoridor.contracts.PlayTally;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;

/** Puts a player's findings and reports together for an admin. */
@Singleton
class EvidenceViews {
  private final EvidenceRepository evidence;
  private final ReportRepository reports;
  private final SuspectRepository suspects;
  private final PlayerRepository players;

  EvidenceViews(
      EvidenceRepository evidence,
      ReportRepository reports,
      SuspectRepository suspects,
      PlayerRepository players) {
    this.evidence = evidence;
    this.reports = reports;
    this.suspects = suspects;
    this.players = players;
  }

  /** With at most {@code details} games, and as many reports. */
  Evidence of(UUID id, int details) {
    Player player = players.stored(id);
    Findings findings = evidence.of(id);
    List<AnalysedGame> games = findings.games();
    PlayTally play = findings.play();
    PlayTally timed =
        new Findings(
                games.stream().filter(game -> game.category() != RatingCategory.DAILY).toList())
            .play();
    EngineDetector detector = EngineDetector.FITTED;
    return new Evidence(
        player.username(),
        id.toString(),
        Evidence.inPath(player),
        player.status() == Player.Status.BANNED,
        SuspectService.score(findings, reports.reporters(id)),
        findings.flags().stream().map(WireFormat::of).toList(),
        games.size(),
        (int) games.stream().filter(game -> game.analysis().play().deep() != null).count(),
        evidence.missing(List.of(id), false).size(),
        new Evidence.EngineAgreement(
            round(findings.suspicion()),
            detector.threshold(),
            detector.honestAgreement(),
            figures(play.hard(), timed.hard()),
            figures(play.easy(), timed.easy()),
            deepFigures(Objects.requireNonNullElse(play.deep(), DeepTally.NONE))),
        new Evidence.EngineRequests(
            findings.asked(),
            findings.followed(),
            games.stream()
                .flatMap(game -> game.analysis().askedBy().stream())
                .distinct()
                .map(this::name)
                .toList()),
        new Evidence.ResultsAgainstRating(
            (int) games.stream().filter(AnalysedGame::won).count(),
            round(games.stream().mapToDouble(EvidenceViews::chanceOfWinning).sum()),
            Math.round(games.stream().mapToDouble(AnalysedGame::ratingChange).sum())),
        findings.arrangedPairs().stream()
            .map(
                pair ->
                    new Evidence.ThrownGames(
                        name(pair.get(0).opponent()),
                        pair.size(),
                        Findings.thrown(pair, true),
                        Findings.thrown(pair, false)))
            .toList(),
        games.stream()
            .sorted(Comparator.comparingInt(game -> -game.analysis().play().hard().agreed()))
            .limit(details)
            .map(this::view)
            .toList(),
        reports.latestAbout(id, details).stream()
            .map(report -> Report.of(report, players))
            .toList(),
        suspects.findByIdOptional(id).map(suspect -> suspect.dismissedAt).orElse(null));
  }

  private Evidence.GameEvidence view(AnalysedGame game) {
    MoveTally hard = game.analysis().play().hard();
    return new Evidence.GameEvidence(
        game.id().toString(),
        WireFormat.of(game.category()),
        game.endedAt(),
        name(game.opponent()),
        game.won(),
        game.thrown(),
        hard.moves(),
        hard.agreed(),
        game.analysis().asked());
  }

  private static Evidence.MoveFigures figures(MoveTally tally, MoveTally timed) {
    double moves = Math.max(1, tally.moves());
    return new Evidence.MoveFigures(
        tally.moves(),
        round(tally.agreed() / moves),
        round(tally.loss() / moves),
        round(timed.millis() / 1000.0 / Math.max(1, timed.moves())));
  }

  private static Evidence.DeepFigures deepFigures(DeepTally moves) {
    return new Evidence.DeepFigures(
        moves.confirmed(), moves.equal(), moves.slips(), moves.mistakes());
  }

  private static double chanceOfWinning(AnalysedGame game) {
    return 1 / (1 + Math.pow(10, (game.opponentRating() - game.rating()) / 400));
  }

  private String name(UUID player) {
    return players.get(player).username();
  }

  private static double round(double figure) {
    return Math.round(figure * 1000) / 1000.0;
  }
}
