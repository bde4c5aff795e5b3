package org.quoridor.rating.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.Event.GameVoided;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingRepository;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;

@QuarkusTest
class RefundTest extends RatingServiceTest {

  @Inject RatingRepository ratings;
  @Inject LedgerLineRepository lines;
  @Inject RatingRules rules;
  @Inject LedgerBackfill backfill;
  @Inject Transactions transactions;

  private PlayerRecord recordOf(Member member) {
    return transactions.call(() -> ratings.recordOf(live(member)));
  }

  private Answer history(Member member) {
    return nobody.get("/players/" + member.name() + "/rating-history");
  }

  /** Both play the same game against a newcomer, some days later. */
  private void bothPlay(Member one, Member twin, boolean won, int days) {
    clock.advance(Duration.ofDays(days));
    for (Member player : List.of(one, twin)) {
      Member other = member();
      events.deliver(won ? win(player, other, 20) : win(other, player, 20));
    }
  }

  private void awaitRefunds() {
    jobs.stepUntil(
        "refunds", () -> !sql.exists("select from voided_games where pending_line is not null"));
  }

  @Test
  void afterVoidsInAnyOrderAPlayerEqualsATwinWhoNeverHadThoseGames() {
    Random random = new Random(3);
    Member victim = member();
    Member twin = member();
    Member cheat = member();
    List<GameEnded> extra = new ArrayList<>();
    for (int round = 0; round < 6; round++) {
      extra.add(random.nextInt(4) == 0 ? win(victim, cheat, 20) : win(cheat, victim, 20));
      events.deliver(extra.get(round));
      bothPlay(victim, twin, random.nextBoolean(), random.nextInt(40));
    }
    extra.add(win(cheat, victim, 20));
    events.deliver(extra.get(6));
    Collections.shuffle(extra, random);
    for (GameEnded game : extra) {
      events.deliver(new GameVoided(game.gameId(), 0));
      if (extra.indexOf(game) == 2) {
        bothPlay(victim, twin, true, 3);
      }
    }

    assertThat(recordOf(victim)).isEqualTo(recordOf(twin));
    assertThat(recordOf(cheat)).isEqualTo(rules.newcomer());
    history(victim).has("/items/0/exact", true).has("/items/0/voided", false);
    assertThat(history(victim).items("/voided")).filteredOn("true"::equals).hasSize(7);
    rebuild(admin(), false).has("/report/changed", 0);
  }

  @Test
  void aVoidMovesNobodyElsesRating() {
    Member victim = member();
    Member later = member();
    GameEnded lost = win(member(), victim, 20);
    events.deliver(lost, win(victim, later, 20));
    PlayerRecord before = recordOf(later);
    events.deliver(new GameVoided(lost.gameId(), 0));

    assertThat(recordOf(later)).isEqualTo(before);
    profile(victim).has("/rating/value", 1662).has("/rating/games", 1);
  }

  @Test
  void aBanWithARefundDoesWhatItsPreviewSaidAndCoversAWinThatArrivesLate() {
    Member victim = member();
    Member twin = member();
    Member cheat = member();
    List<GameEnded> wins =
        List.of(win(cheat, victim, 20), win(cheat, victim, 20), win(cheat, member(), 20));
    events.deliver(wins.toArray(GameEnded[]::new));
    events.deliver(win(member(), cheat, 20));
    bothPlay(victim, twin, true, 1);
    GameEnded late = win(cheat, victim, 20);
    Http admin = admin();
    String path = "/admin/players/" + cheat.name();
    admin
        .get(path + "/refund-preview")
        .has("/games", 3)
        .has("/victims", 2)
        .has("/refunds/1/username", victim.name())
        .has("/refunds/1/games", 2)
        .has("/refunds/1/before", profile(victim).text("/rating/value"))
        .has("/refunds/1/after", 1662)
        .has("/refunds/1/exact", true);
    Race.of(2, any -> admin.post(path + "/ban", "{'refund': true}").is(200));
    events.deliver(late, new GameVoided(wins.get(0).gameId(), 0));
    awaitRefunds();

    assertThat(recordOf(victim)).isEqualTo(recordOf(twin));
    profile(cheat).has("/rating/games", 1).has("/rating/wins", 0);
    assertThat(events.sentTo("game", Event.VoidRequested.class, any -> true))
        .extracting(Event.VoidRequested::gameId)
        .containsOnlyOnce(
            wins.get(0).gameId(), wins.get(1).gameId(), wins.get(2).gameId(), late.gameId());
    admin.get(path + "/refund-preview").has("/games", 0).has("/pending", 0);
    admin.get("/admin/players/audit").has("/items/0/action", "void_wins");

    admin.post(path + "/unban").is(200);
    events.deliver(win(cheat, member(), 20));
    profile(cheat).has("/rating/wins", 1);
  }

