package org.quoridor.game.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.contracts.SetupKey;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Outcome;
import org.quoridor.engine.game.Reason;
import org.quoridor.engine.game.Terms;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.play.MoveService;
import org.quoridor.game.store.GameRepository;
import org.quoridor.testing.Answer;
import org.quoridor.testing.User;

@QuarkusTest
class BotsTest extends GameServiceTest {
  static final List<SetupKey> SETUPS = SetupKey.ALL;

  @Inject SearchPool pool;
  @Inject GameRepository games;
  @Inject MoveService moves;

  private static Answer awaitPly(SeatedGame game, int ply) {
    return eventually().until(game::get, answer -> answer.json().get("ply").asInt() >= ply);
  }

  @ParameterizedTest
  @FieldSource("SETUPS")
  void botsPlayEverySetUp(SetupKey setup) {
    int last = setup.players() - 1;
    SeatedGame game =
        solo(
            "{'opponent': 'bot', 'level': 2, 'mode': '%s', 'size': %d, 'players': %d, 'seat': %d}"
                .formatted(setup.mode(), setup.size(), setup.players(), last));

    Answer before =
        awaitPly(game, last)
            .has("/turn", last)
            .has("/rated", false)
            .has("/seats/0/botLevel", 2)
            .has("/seats/0/playerId", "null");
    game.move(last, before.text("/legalMoves/0")).is(200);

    awaitPly(game, last + setup.players()).has("/turn", last);
  }

  @Test
  void onlyTheHostFillsAFreeSeatWithABot() {
    User host = otherServices.guest();
    User friend = otherServices.guest();
    Answer table = host.http().post("/games", "{'opponent': 'friend', 'players': 3, 'seat': 0}");
    String bots = "/games/" + table.text("/id") + "/bots";
    friend.http().post("/tables/" + table.text("/code") + "/join").is(200);

    friend.http().post(bots).isProblem(403, "forbidden");
    host.http().post(bots, "{'level': 7}").isProblem(400, "bad_request", "level");
    assertThat(host.http().post(bots).has("/status", "playing").json().findValuesAsText("botLevel"))
        .containsOnlyOnce("3");
    host.http().post(bots).isProblem(409, "table_full");
  }

  @Test
  void aBotAgreesToARematchAndOpensIt() {
    SeatedGame game = solo("{'opponent': 'bot', 'level': 1, 'seat': 0}");
    game.act(0, "resign");

    SeatedGame rematch =
        new SeatedGame(UUID.fromString(game.act(0, "rematch").text("/rematchGameId")), List.of());

    awaitPly(rematch, 1).has("/seats/0/botLevel", 1);
  }

  @Test
  void aTurnThatWasCutOffIsTakenOnce() {
    SeatedGame game = solo("{'opponent': 'bot', 'level': 1, 'seat': 0}");
    sql.run(
        "update games set version = 2, moves = 'e2', movers = '0', move_clocks = '{180000}',"
            + " position = ' /  / e2 e9 / 10 10 / 2' where id = ?",
        game.id());
    GameState seenElsewhere = games.load(game.id());

    pass(Duration.ofSeconds(2));

    String played = awaitPly(game, 2).text("/moves");
    moves.playForBot(seenElsewhere, MoveNotation.parse("a1h").orElseThrow());
    game.get().has("/moves", played);
  }

  @Test
  void aLongThoughtYieldsToAnUrgentOne() {
    List<CompletableFuture<Boolean>> slow =
        Stream.generate(
                () ->
                    pool.think(
                        Duration.ofHours(1),
                        Duration.ofHours(1),
                        (thinker, timeUp) -> {
                          eventually().until(timeUp::getAsBoolean);
                          return true;
                        }))
            .limit(pool.threads())
            .toList();

    eventually()
        .until(
            () ->
                pool.think(Duration.ZERO, Duration.ZERO, (thinker, timeUp) -> true).join()
                    && slow.stream().allMatch(CompletableFuture::isDone));

    assertThat(slow).allSatisfy(search -> assertThat(search).isCompletedWithValue(true));
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 60, 180})
  void aBotThatUsesAllItsAllowanceLastsTheLongestGame(int seconds) {
    Instant now = Instant.EPOCH;
    Game game =
        Game.waiting(
                new Terms(
                    Position.start(Setup.STANDARD),
                    new TimeControl(Duration.ofSeconds(seconds), Duration.ZERO),
                    Duration.ofMinutes(10),
                    false),
                now)
            .start(now);
    while (!game.over()) {
      now = now.plus(MoveTimeBudget.allowance(game, now)).plusMillis(5);
      Move move =
          MoveNotation.parse(List.of("d1", "d9", "e1", "e9").get(game.plies().size() % 4))
              .orElseThrow();
      game = ((Outcome.Accepted) game.play(game.position().turn(), move, now)).game();
    }

    assertThat(game.ending().reason()).isEqualTo(Reason.MOVE_LIMIT);
  }
}
