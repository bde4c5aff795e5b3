package org.quoridor.rating.fairplay;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.DeepTally;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameAnalysed;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.MoveTally;
import org.quoridor.contracts.PlayTally;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;

@QuarkusTest
class FairPlayTest extends RatingServiceTest {
  private static final PlayTally HONEST =
      new PlayTally(new MoveTally(10, 5, 0.6, 20_000), new MoveTally(4, 0, 0.4, 24_000), null);
  private static final PlayTally ENGINE =
      new PlayTally(
          new MoveTally(10, 7, 0.1, 30_000),
          new MoveTally(4, 3, 0.02, 12_000),
          new DeepTally(3, 1, 0, 0));

  @Inject AnalysisPlanner planner;

  private Http admin;

  @BeforeEach
  void startWithNoSuspects() {
    sql.run("delete from suspects; delete from reports");
    admin = admin();
  }

  private GameAnalysed analysed(
      Member winner, Member loser, PlayTally play, boolean thrown, int followed) {
    clock.advance(Duration.ofSeconds(1));
    GameEnded game = win(winner, loser, 30);
    GameAnalysed analysis =
        new GameAnalysed(
            game.gameId(),
            List.of(
                new GameAnalysed.SeatAnalysis(
                    winner.id(),
                    play,
                    followed,
                    followed,
                    followed > 0 ? List.of(loser.id()) : List.of()),
                new GameAnalysed.SeatAnalysis(loser.id(), HONEST, 0, 0, List.of())),
            thrown,
            game.endedAt());
    events.deliver(game);
    events.deliver(analysis);
    return analysis;
  }

  private void cheatTenTimes(Member cheat, Member victim) {
    IntStream.range(0, 10).forEach(game -> analysed(cheat, victim, ENGINE, false, 0));
  }

  private Answer report(Member from, String name, String more) {
    return from.http()
        .post("/reports", "{'username': '%s', 'reason': 'engine' %s}".formatted(name, more));
  }

  private Answer evidence(Member member) {
    return admin.get("/admin/players/" + member.name() + "/fair-play").is(200);
  }

  private List<String> suspects() {
    return admin.get("/admin/players/suspects").items("/username");
  }

  @Test
  void engineMovesRankAPlayerAboveOneWhoIsOnlyReportedAndBanNobody() {
    Member cheat = member();
    Member victim = member();
    events.deliver(analysed(cheat, victim, ENGINE, false, 0));
    assertThat(suspects()).isEmpty();
    cheatTenTimes(cheat, victim);
    report(cheat, victim.name(), "").is(201);

    assertThat(suspects()).containsExactly(cheat.name(), victim.name());
    evidence(cheat)
        .has("/flags", "['engine_moves']")
        .has("/banned", false)
        .has("/gamesAnalysed", 11)
        .has("/engine/hard/agreement", 0.75)
        .has("/engine/hard/secondsPerMove", 3.0)
        .has("/results/wins", 11)
        .has("/games/0/opponent", victim.name());
    evidence(victim).has("/flags", "[]").has("/reports/0/reporter", cheat.name());
    Answer first = admin.get("/admin/players/suspects?limit=1");
    assertThat(
            admin.get("/admin/players/suspects?cursor=" + first.text("/next")).items("/username"))
        .containsExactly(victim.name());
    admin.get("/admin/players/overview").has("/suspects", 2).has("/openReports", 1);
  }

  @Test
  void aDismissedPlayerReturnsTenGamesLaterAndABannedOneDoesNot() {
    Member cheat = member();
    Member victim = member();
    cheatTenTimes(cheat, victim);
    report(victim, cheat.name(), "").is(201);
    admin.post("/admin/players/" + cheat.name() + "/dismiss").has("/reports/0/open", false);
    analysed(cheat, victim, ENGINE, false, 0);
    assertThat(suspects()).isEmpty();

    cheatTenTimes(cheat, victim);
    assertThat(suspects()).containsExactly(cheat.name());
    report(victim, cheat.name(), "").has("/open", true);
    admin.post("/admin/players/" + cheat.name() + "/ban").is(200);
    report(victim, cheat.name(), "").has("/open", false);
    cheatTenTimes(cheat, victim);
    assertThat(suspects()).isEmpty();
    assertThat(admin.get("/admin/players/reports").items("/username")).isEmpty();
    evidence(cheat).has("/gamesAnalysed", 30);
  }

  @Test
  void thrownGamesFlagBothAccountsAndFollowedRequestsFlagThePlayer() {
    Member boosted = member();
    Member helper = member();
    Member asker = member();
    IntStream.range(0, 3).forEach(game -> analysed(boosted, helper, HONEST, true, 0));
    analysed(asker, helper, HONEST, false, 5);
    assertThat(suspects()).isEmpty();
    analysed(boosted, helper, HONEST, true, 0);
    analysed(asker, helper, HONEST, false, 1);

    evidence(boosted)
        .has("/flags", "['boosted']")
        .has("/thrownGames/0/opponent", helper.name())
        .has("/thrownGames/0/thrownByOpponent", 4);
    evidence(helper).has("/flags", "['throws_games']");
    evidence(asker)
        .has("/flags", "['engine_requests']")
        .has("/engineRequests/askedBy/0", helper.name());
  }