  @Test
  void theFirstReleasesLinesAreFilledInAndOneThatCannotBeReproducedIsRefundedAsThen() {
    sql.run("delete from ratings; delete from ledger");
    Member victim = member();
    Member twin = member();
    Member odd = member();
    GameEnded lost = win(member(), victim, 20);
    GameEnded oddGame = win(member(), odd, 20);
    events.deliver(lost, oddGame);
    bothPlay(victim, twin, true, 9);
    sql.run(
"""
update ledger set winner_deviation = null, winner_volatility = null, winner_last_played_at = null, winner_moved_first = null,
  loser_deviation = null, loser_volatility = null, loser_last_played_at = null;
insert into ledger_backfill (last_line) select max(id) from ledger
""");
    sql.run(
        "update ledger set loser_after = loser_before - 100 where game_id = ?", oddGame.gameId());
    events.deliver(new GameVoided(lost.gameId(), 0), new GameVoided(oddGame.gameId(), 0));
    admin().get("/admin/players/overview").has("/pendingRefunds", 2);

    assertThat(backfill.round()).isEqualTo(Loop.Due.LATER);
    awaitRefunds();
    assertThat(recordOf(victim)).isEqualTo(recordOf(twin));
    history(odd)
        .has("/items/0/exact", false)
        .has("/items/0/before", 1338)
        .has("/items/0/after", 1438);
    events.deliver(new Event.GameRestored(oddGame.gameId(), 1, oddGame));
    history(odd).has("/items/0/restored", true).has("/items/0/after", 1338);
  }

  @Test
  void aPreviewUnderOtherSettingsGivesWhatApplyingThemDoes() {
    sql.run("delete from ratings; delete from ledger");
    Member victim = member();
    Member twin = member();
    bothPlay(victim, twin, true, 1);
    GameEnded lost = win(member(), victim, 20);
    events.deliver(lost);
    bothPlay(victim, twin, false, 5);
    events.deliver(new GameVoided(lost.gameId(), 0));
    RatingRules other =
        new RatingRules(
            rules.glicko(), rules.initial(), 45, 110, Duration.ofDays(2), rules.activeFor(), 60);

    List<PlayerRecord> results =
        Stream.of(LedgerReplay.Mode.PREVIEW, LedgerReplay.Mode.REWRITE)
            .flatMap(
                mode -> {
                  LedgerReplay replay = new LedgerReplay(lines, other, mode);
                  replay.next(Long.MAX_VALUE, 100);
                  return Stream.of(replay.recordOf(live(victim)), replay.recordOf(live(twin)));
                })
            .toList();
    assertThat(results).containsOnly(results.get(0)).doesNotContain(recordOf(twin));
    admin().get("/admin/players/overview").has("/firstSeatScore", "1.0");
    sql.run("delete from ratings; delete from ledger");
  }

  private List<PlayerRecord> recordsOf(List<Member> members) {
    return members.stream().map(this::recordOf).toList();
  }

