package org.quoridor.workbench;

import io.vertx.core.json.JsonObject;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.TextBoard;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Api;
import org.quoridor.workbench.client.SimpleBot;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Two new players meet in the queue, play a game, and are rated. */
@Command(
    name = "demo",
    description = "Play one rated game through the public API of a running server.")
final class DemoCommand implements Runnable {
  private static final String PAWNS = "XO";
  private static final Duration MOVE_SHOWN_FOR = Duration.ofMillis(250);
  private static final Duration RATING_TIMEOUT = Duration.ofSeconds(30);

  @Option(
      names = "--port",
      description = "The port of a server on this machine (default: ${DEFAULT-VALUE}).")
  private int port = 8080;

  @Option(names = "--url", description = "The base URL of any server, in place of --port.")
  private @Nullable URI url;

  @Override
  public void run() {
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
  }

  private static String meet(Api api, List<Account> players) {
    System.out.printf(
        "%s and %s join the rated queue.%n", players.get(0).name(), players.get(1).name());
    List<String> games = api.queueAll(players, JsonObject.of("maxRatingGap", 0));
    if (!games.get(0).equals(games.get(1))) {
      IntStream.range(0, 2).forEach(i -> api.await(() -> api.abort(games.get(i), players.get(i))));
      throw new OperatorError(
          "The two were paired with other people, and have aborted those games: run the demo"
              + " again.");
    }
    return games.get(0);
  }

  // From Java 22 a pipe may have a console too. It then gets every frame, which is harmless.
  @SuppressWarnings("SystemConsoleNull")
  private static void play(Api api, String id, List<Account> players, Random random) {
    JsonObject game = api.read("/games/" + id, null);
    List<Account> seats =
        players.get(0).seatIn(game) == 0 ? players : List.of(players.get(1), players.get(0));
    // A terminal shows the game as it goes; a pipe gets only the last position.
    boolean live = System.console() != null;
    while (game.getString("status").equals("playing")) {
      Move move = SimpleBot.choose(SimpleBot.positionOf(game), random);
      Account mover = seats.get(game.getInteger("turn"));
      int ply = game.getInteger("ply");
      game = api.await(() -> api.move(id, mover, move, ply)).expect();
      if (live) {
        String frame = draw(SimpleBot.positionOf(game));
        System.out.print(frame);
        Processes.pause(MOVE_SHOWN_FOR);
        System.out.print("\033[" + frame.lines().count() + "A\033[J");
      }
    }
    System.out.println(draw(SimpleBot.positionOf(game)));
    System.out.println(
        game.getJsonArray("moves").stream().map(String::valueOf).collect(Collectors.joining(" ")));
    Integer winner = game.getInteger("winner");
    if (winner == null) {
      throw new OperatorError("The game was aborted: " + game.getString("reason") + ".");
    }
    System.out.printf(
        "%n%s (%c) wins by %s.%n%n",
        seats.get(winner).name(), PAWNS.charAt(winner), game.getString("reason"));
  }

  private static String draw(Position position) {
    List<String> rows = TextBoard.rows(position, PAWNS, '#');
    StringBuilder text = new StringBuilder();
    for (int row = rows.size() - 1; row >= 0; row--) {
      String label = row % 2 == 0 ? (row / 2 + 1) + " " : "  ";
      text.append((label + rows.get(row)).stripTrailing()).append('\n');
    }
    return text + TextBoard.fileLabels(position.setup().size(), 'a') + "\n";
  }

  private static void showRating(Api api, Account player) {
    String history = "/players/" + player.name() + "/rating-history";
    if (!Processes.await(
        RATING_TIMEOUT,
        Duration.ofMillis(100),
        () -> !api.read(history, null).getJsonArray("items").isEmpty())) {
      throw new OperatorError(
          "The game has not been rated yet: see the event backlog in the admin's overview.");
    }
    JsonObject change = api.read(history, null).getJsonArray("items").getJsonObject(0);
    int before = change.getInteger("before");
    int after = change.getInteger("after");
    System.out.printf("%-24s %d -> %d (%+d)%n", player.name(), before, after, after - before);
  }

  private static void showLeaderboard(Api api, Account around) {
    System.out.printf("%nrank  %-24s rating%n", "player");
    api.read("/leaderboard?limit=10&around=" + around.name(), null).getJsonArray("items").stream()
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
