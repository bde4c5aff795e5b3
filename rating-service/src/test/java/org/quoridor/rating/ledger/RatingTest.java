package org.quoridor.rating.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.Event.GameVoided;
import org.quoridor.contracts.Event.RatingChanged;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.SetupKey;
import org.quoridor.platform.db.Transactions;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.glicko.RatingSettings;
import org.quoridor.rating.leaderboard.RatingRepository;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;

@QuarkusTest
class RatingTest extends RatingServiceTest {
  @Inject RatingRules rules;

  @Test
  void theSettingsDefaultToTheRulesThatAreBenchmarked() {
    assertThat(rules).isEqualTo(RatingSettings.defaultRules());
  }

  @Inject RatingEventHandler rater;
  @Inject Transactions transactions;
  @Inject RatingRepository ratings;

  private Answer history(Member member, String query) {
    return nobody.get("/players/" + member.name() + "/rating-history" + query);
  }

  @Test
  void aRatedGameMovesBothRatingsOnceHoweverOftenItArrives() {
    Member ada = member();
    Member bob = member();
    GameEnded game = win(ada, bob, 20);
    events.deliver(game, game);

    profile(ada).has("/rating/value", 1662).has("/rating/deviation", 290).has("/rating/wins", 1);
    profile(bob)
        .has("/rating/value", 1338)
        .has("/rating/games", 1)
        .has("/rating/provisional", true);
    history(bob, "").has("/items/0/gameId", game.gameId()).has("/items/0/before", 1500);
    assertThat(
            events.sentTo("matchmaking", RatingChanged.class, e -> e.playerId().equals(ada.id())))
        .hasSize(1);
  }

  @Test
  void unratedAbortedAndOtherGamesChangeNothing() {
    Member ada = member();
    Member bob = member();
    events.deliver(
        ended(SetupKey.STANDARD, false, 0, ada, bob, 20),
        ended(SetupKey.STANDARD, true, null, ada, bob, 1),
        ended(new SetupKey("race", 9, 2), true, 0, ada, bob, 20));
    profile(ada).has("/rating/games", 0).has("/rating/value", 1500).has("/rating/rank", "null");
  }

  @Test
  void gamesOfOnePlayerThatAreHandledAtOnceEachCountOnceInAnUnbrokenChain() {
    Member ada = member();
    List<GameEnded> games =
        List.of(win(ada, member(), 20), win(member(), ada, 20), win(ada, member(), 20));
    Race.of(
        6,
        runner ->
            transactions.call(
                () -> {
                  rater.on(new EventBatch(List.of(games.get(runner % 3))));
                  return true;
                }));

    profile(ada).has("/rating/games", 3).has("/rating/wins", 2);
    Answer history = history(ada, "");
    assertThat(history.items("/before").subList(0, 2))
        .isEqualTo(history.items("/after").subList(1, 3));
    Answer first = history(ada, "?limit=2");
    history(ada, "?cursor=" + first.text("/next"))
        .has("/items/0/before", 1500)
        .has("/next", "null");
  }

  @Test
  void fromTheFourthVeryShortGameOfADayTheWinnerGainsNothing() {
    Member ada = member();
    Member bob = member();
    events.deliver(win(ada, bob, 2), win(bob, ada, 0), win(ada, bob, 30), win(ada, bob, 9));
    String before = profile(ada).text("/rating/value");
    int loserBefore = profile(bob).json().at("/rating/value").asInt();
    GameEnded fourth = win(ada, bob, 2);
    events.deliver(fourth);

    profile(ada).has("/rating/value", before).has("/rating/games", 5);
    assertThat(profile(bob).json().at("/rating/value").asInt()).isLessThan(loserBefore);
    admin().get("/admin/players/flags").has("/items/0/gameId", fourth.gameId());

    clock.advance(Duration.ofDays(1));
    events.deliver(win(ada, bob, 2));
    assertThat(profile(ada).text("/rating/value")).isGreaterThan(before);
  }