  @Test
  void anUnbanRestoresEveryRatingExactlyButNoGameThatWasVoidedByItself() {
    Random random = new Random(5);
    List<Member> club = List.of(member(), member(), member(), member());
    Member banned = club.get(0);
    GameEnded voidedEarlier = win(banned, club.get(1), 20);
    events.deliver(voidedEarlier);
    for (int game = 0; game < 20; game++) {
      clock.advance(Duration.ofHours(random.nextInt(100)));
      int winner = random.nextInt(6) % 4;
      events.deliver(win(club.get(winner), club.get((winner + 1 + random.nextInt(3)) % 4), 20));
    }
    events.deliver(new GameVoided(voidedEarlier.gameId(), null));
    List<PlayerRecord> before = recordsOf(club);
    Http admin = admin();
    String path = "/admin/players/" + banned.name();
    assertThat(admin.get(path + "/refund-preview").json().get("cannotBeUndone").toString())
        .contains("tournaments that they organise");

    for (int mistake = 0; mistake < 2; mistake++) {
      admin.post(path + "/ban", "{'refund': true}").is(200);
      awaitRefunds();
      assertThat(recordOf(banned).wins()).isZero();
      Race.of(2, any -> admin.post(path + "/unban", "{'restore': true}").is(200));
      awaitRefunds();
      assertThat(recordsOf(club)).isEqualTo(before);
    }

    history(banned).has("/items/0/restored", true).has("/items/0/exact", true);
    admin.get("/admin/players/audit").has("/items/0/action", "restore_wins");
    assertThat(
            events.sentTo(
                "game",
                Event.RestoreRequested.class,
                event -> event.gameId().equals(voidedEarlier.gameId())))
        .isEmpty();
    rebuild(admin, false).has("/report/changed", 0);
  }

  @Test
  void aGameThatIsRestoredLaterCountsAsIfNeverVoidedWhateverTheOrderOfEvents() {
    Member victim = member();
    Member twin = member();
    GameEnded lost = win(member(), victim, 20);
    events.deliver(lost, win(member(), twin, 20));
    events.deliver(new GameVoided(lost.gameId(), 0));
    bothPlay(victim, twin, true, 3);

    events.deliver(new Event.GameRestored(lost.gameId(), 2, lost));
    events.deliver(
        new GameVoided(lost.gameId(), 1), new Event.GameRestored(lost.gameId(), 1, lost), lost);

    assertThat(recordOf(victim)).isEqualTo(recordOf(twin));
    assertThat(history(victim).items("/voided")).hasSize(4).containsOnly("false");
    rebuild(admin(), false).has("/report/changed", 0);
  }

  @Test
  void aWinThatABanKeptOutOfTheLedgerIsRatedOnceItIsRestored() {
    Member banned = member();
    GameEnded late = win(banned, member(), 20);
    String path = "/admin/players/" + banned.name();
    admin().post(path + "/ban", "{'refund': true}").is(200);
    events.deliver(late);
    clock.advance(Duration.ofSeconds(1));
    admin().post(path + "/unban").is(200);
    admin().post(path + "/unban", "{'restore': true}").is(200);
    assertThat(
            events.sentTo(
                "game",
                Event.RestoreRequested.class,
                event -> event.gameId().equals(late.gameId())))
        .hasSize(1);

    events.deliver(new Event.GameRestored(late.gameId(), 1, late));

    profile(banned).has("/rating/value", 1662).has("/rating/games", 1);
  }

  @Test
  void undoingABanRestoresNothingThatAnEarlierOneVoided() {
    Member player = member();
    String path = "/admin/players/" + player.name();
    for (boolean restore : List.of(false, true)) {
      clock.advance(Duration.ofMinutes(1));
      events.deliver(win(player, member(), 20));
      admin().post(path + "/ban", "{'refund': true}").is(200);
      admin().post(path + "/unban", "{'restore': " + restore + "}").is(200);
      awaitRefunds();
    }
    profile(player).has("/rating/wins", 1);
  }
}
