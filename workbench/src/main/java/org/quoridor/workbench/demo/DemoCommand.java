package org.quoridor.workbench.demo;

import io.vertx.core.Future;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.postgres.OperatorError;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Api;
import org.quoridor.workbench.client.Walker;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A first look: two new players meet in the queue, play, and are rated. */
@Command(
    name = "demo",
    description = "Play one rated game through the public API of a running server.")
public final class DemoCommand implements Callable<Integer> {
  private static final Duration MOVE_SHOWN_FOR = Duration.ofMillis(250);
  private static final Duration RATING_PATIENCE = Duration.ofSeconds(30);

  @Option(
      names = "--port",
      description = "The port of a server on this machine (default: ${DEFAULT-VALUE}).")
  private int port = 8080;

  @Option(names = "--url", description = "The base URL of any server, in place of --port.")
  private @Nullable URI url;

  @Override
  public Integer call() {
    URI base = url == null ? URI.create("http://127.0.0.1:" + port) : url;
    if (base.getHost() == null || !String.valueOf(base.getScheme()).matches("https?")) {
      throw new OperatorError(
          "Give a --port from 1 to 65535, or a --url such as http://127.0.0.1:8080.");
    }
    try (Api api = new Api(base)) {
      if (!api.await(() -> api.get("/queue", null)).ok()) {
        throw new OperatorError(
            "No server is ready at "
                + base
                + ": start one with ./quoridor up, or name it with --port or --url.");
      }
      Random random = new Random();
      List<Account> players =
          Stream.of("north", "south")
              .map(name -> api.await(() -> api.register(name + "-" + random.nextInt(1_000_000))))
              .map(session -> Account.of(session.expect()))
              .toList();
      play(api, meet(api, players), players, random);
      players.forEach(player -> showRating(api, player));
      showLeaderboard(api, players.get(0));
    }
    return 0;
  }

  private static String meet(Api api, List<Account> players) {
    System.out.printf(
        "%s and %s join the rated queue.%n", players.get(0).name(), players.get(1).name());
    List<String> games =
        api.await(
                () ->
                    Future.all(
                        players.stream()
                            .map(player -> api.queue(player, JsonObject.of("maxRatingGap", 0)))
                            .toList()))
            .list();
    if (!games.get(0).equals(games.get(1))) {
      IntStream.range(0, 2)
          .forEach(
              i ->
                  api.await(
                      () ->
                          api.post(
                              "/games/" + games.get(i) + "/abort",
                              players.get(i),
                              JsonObject.of())));
      throw new OperatorError(
          "The two were paired with other people, and have aborted those games: run the demo"
              + " again.");
    }
    return games.get(0);
  }

  // Where a later Java has a console for a pipe too, the pipe only gets more than it needs.
  @SuppressWarnings("SystemConsoleNull")
  private static void play(Api api, String id, List<Account> players, Random random) {
    JsonObject game = api.await(() -> api.get("/games/" + id, null)).expect();
    List<Account> seats =
        players.get(0).seatIn(game) == 0 ? players : List.of(players.get(1), players.get(0));
    // A terminal shows the game as it goes; a pipe gets only the last position.
    boolean live = System.console() != null;
    while (game.getString("status").equals("playing")) {
      Move move = Walker.choose(Walker.positionOf(game), random);
      Account mover = seats.get(game.getInteger("turn"));
      int ply = game.getInteger("ply");
      game = api.await(() -> api.move(id, mover, move, ply)).expect();
      if (live) {
        String frame = Drawing.of(Walker.positionOf(game));
        System.out.print(frame);
        Processes.pause(MOVE_SHOWN_FOR);
        System.out.print("\033[" + frame.lines().count() + "A\033[J");
      }
    }
    System.out.println(Drawing.of(Walker.positionOf(game)));
    System.out.println(
        game.getJsonArray("moves").stream().map(String::valueOf).collect(Collectors.joining(" ")));
    Integer winner = game.getInteger("winner");
    if (winner == null) {
      throw new OperatorError("The game was aborted: " + game.getString("reason") + ".");
    }
    System.out.printf(
        "%n%s (%c) wins by %s.%n%n",
        seats.get(winner).name(), Drawing.PAWNS.charAt(winner), game.getString("reason"));
  }

  private static void showRating(Api api, Account player) {
    long deadline = System.nanoTime() + RATING_PATIENCE.toNanos();
    while (System.nanoTime() - deadline < 0) {
      JsonArray changes =
          api.await(() -> api.get("/players/" + player.name() + "/rating-history", null))
              .expect()
              .getJsonArray("items");
      if (!changes.isEmpty()) {
        int before = changes.getJsonObject(0).getInteger("before");
        int after = changes.getJsonObject(0).getInteger("after");
        System.out.printf("%-24s %d -> %d (%+d)%n", player.name(), before, after, after - before);
        return;
      }
      Processes.pause(Duration.ofMillis(100));
    }
    throw new OperatorError(
        "The game has not been rated yet: see the event backlog in the admin's overview.");
  }

  private static void showLeaderboard(Api api, Account around) {
    System.out.printf("%nrank  %-24s rating%n", "player");
    api
        .await(() -> api.get("/leaderboard?limit=10&around=" + around.name(), null))
        .expect()
        .getJsonArray("items")
        .stream()
        .map(JsonObject.class::cast)
        .forEach(
            row ->
                System.out.printf(
                    "%4d  %-24s %d%s%n",
                    row.getInteger("rank"),
                    row.getString("username"),
                    row.getInteger("rating"),
                    row.getBoolean("provisional") ? " (provisional)" : ""));
  }
}
