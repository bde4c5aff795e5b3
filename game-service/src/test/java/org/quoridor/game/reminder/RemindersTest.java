package org.quoridor.game.reminder;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.game.presence.GamePresence;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Outbox;

@QuarkusTest
class RemindersTest extends GameServiceTest {
  @Inject GameRepository games;
  @Inject GamePresence presence;
  @Inject Outbox outbox;
  @Inject Transactions transactions;

  private List<Event.Happened> about(UUID subject) {
    return events.sentTo("rating", Event.Happened.class, event -> event.subject().equals(subject));
  }

  /** The latest news, as "type variant seat" for each player. */
  private List<String> told(SeatedGame game, UUID subject) {
    List<Event.Happened> all = about(subject);
    assertThat(all).map(Event.Happened::version).isSorted().doesNotHaveDuplicates();
    List<String> seats = game.get().json().get("seats").findValuesAsText("playerId");
    return all.get(all.size() - 1).happenings().stream()
        .map(
            it ->
                it.type()
                    + " "
                    + it.facts().variant()
                    + " "
                    + seats.indexOf(it.players().get(0).toString()))
        .toList();
  }

  private List<String> told(SeatedGame game) {
    return told(game, game.id());
  }

  private void passAndWarn(int hours) {
    pass(Duration.ofHours(hours));
    jobs.step("low-time");
  }

  @Test
  void aDailyGameTellsOfItsStartEachTurnItsEndAndARematchOffer() {
    SeatedGame game = dailyGame(players(2));
    assertThat(told(game)).containsExactly("GAME_START TO_MOVE 0", "GAME_START null 1");
    game.play("e2 c3h e3");
    assertThat(told(game)).containsExactly("YOUR_TURN null 1");
    assertThat(about(game.id()).get(3).happenings().get(0).facts().picture())
        .isEqualTo(new Facts.Picture(9, List.of("e3", "e9"), List.of("c3h"), "e9", "e3"));

    game.act(1, "resign").is(200);
    game.act(1, "rematch").is(200);
    assertThat(told(game)).containsExactly("GAME_FINISH WON 0");
    assertThat(told(game, Happening.subject("rematch of " + game.id())))
        .containsExactly("CHALLENGE REMATCH 0");
    game.act(0, "rematch").is(200);
    assertThat(told(game, Happening.subject("rematch of " + game.id()))).isEmpty();
  }

  @Test
  void aPlayerIsWarnedHalfADayBeforeTheirReserveAndBeforeTheyLose() {
    sql.run("update games set warn_at = null");
    SeatedGame game = dailyGame(players(2)).play("e2 e8");
    passAndWarn(59);
    assertThat(told(game)).containsExactly("YOUR_TURN null 0");
    passAndWarn(1);
    passAndWarn(119);
    assertThat(told(game)).containsExactly("TIME_LOW RESERVE 0");
    passAndWarn(1);
    passAndWarn(0);
    assertThat(told(game)).containsExactly("TIME_LOW null 0");
    assertThat(about(game.id()).get(4).happenings().get(0).facts().dueAt())
        .isEqualTo(clock.now().plus(Duration.ofHours(12)));

    game.play("e3");
    assertThat(told(game)).containsExactly("YOUR_TURN null 1");
  }

  @Test
  void aLiveGameCallsOnlyAPlayerWhoHasNotComeAndTellsOfNoTurn() {
    SeatedGame attended = ratedGame().play("e2 e8");
    SeatedGame missed = ratedGame().play("e2");
    jobs.step("live-starts");
    assertThat(about(missed.id())).isEmpty();

    pass(Duration.ofSeconds(2));
    jobs.step("live-starts");
    jobs.step("live-starts");
    assertThat(told(missed)).containsExactly("GAME_START TO_MOVE 1");
    attended.play("e3").act(1, "resign").is(200);
    assertThat(about(attended.id())).isEmpty();

    passAndJudge(Duration.ofSeconds(31));
    assertThat(told(missed)).contains("GAME_FINISH ABORTED 1");
  }

  @Test
  void aCallIsWithdrawnWhenItsGameIsAborted() {
    SeatedGame game = ratedGame();
    pass(Duration.ofSeconds(2));
    jobs.step("live-starts");
    assertThat(told(game)).hasSize(2);

    game.act(0, "abort").is(200);
    assertThat(told(game)).noneMatch(news -> news.startsWith("GAME_START"));
  }

  @Test
  void theReplicaThatSurvivesMakesTheCallOfOneThatDied() {
    SeatedGame game = ratedGame().play("e2");
    LiveStartWatcher survivor = new LiveStartWatcher(games, presence, outbox, transactions, clock);
    survivor.round();
    pass(Duration.ofSeconds(2));
    survivor.round();

    assertThat(told(game)).containsExactly("GAME_START TO_MOVE 1");
  }
}
