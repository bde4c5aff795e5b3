package org.quoridor.game.start;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.SetupKey;
import org.quoridor.contracts.Source;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.game.domain.GamePolicy;
import org.quoridor.game.domain.GameSpec;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Seat;
import org.quoridor.game.domain.Setups;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.db.Transactions;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Race;
import org.quoridor.testing.User;

@QuarkusTest
class GameFactoryTest extends GameServiceTest {
  @Inject GameFactory factory;
  @Inject GameRepository games;
  @Inject Transactions transactions;

  private GameState create(GamePolicy policy, List<User> players) {
    return factory.create(
        new GameSpec(
            UUID.randomUUID(),
            Source.FRIEND,
            Position.start(Setups.of(SetupKey.STANDARD)),
            TimeControl.DEFAULT,
            players.stream().map(player -> Seat.of(player.id())).toList(),
            policy,
            null,
            null));
  }

  @Test
  void aPolicyIsStoredAndAppliesWhateverTheSource() {
    GamePolicy policy = new GamePolicy(false, true, true, Duration.ofMinutes(2), true, false);
    List<User> players = players(2);
    UUID id = create(policy, players).id();
    assertThat(games.loadAll(List.of(id)).get(0).policy()).isEqualTo(policy);

    passAndJudge(Duration.ofSeconds(121));

    assertThat(endings(SeatedGame.of(id.toString(), players)))
        .singleElement()
        .returns("no_show", GameEnded::reason)
        .returns(1, GameEnded::winner);
  }

  @Test
  void aWriteThatFailsCostsTheOthersInItsGroupNothing() {
    List<User> busy = ratedGame().seats();
    List<List<User>> pairs =
        IntStream.range(0, 16).mapToObj(pair -> pair % 4 == 0 ? busy : players(2)).toList();

    List<Throwable> failures =
        Race.of(
            pairs.size(),
            pair ->
                catchThrowable(
                    () ->
                        create(
                            GamePolicy.of(Source.QUEUE, TimeControl.DEFAULT, false),
                            pairs.get(pair))));

    for (int pair = 0; pair < pairs.size(); pair++) {
      if (pair % 4 == 0) {
        assertThat(failures.get(pair)).hasMessageContaining("one_exclusive_game_at_a_time");
      } else {
        assertThat(failures.get(pair)).isNull();
      }
    }
  }

  @Test
  void aLockedGameHoldsUpNoOtherAndIsWrittenOnceItIsFree() {
    SeatedGame locked = ratedGame();
    SeatedGame other = ratedGame();
    CompletableFuture<Answer> resignation =
        transactions.call(
            () -> {
              sql.exists("select from games where id = ? for update", locked.id());
              CompletableFuture<Answer> sent =
                  CompletableFuture.supplyAsync(() -> locked.act(0, "resign"));
              eventually().until(() -> sql.exists("select from pg_locks where not granted"));
              other.move(0, "e2").is(200);
              return sent;
            });

    resignation.join().is(200).has("/reason", "resignation");
    assertThat(endings(locked)).hasSize(1);
  }
}
