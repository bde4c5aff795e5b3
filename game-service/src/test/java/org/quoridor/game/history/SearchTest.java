package org.quoridor.game.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.SetupKey;
import org.quoridor.contracts.Source;
import org.quoridor.engine.Mode;
import org.quoridor.engine.Setup;
import org.quoridor.engine.game.Ending;
import org.quoridor.engine.game.Status;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.store.GameFilter;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.GameSearchRepository;
import org.quoridor.platform.auth.PlayerRepository;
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

  @Inject GameSearchRepository search;
  @Inject GameRepository games;
  @Inject Transactions transactions;
  @Inject PlayerRepository directory;

  /** No choice half of the time; otherwise one or two. */
  private static <T> Set<T> some(Random random, List<T> choices) {
    return random.nextBoolean()
        ? Set.of()
        : random.ints(2, 0, choices.size()).mapToObj(choices::get).collect(Collectors.toSet());
  }

  private static <T> Set<T> rarely(Random random, List<T> choices) {
    return random.nextBoolean() ? Set.of() : some(random, choices);
  }

  private static boolean admits(Set<?> wanted, Object value) {
    return wanted.isEmpty() || (value != null && wanted.contains(value));
  }

  private static boolean matches(GameState game, GameFilter filter) {
    Setup setup = game.play().position().setup();
    Ending ending = game.play().ending();
    UUID winner =
        ending == null || ending.winner() == null
            ? null
            : game.seats().get(ending.winner()).player();
    boolean seated =
        filter.players().isEmpty()
            || filter.players().stream()
                .anyMatch(
                    player ->
                        game.players().contains(player)
                            && (filter.opponents().isEmpty()
                                || filter.opponents().stream()
                                    .anyMatch(
                                        other ->
                                            !other.equals(player)
                                                && game.players().contains(other)))
                            && admits(
                                filter.results(),
                                winner == null
                                    ? null
                                    : winner.equals(player)
                                        ? GameFilter.Result.WIN
                                        : GameFilter.Result.LOSS));
    return seated
        && admits(filter.winners(), winner)
        && (filter.everything() || game.origin().source() == Source.QUEUE || game.policy().rated())
        && admits(filter.statuses(), game.play().status())
        && admits(filter.modes(), setup.mode())
        && admits(filter.sizes(), setup.size())
        && admits(filter.seats(), setup.players())
        && admits(filter.rated(), game.policy().rated())
        && !game.origin().createdAt().isBefore(filter.since())
        && game.origin().createdAt().isBefore(filter.until());
  }

  private GameFilter anyFilter(Random random, List<UUID> ids) {
    Set<UUID> seated = some(random, ids);
    boolean named = !seated.isEmpty();
    return new GameFilter(
        seated,
        named ? some(random, ids) : Set.of(),
        named ? rarely(random, ids) : Set.of(),
        named ? rarely(random, List.of(GameFilter.Result.values())) : Set.of(),
        some(random, List.of(Status.FINISHED, Status.ABORTED, Status.WAITING)),
        some(random, List.of(Mode.values())),
        rarely(random, List.of(7, 9)),
        some(random, List.of(2, 3, 4)),
        rarely(random, List.of(true, false)),
        random.nextBoolean() ? Instant.EPOCH : clock.now().minusMillis(1500),
        random.nextBoolean() ? GameFilter.END_OF_TIME : clock.now().minusMillis(5),
        null,
        random.nextBoolean());
  }

  private static GameFilter publicGames(
      Set<UUID> players,
      Set<UUID> opponents,
      Set<Status> statuses,
      Set<Integer> seats,
      Set<Boolean> rated) {
    return new GameFilter(
        players,
        opponents,
        Set.of(),
        Set.of(),
        statuses,
        Set.of(),
        Set.of(),
        seats,
        rated,
        Instant.EPOCH,
        GameFilter.END_OF_TIME,
        null,
        false);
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
        sql.list("select id from games order by created_at desc, id desc", UUID.class).stream()
            .map(games::load)
            .toList();
    Random random = new Random(1);

    for (int round = 0; round < 150; round++) {
      GameFilter filter = anyFilter(random, players.stream().map(User::id).toList());
      List<GameState> found = new ArrayList<>(search.find(filter, Optional.empty(), 5));
      if (!found.isEmpty()) {
        found.addAll(
            search.find(
                filter,
                Optional.of(GameSearchRepository.cursorAfter(found.get(found.size() - 1))),
                20));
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
      Set<UUID> player = Set.of(game.seats().get(0).id());
      for (Set<UUID> seated : List.of(Set.<UUID>of(), player)) {
        GameFilter nothing = publicGames(seated, Set.of(), Set.of(), Set.of(3), Set.of(true));
        GameFilter rare = publicGames(seated, Set.of(), Set.of(Status.WAITING), Set.of(), Set.of());
        for (GameFilter filter : List.of(nothing, rare)) {
          assertThat(rowsReadBy(filter)).as(filter.toString()).isLessThan(100);
        }
      }
      assertThat(
              rowsReadBy(
                  publicGames(player, Set.of(UUID.randomUUID()), Set.of(), Set.of(), Set.of())))
          .isLessThan(100);
    } finally {
      sql.run(
          "delete from games where ? = any(player_ids) and id <> ?",
          game.seats().get(0).id(),
          game.id());
    }
  }

  private long rowsReadBy(GameFilter filter) {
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
