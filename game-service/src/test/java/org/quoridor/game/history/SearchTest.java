package org.quoridor.game.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.SetupKey;
import org.quoridor.engine.Mode;
import org.quoridor.engine.Setup;
import org.quoridor.engine.game.Status;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Source;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.GameSearch;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;
import org.quoridor.testing.User;

@QuarkusTest
class SearchTest extends GameServiceTest {
  private static final String COPY =
      """
      insert into games select copy.* from games, generate_series(1, ?) n, jsonb_populate_record(games,
        jsonb_build_object('id', gen_random_uuid(), 'code', null, 'created_at', created_at - n % 7 * interval '1 s')) copy
      where games.id = ?
      """;

  @Inject GameSearch search;
  @Inject GameRepository games;
  @Inject Transactions transactions;
  @Inject PlayerDirectory directory;

  private static <T> T anyOrNull(Random random, List<T> choices) {
    return random.nextBoolean() ? null : choices.get(random.nextInt(choices.size()));
  }

  private static boolean matches(GameState game, GameSearch.Filter filter) {
    Setup setup = game.play().position().setup();
    return (filter.player() == null || game.players().contains(filter.player()))
        && (filter.withPrivate() || game.origin().source() == Source.QUEUE)
        && (filter.status() == null || filter.status() == game.play().status())
        && (filter.mode() == null || filter.mode() == setup.mode())
        && (filter.size() == null || filter.size() == setup.size())
        && (filter.players() == null || filter.players() == setup.players())
        && (filter.rated() == null || filter.rated() == game.policy().rated());
  }

  @Test
  void pagesOfAnyFilterHoldWhatAScanWouldFind() {
    List<User> players = players(4);
    for (SetupKey setup : SetupKey.ALL) {
      pass(Duration.ofMillis(1));
      SeatedGame game = queueGame(setup, players.subList(0, setup.players()));
      otherServices
          .admin()
          .http()
          .post(
              "/admin" + game.path() + (setup.size() == 7 ? "/abort" : "/adjudicate"),
              setup.size() == 7 ? "{}" : "{'winner': 0}")
          .is(200);
      sql.run(COPY, 2, game.id());
    }
    for (String opponent : List.of("local", "friend")) {
      players
          .get(0)
          .http()
          .post("/games", "{'opponent': '" + opponent + "', 'players': 4}")
          .is(201);
    }
    List<GameState> all =
        sql
            .list(
                "select id from games order by created_at desc, id desc", row -> Sql.id(row, "id"))
            .stream()
            .map(games::load)
            .toList();
    Random random = new Random(1);

    for (int round = 0; round < 60; round++) {
      GameSearch.Filter filter =
          new GameSearch.Filter(
              anyOrNull(random, players.stream().map(User::id).toList()),
              random.nextBoolean(),
              anyOrNull(random, List.of(Status.FINISHED, Status.ABORTED, Status.WAITING)),
              anyOrNull(random, List.of(Mode.values())),
              anyOrNull(random, List.of(7, 9)),
              anyOrNull(random, List.of(2, 3, 4)),
              anyOrNull(random, List.of(true, false)));
      List<GameState> found = new ArrayList<>(search.find(filter, Optional.empty(), 5));
      if (!found.isEmpty()) {
        found.addAll(
            search.find(
                filter, Optional.of(GameSearch.cursorAfter(found.get(found.size() - 1))), 20));
      }
      assertThat(found.stream().map(GameState::id))
          .as(filter.toString())
          .containsExactlyElementsOf(
              all.stream()
                  .filter(game -> matches(game, filter))
                  .limit(25)
                  .map(GameState::id)
                  .toList());
    }
  }

  @Test
  void aFilterThatMatchesNothingReadsNoGame() {
    SeatedGame game = ratedGame();
    game.act(0, "resign");
    sql.run(COPY, 5000, game.id());
    sql.run("analyze games");
    try {
      for (UUID player : Arrays.asList(null, game.seats().get(0).id())) {

        GameSearch.Filter nothing = new GameSearch.Filter(player, false, null, null, null, 3, true);
        GameSearch.Filter rare =
            new GameSearch.Filter(player, false, Status.WAITING, null, null, null, null);
        for (GameSearch.Filter filter : List.of(nothing, rare)) {
          assertThat(rowsReadBy(filter)).as(filter.toString()).isLessThan(100);
        }
      }
    } finally {
      sql.run(
          "delete from games where ? = any(player_ids) and id <> ?",
          game.seats().get(0).id(),
          game.id());
    }
  }

  private long rowsReadBy(GameSearch.Filter filter) {
    String read =
        "select seq_tup_read + idx_tup_fetch from pg_stat_xact_user_tables where relname = 'games'";
    return transactions.call(
        () -> {
          sql.run("set transaction isolation level repeatable read");
          long before = sql.number(read);
          assertThat(search.find(filter, Optional.empty(), 50)).isEmpty();
          return sql.number(read) - before;
        });
  }

  @Test
  void anAbandonedGuestIsDeletedUnlessAGameNeedsTheirName() {
    SeatedGame game = table(2, "");
    User played = game.seats().get(1);
    User idle = otherServices.guest();
    events.deliver(
        new Event.PlayerChanged(idle.player()),
        new Event.GuestAbandoned(idle.id()),
        new Event.GuestAbandoned(played.id()));

    assertThat(events.sentTo("rating", Event.GuestPruned.class, any -> true))
        .containsExactly(new Event.GuestPruned(idle.id()));
    assertThat(directory.named(idle.name())).isEmpty();
    assertThat(directory.stored(played.id()).username()).isEqualTo(played.name());
  }
}