  @Test
  void aReportAsksForThePlayersGamesAndARepeatAddsNothing() {
    Member reported = member();
    Member reporter = member();
    analysed(reported, reporter, HONEST, false, 0);
    GameEnded waiting = win(reported, reporter, 30);
    events.deliver(waiting);
    List<Answer> twice =
        Race.of(
            2,
            any ->
                report(
                        reporter,
                        " " + reported.name().toUpperCase(Locale.ROOT),
                        ", 'text': '<b>слишком</b> точно', 'gameId': '" + waiting.gameId() + "'")
                    .is(201));

    twice.get(0).has("/id", twice.get(1).text("/id"));
    Answer reports =
        admin
            .get("/admin/players/reports")
            .has("/items/0/report/text", "<b>слишком</b> точно")
            .has("/items/0/report/gameId", waiting.gameId());
    assertThat(reports.items("/username")).containsExactly(reported.name());
    evidence(reported).has("/gamesWaiting", 1);
    assertThat(
            events.sentTo(
                "game",
                Event.AnalysisRequested.class,
                asked ->
                    asked.reported()
                        && asked.gameIds().size() == 2
                        && asked.gameIds().contains(waiting.gameId())))
        .isNotEmpty();
  }

  @Test
  void badReportsAreRefusedByCause() {
    Member reporter = member();
    Member other = member();
    report(reporter, reporter.name(), "").isProblem(400, "bad_request", "yourself");
    report(reporter, "nobody-has-this", "").isProblem(404, "not_found");
    report(reporter, other.name(), ", 'gameId': 'x'").isProblem(400, "bad_request", "gameId");
    report(reporter, other.name(), ", 'text': '" + "x".repeat(501) + "'")
        .isProblem(400, "bad_request", "text");
    IntStream.range(0, 5)
        .forEach(
            any ->
                report(reporter, other.name(), ", 'gameId': '" + UUID.randomUUID() + "'").is(201));
    report(reporter, other.name(), "").isProblem(409, "list_full");
    IntStream.range(0, 4).forEach(any -> report(reporter, member().name(), "").is(201));
    report(reporter, member().name(), "").isProblem(429, "rate_limited");
  }

  @Test
  void theTopOfTheLeaderboardHasItsGamesAnalysedUnasked() {
    sql.run("delete from ratings; delete from ledger");
    GameEnded game = win(member(), member(), 30);
    events.deliver(game);
    planner.requestWatched();

    assertThat(
            events.sentTo(
                "game",
                Event.AnalysisRequested.class,
                asked -> !asked.reported() && asked.gameIds().contains(game.gameId())))
        .isNotEmpty();
  }

  @Test
  void anErasedCheatLeavesANamelessCaseUntilItsVictimsAreRefunded() {
    Member leaver = member();
    Member other = member();
    GameAnalysed game = analysed(leaver, other, ENGINE, false, 0);
    report(leaver, other.name(), "").is(201);
    report(other, leaver.name(), ", 'text': '" + leaver.name() + " cheats'").is(201);
    leaver.http().delete("/auth/account", "{'password': '" + PASSWORD + "'}").is(204);
    Answer reports = admin.get("/admin/players/reports").has("/items/0/player", leaver.id());
    assertThat(reports.items("/username")).containsExactly("[erased]");
    String path = "/admin/players/" + leaver.id();
    assertThat(admin.get(path + "/fair-play").has("/gamesAnalysed", 1).json().toString())
        .doesNotContain(leaver.name());
    admin.get(path + "/refund-preview").has("/refunds/0/after", 1500);

    admin.post(path + "/ban", "{'refund': true}").has("/status", "erased");

    jobs.stepUntil("refunds", () -> profile(other).text("/rating/value").equals("1500"));
    events.deliver(game);

    assertThat(suspects()).isEmpty();
    assertThat(sql.number("select count(*) from reports")).isZero();
    assertThat(sql.exists("select from game_evidence where player_id = ?", leaver.id())).isFalse();
  }

  @Test
  void accurateGamesAreAnalysedAgainDeeplyAndOnlyThenRaiseAFlag() {
    Member cheat = member();
    Member victim = member();
    PlayTally routine = new PlayTally(ENGINE.easy(), ENGINE.hard(), null);
    List<GameAnalysed> games =
        Stream.generate(() -> analysed(cheat, victim, routine, false, 1)).limit(8).toList();
    List<UUID> ids = games.stream().map(GameAnalysed::gameId).toList();
    assertThat(
            events.sentTo(
                "game", Event.AnalysisRequested.class, asked -> asked.gameIds().containsAll(ids)))
        .hasSize(1);
    evidence(cheat).has("/flags", "['engine_requests']").has("/gamesAnalysedDeeply", 0);

    for (GameAnalysed game : games) {
      events.deliver(
          new GameAnalysed(
              game.gameId(),
              List.of(new GameAnalysed.SeatAnalysis(cheat.id(), ENGINE, 0, 0, List.of())),
              false,
              game.endedAt()));
      events.deliver(game);
    }

    evidence(cheat)
        .has("/flags", "['engine_moves','engine_requests']")
        .has("/gamesAnalysedDeeply", 8)
        .has("/engine/deep/confirmed", 24);
  }
}
