package org.quoridor.rating.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.Event.GameVoided;
import org.quoridor.platform.db.Transactions;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingRepository;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

@QuarkusTest
class RebuildTest extends RatingServiceTest {
  private static final String REBUILDS = "/admin/players/ratings/rebuilds";

  @Inject RatingRepository ratings;
  @Inject LedgerLineRepository lines;

  @Inject RatingRules rules;
  @Inject Transactions transactions;

  private Answer awaitEnd(Http admin, String id) {
    jobs.stepUntil("rebuilds", () -> !sql.exists("select from rebuilds where status = 'RUNNING'"));
    return admin.get(REBUILDS + "/" + id);
  }

  private RebuildRun run(boolean apply) {
    return new RebuildRun(
        new LedgerReplay(
            lines, rules, apply ? LedgerReplay.Mode.REWRITE : LedgerReplay.Mode.PREVIEW),
        ratings,
        rules,
        apply);
  }

  @Test
  void gamesAreRatedAndVoidedBetweenItsStepsAndAllEndsAsTheLedgerSays() {
    List<Member> players = Stream.generate(this::member).limit(4).toList();
    List<GameEnded> games = new ArrayList<>();
    Random random = new Random(1);
    Runnable playOne =
        () -> {
          int winner = random.nextInt(4);
          games.add(
              win(players.get(winner), players.get((winner + 1 + random.nextInt(3)) % 4), 20));
          events.deliver(games.get(games.size() - 1));
        };
    IntStream.range(0, 10).forEach(game -> playOne.run());
    // Enough ratings for several steps, and damage as after a change of the settings.
    sql.run(
        "insert into ratings select gen_random_uuid(), 1700, 100, 0.06, 0, 0, null, null, null, 1"
            + " from generate_series(1, 900)");
    sql.run("update ratings set rating = rating + 100");
    sql.run("update ledger set winner_after = winner_after + 50 where not refund");

    RebuildRun rebuild = run(true);
    int steps = 0;
    while (transactions.call(rebuild::step).isEmpty()) {
      playOne.run();
      events.deliver(new GameVoided(games.get(steps++).gameId(), 0));
    }

    assertThat(steps).isGreaterThan(3);
    rebuild(admin(), false).has("/report/changed", 0);
    Member ada = players.get(0);
    nobody
        .get("/players/" + ada.name() + "/rating-history")
        .has("/items/0/after", profile(ada).text("/rating/value"));
    assertThat(
            sql.number(
                "select count(*) from events.deliveries, jsonb_path_query(payload::jsonb, '$[*]')"
                    + " where type = 'RatingChanged' and bulk"))
        .isGreaterThan(900);
    assertThat(sql.number("select sum(players) from rank_counts"))
        .isEqualTo(sql.number("select count(rank_bucket) from ratings"));
  }

  @Test
  void aPreviewFindsNoDifferenceInGamesThatAreRatedMeanwhile() {
    Member ada = member();
    Member bob = member();
    RebuildRun preview = run(false);
    Optional<RebuildRun.Outcome> outcome;
    do {
      events.deliver(win(ada, bob, 20));
      outcome = transactions.call(preview::step);
    } while (outcome.isEmpty());

    assertThat(outcome.get().changed()).isZero();
  }

  @Test
  void oneThatADeadReplicaHeldIsTakenOverAndADoubleClickStartsNoSecond() {
    Member ada = member();
    events.deliver(win(ada, member(), 20));
    sql.run("delete from ratings where player_id = ?", ada.id());
    String id =
        ""
            + sql.number(
                "insert into rebuilds (apply, status, requested_at, worker, leased_until, done,"
                    + " total) values (true, 'RUNNING', now(), gen_random_uuid(), ?, 40, 100)"
                    + " returning id",
                clock.now().plusSeconds(15));
    Http admin = admin();

    admin
        .post(REBUILDS, "{'apply': true}")
        .is(202)
        .has("/id", id)
        .has("/percentDone", 40)
        .has("/report", "null");
    clock.advance(Duration.ofSeconds(15));

    awaitEnd(admin, id)
        .has("/status", "done")
        .has("/percentDone", 100)
        .has("/report/changed", 1)
        .has("/report/differences/0/username", ada.name());
    profile(ada).has("/rating/value", 1662);
    admin.get(REBUILDS).has("/items/0/id", id);
  }
}