  @Test
  void aVoidedGameIsRefundedOnceInWhateverOrderTheEventsArrive() {
    Member ada = member();
    Member bob = member();
    GameEnded game = win(ada, bob, 20);
    GameEnded late = win(ada, bob, 20);
    events.deliver(
        game,
        new GameVoided(game.gameId(), 0),
        new GameVoided(game.gameId(), 0),
        new GameVoided(late.gameId(), 0),
        late);

    profile(ada).has("/rating/value", 1500).has("/rating/games", 0).has("/rating/rank", "null");
    profile(bob).has("/rating/value", 1500);
    assertThat(history(ada, "").items("/refund")).containsExactly("true", "false");
  }

  @Test
  void replayingTheLedgerGivesTodaysRatingsExactlyAndMendsDamage() {
    Member ada = member();
    Member bob = member();
    GameEnded voided = win(ada, bob, 20);
    events.deliver(voided);
    clock.advance(Duration.ofDays(45));
    events.deliver(win(bob, ada, 20), new GameVoided(voided.gameId(), 0), win(ada, bob, 20));
    String rating = profile(ada).text("/rating/value");
    Http admin = admin();
    rebuild(admin, false).has("/report/changed", 0);

    sql.run("update ratings set rating = 3000 where player_id = ?", ada.id());
    rebuild(admin, false).has("/report/changed", 1).has("/report/differences/0/rebuilt", rating);
    profile(ada).has("/rating/value", 3000);
    rebuild(admin, true).has("/report/applied", true);
    profile(ada).has("/rating/value", rating);
    admin.get("/admin/players/audit").has("/items/0/action", "rebuild_ratings");
  }

  @Test
  void theResultsAreExportedInSeatOrderWithoutVoidedGames() {
    Member ada = member();
    Member bob = member();
    GameEnded voided = win(ada, bob, 20);
    events.deliver(
        ended(SetupKey.STANDARD, true, 1, ada, bob, 20),
        voided,
        new GameVoided(voided.gameId(), 0));

    List<String> lines =
        admin()
            .get("/admin/players/ratings/results.csv")
            .is(200)
            .response()
            .asString()
            .lines()
            .toList();
    assertThat(lines.get(0)).isEqualTo("date,first,second,score,neutral");
    assertThat(lines)
        .filteredOn(line -> line.contains(ada.id().toString()))
        .containsExactly(clock.now() + "," + ada.id() + "," + bob.id() + ",0,false");
  }

  @Test
  void aReplicaThatIsRatingSomePlayersHoldsUpNoOthers() {
    Member busy = member();
    Member winner = member();
    GameEnded game = win(winner, member(), 30);
    transactions.run(
        () -> {
          ratings.lockRatingsOf(List.of(busy.id()));
          CompletableFuture.runAsync(() -> events.deliver(game)).join();
        });
    assertThat(ratings.records(List.of(winner.id())).get(live(winner)).wins()).isEqualTo(1);
  }

  @Test
  void gamesInOneBatchAreRatedAsIfTheyCameOneByOne() {
    List<Member> together = Stream.generate(this::member).limit(3).toList();
    List<Member> apart = Stream.generate(this::member).limit(3).toList();
    Function<List<Member>, Stream<GameEnded>> games =
        players ->
            IntStream.range(0, 16)
                .mapToObj(
                    game ->
                        win(
                            players.get(game % 3),
                            players.get((game + 1) % 3),
                            game % 4 == 0 ? 30 : 4));

    events.deliver(games.apply(together).toArray(GameEnded[]::new));
    games.apply(apart).forEach(events::deliver);

    Function<Member, PlayerRecord> record =
        player -> ratings.records(List.of(player.id())).get(player.id());
    assertThat(together.stream().map(record))
        .containsExactlyElementsOf(apart.stream().map(record).toList());
    assertThat(
            sql.number(
                "select count(*) from ledger where flagged and winner_id = any(?)",
                (Object) together.stream().map(Member::id).toArray(UUID[]::new)))
        .isEqualTo(3);
  }
}
