package org.quoridor.rating.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Ladder;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.api.RequestBulkhead;
import org.quoridor.platform.db.Transactions;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.Rating;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

@QuarkusTest
class LeaderboardTest extends RatingServiceTest {
  @Inject RatingRepository ratings;
  @Inject Transactions transactions;
  @Inject RequestBulkhead bulkhead;
  @Inject LeaderboardRepository leaderboard;

  @BeforeEach
  @AfterEach
  void emptyTheBoard() {
    sql.run("delete from ratings; delete from ledger");
  }

  private Member rate(Member member, double rating, double deviation) {
    PlayerRecord form = new PlayerRecord(new Rating(rating, deviation, 0.06), 10, 5, clock.now());
    transactions.run(() -> ratings.save(Map.of(live(member), form)));
    sql.run("update ratings set opponents = 'ENOUGH' where player_id = ?", member.id());
    transactions.run(() -> ratings.save(Map.of(live(member), form)));
    return member;
  }

  private Answer board(String query) {
    return nobody.get("/leaderboard" + query);
  }

  @Test
  void itIsReadWhileSlowListsWaitTheirTurn() {
    Member member = rate(member(), 1600, 60);
    Http admin = admin();
    board("").is(200);
    List<CompletableFuture<Answer>> slow = new ArrayList<>();
    transactions.run(
        () -> {
          sql.run("lock table audit_log");
          while (slow.size() <= bulkhead.permits()) {
            slow.add(
                CompletableFuture.supplyAsync(
                    () -> admin.get("/admin/players/audit"), task -> new Thread(task).start()));
          }
          eventually().until(() -> bulkhead.waiting() == 1);

          board("").has("/items/0/username", member.name());
          assertThat(slow).noneMatch(CompletableFuture::isDone);
        });
    slow.forEach(answer -> answer.join().is(200));
  }

  @Test
  void thePageAndTheRowsAboveAndBelowAPlayerAreEachReadFromTheIndex() {
    Member member = rate(member(), 1600, 60);
    String scans = "select pg_stat_get_xact_numscans('ratings_in_order'::regclass)";

    transactions.run(
        () -> {
          sql.run("set local enable_seqscan = off; set local enable_sort = off");
          long before = sql.list(scans, Long.class).get(0);
          leaderboard.around(RatingCategory.LIVE, Ladder.PEOPLE, member.id(), 10);

          assertThat(sql.list(scans, Long.class).get(0) - before).isGreaterThanOrEqualTo(3);
        });
  }

  @Test
  void establishedPlayersComeFirstAndTiesShareARank() {
    Member provisional = rate(member(), 2400, 200);
    rate(member(), 1600, 60);
    Member tied = rate(member(), 1700.4, 60);
    rate(member(), 1699.6, 60);

    assertThat(board("").items("/rating")).containsExactly("1700", "1700", "1600", "2400");
    assertThat(board("").items("/rank")).containsExactly("1", "1", "3", "4");
    assertThat(board("").items("/provisional")).containsExactly("false", "false", "false", "true");
    profile(tied).has("/rating/rank", 1);
    profile(provisional).has("/rating/rank", 4);
  }

  @Test
  void theIdleAreDemotedAndComeBackWithAGame() {
    Member idle = rate(member(), 2000, 60);
    clock.advance(Duration.ofDays(30));
    Member active = rate(member(), 1500, 60);
    ratings.demoteIdle();
    assertThat(board("").items("/username")).containsExactly(active.name(), idle.name());
    board("").has("/items/1/established", false).has("/items/1/deviation", 61);

    events.deliver(win(idle, active, 20));
    profile(idle).has("/rating/rank", 1);
  }

  @Test
  void pagingNeitherSkipsNorRepeatsThoseWhoStoodStill() {
    List<String> still =
        IntStream.range(0, 9).mapToObj(i -> rate(member(), 1500 + i / 4, 60).name()).toList();
    Member mover = rate(member(), 1900, 60);
    List<String> seen = new ArrayList<>();
    String cursor = "";
    for (int page = 0; !cursor.equals("null"); page++) {
      Answer answer = board("?limit=2&cursor=" + cursor);
      seen.addAll(answer.items("/username"));
      cursor = answer.text("/next");
      rate(mover, page % 2 == 0 ? 1100 : 1900, 60);
    }
    seen.removeIf(mover.name()::equals);
    assertThat(seen).containsExactlyInAnyOrderElementsOf(still);
  }

