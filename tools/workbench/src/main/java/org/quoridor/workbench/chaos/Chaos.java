package org.quoridor.workbench.chaos;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quoridor.postgres.Cluster;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Api;
import org.quoridor.workbench.client.DatabaseClient;
import org.quoridor.workbench.client.ServerStack;

/**
 * Keeps players in games while one part of the stack after another is killed, hung or restarted.
 */
public final class Chaos {
  private static final int PLAYERS = 14;

  /** These first players form pairs who challenge each other. The rest only queue. */
  private static final int WITH_PARTNERS = 6;

  /** So many other players play arenas, and as many play Swiss tournaments and round robins. */
  private static final int IN_TOURNAMENTS = 5;

  private static final List<Transport> TRANSPORTS = List.of(Transport.values());

  /** The gateway runs in the launcher's process. */
  private static final String GATEWAY = "launcher";

  private static final List<String> TARGETS =
      List.of("game-service", "postgres", "rating-service", "matchmaking-service", GATEWAY);

  /** Long enough for every socket to send something that its service will never read. */
  private static final Duration FREEZE = Player.THINK.multipliedBy(3);

  /** Longer than the gap that counts as an outage. */
  private static final Duration HANG = Duration.ofSeconds(3);

  private static final Duration SETTLE_TIMEOUT = Duration.ofMinutes(1);

  private Chaos() {}

  /** Returns once every player has stopped and the events have had time to be handled. */
  public static ClientLog run(ServerStack stack, int kills, long seed, Consumer<String> progress) {
    Random random = new Random(seed);
    ClientLog clientLog = new ClientLog();
    AtomicBoolean stopRequested = new AtomicBoolean();
    ExecutorService threads = Executors.newCachedThreadPool();
    try (Api api = new Api(stack.url())) {
      List<Runnable> work = clients(api, seed, random, threads, clientLog, stopRequested::get);
      CompletableFuture<?>[] players =
          work.stream()
              .map(task -> CompletableFuture.runAsync(task, threads))
              .toArray(CompletableFuture<?>[]::new);
      List<String> targets = new ArrayList<>(TARGETS);
      for (int kill = 0; kill < kills; kill++) {
        if (kill % targets.size() == 0) {
          Collections.shuffle(targets, random);
          progress.accept(hangAndRestart(stack, random));
        }
        Processes.pause(Duration.ofMillis(1000 + random.nextInt(2000)));
        String target = targets.get(kill % targets.size());
        kill(stack, target);
        progress.accept(
            "kill %d of %d: %s; %d moves and %d games so far"
                .formatted(kill + 1, kills, target, clientLog.moveCount(), clientLog.gameCount()));
      }
      stopRequested.set(true);
      CompletableFuture.allOf(players)
          .completeOnTimeout(null, SETTLE_TIMEOUT.toSeconds(), TimeUnit.SECONDS)
          .join();
      if (!Stream.of(players).allMatch(CompletableFuture::isDone)) {
        clientLog.unexpected.add("a player was never told that a game or a ticket had ended");
      }
    } finally {
      threads.shutdownNow();
    }
    awaitEvents(new DatabaseClient(stack.database()));
    return clientLog;
  }

  private static List<Runnable> clients(
      Api api,
      long seed,
      Random random,
      ExecutorService threads,
      ClientLog clientLog,
      BooleanSupplier stopRequested) {
    List<Player> all =
        IntStream.range(0, PLAYERS + 2 * IN_TOURNAMENTS)
            .mapToObj(
                number ->
                    new Player(
                        api,
                        "chaos" + seed + "-" + number,
                        number < WITH_PARTNERS ? "chaos" + seed + "-" + (number ^ 1) : null,
                        TRANSPORTS.get(number % TRANSPORTS.size()),
                        new Random(random.nextLong()),
                        clientLog,
                        stopRequested))
            .toList();
    // All have registered before any challenges another.
    List<Runnable> work = new ArrayList<>(all.subList(0, PLAYERS));
    work.add(
        new TournamentSeries(
            List.of(TournamentSeries.ARENA),
            all.subList(PLAYERS, PLAYERS + IN_TOURNAMENTS),
            threads,
            clientLog,
            stopRequested));
    work.add(
        new TournamentSeries(
            List.of(TournamentSeries.SWISS, TournamentSeries.ROUND_ROBIN),
            all.subList(PLAYERS + IN_TOURNAMENTS, all.size()),
            threads,
            clientLog,
            stopRequested));
    work.add(
        new DailyPlayers(
            api, "daily" + seed + "-", new Random(random.nextLong()), clientLog, stopRequested));
    return work;
  }

  /**
   * The audit reports any event that is still undelivered after this, and any pairing that is not
   * settled.
   */
  private static void awaitEvents(DatabaseClient tables) {
    Processes.await(
        SETTLE_TIMEOUT,
        Duration.ofMillis(200),
        () ->
            tables.number("select count(*) from events.deliveries") == 0
                && tables.number(
                        "select count(*) from matchmaking.tournament_pairings where not settled")
                    == 0);
  }

  private static void kill(ServerStack stack, String target) {
    if (target.equals("game-service")) {
      // A busy service dies with input unread, which resets its connections instead of closing
      // them.
      Processes.signal(stack.process(target).pid(), "STOP");
      Processes.pause(FREEZE);
    }
    stack.restart(target, "KILL");
  }

  private static String hangAndRestart(ServerStack stack, Random random) {
    Processes.pause(Duration.ofSeconds(2));
    String hung = TARGETS.get(random.nextInt(TARGETS.size()));
    stack.whileHung(hung, () -> Processes.pause(HANG));
    String restarted = TARGETS.get(random.nextInt(TARGETS.size()));
    stack.restart(restarted, restarted.equals("postgres") ? Cluster.STOP_SIGNAL : "TERM");
    return "hung " + hung + ", and restarted " + restarted;
  }
}