  @Test
  void aroundCentresThePageAndKeepsItFullAtTheEnds() {
    List<Member> members =
        IntStream.range(0, 7).mapToObj(i -> rate(member(), 2000 - i, 60)).toList();
    String query = "?limit=3&around=";
    assertThat(board(query + members.get(3).name()).items("/rank")).containsExactly("3", "4", "5");
    assertThat(board(query + members.get(0).name()).items("/rank")).containsExactly("1", "2", "3");
    assertThat(board(query + members.get(6).name()).items("/rank")).containsExactly("5", "6", "7");
    board(query + member().name()).isProblem(404, "not_found", "rated game");
  }

  @Test
  void aBanHidesTheRowAndAnUnbanBringsItBack() {
    Member cheat = rate(member(), 2000, 60);
    Member next = rate(member(), 1500, 60);
    Http admin = admin();
    admin.post("/admin/players/" + cheat.name() + "/ban").is(200);
    events.deliver(win(cheat, member(), 20));
    assertThat(board("").items("/username")).doesNotContain(cheat.name());
    profile(next).has("/rating/rank", 1);

    admin.post("/admin/players/" + cheat.id() + "/unban").is(200);
    profile(next).has("/rating/rank", 2);
  }

  @Test
  void nobodyIsEstablishedBeforeFiveOpponentsAndAVoidTakesOneAway() {
    Member ada = member();
    List<Member> others = Stream.generate(this::member).limit(4).toList();
    for (int game = 0; game < 32; game++) {
      Member other = others.get(game / 2 % 4);
      events.deliver(game % 2 == 0 ? win(ada, other, 20) : win(other, ada, 20));
    }
    String own = "?limit=1&around=" + ada.name();
    board(own).has("/items/0/provisional", false).has("/items/0/established", false);

    Event.GameEnded fifth = win(ada, member(), 20);
    events.deliver(fifth);
    board(own).has("/items/0/established", true);
    events.deliver(new Event.GameVoided(fifth.gameId(), 0));
    board(own).has("/items/0/established", false);
  }

  @Test
  void whoWasEstablishedBeforeThatRuleStaysSo() {
    Member ada = rate(member(), 1800, 60);
    sql.run("update ratings set opponents = null");
    Event.GameEnded game = win(ada, member(), 20);
    events.deliver(game, new Event.GameVoided(game.gameId(), 0));

    board("").has("/items/0/username", ada.name()).has("/items/0/established", true);
  }

  @Test
  void botsAreRankedOnALadderOfTheirOwn() {
    Member person = rate(member(), 1500, 60);
    List<Member> bots =
        Stream.of(2100, 1200)
            .map(
                rating ->
                    rate(
                        Member.of(
                            nobody
                                .post(
                                    "/auth/register",
                                    "{'username': '%s', 'password': '%s', 'bot': true}"
                                        .formatted(newName(), PASSWORD))
                                .has("/player/bot", true)),
                        rating,
                        60))
            .toList();

    assertThat(board("").items("/username")).containsExactly(person.name());
    assertThat(board("?around=" + person.name()).items("/username")).containsExactly(person.name());
    assertThat(board("?pool=bots").items("/rank")).containsExactly("1", "2");
    assertThat(board("?pool=bots&around=" + bots.get(1).name()).items("/rating"))
        .containsExactly("2100", "1200");
    board("?around=" + bots.get(0).name()).isProblem(404, "not_found");
    profile(bots.get(0)).has("/bot", true).has("/rating/rank", 1);
    nobody.get("/players?q=" + bots.get(1).name()).has("/items/0/rating/rank", 2);

    board("?pool=bots").has("/items/0/established", true);
    clock.advance(Duration.ofDays(31));
    ratings.demoteIdle();
    ratings.demoteIdle();
    board("?pool=bots").has("/items/0/established", false).has("/items/1/rank", 2);
  }
}
