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
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quoridor.postgres.Cluster;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Api;
import org.quoridor.workbench.stack.Stack;
import org.quoridor.workbench.stack.Tables;

/**
 * Keeps players in rated games while one part of the stack after another is killed, hung or
 * restarted.
 */
public final class Chaos {
  private static final int PLAYERS = 12;
  private static final List<Transport> TRANSPORTS = List.of(Transport.values());

  /** The gateway lives in the launcher. */
  private static final String GATEWAY = "launcher";

  private static final List<String> VICTIMS =
      List.of("game-service", "postgres", "rating-service", "matchmaking-service", GATEWAY);

  /** Long enough for every socket to send something that its service will never read. */
  private static final Duration FREEZE = Player.THINK.multipliedBy(3);

  /** Longer than the gap that counts as an outage. */
  private static final Duration HANG = Duration.ofSeconds(3);

  private static final Duration SETTLE_PATIENCE = Duration.ofMinutes(1);

  private Chaos() {}

  /** Returns once every player has stopped and the events have had time to be handled. */
  public static Testimony run(Stack stack, int kills, long seed, Consumer<String> progress) {
    Random random = new Random(seed);
    Testimony testimony = new Testimony();
    AtomicBoolean enough = new AtomicBoolean();
    ExecutorService threads = Executors.newFixedThreadPool(PLAYERS);
    try (Api api = new Api(stack.url())) {
      CompletableFuture<?>[] players =
          IntStream.range(0, PLAYERS)
              .mapToObj(
                  number ->
                      new Player(
                          api,
                          "chaos" + seed + "-" + number,
                          TRANSPORTS.get(number % TRANSPORTS.size()),
                          new Random(random.nextLong()),
                          testimony,
                          enough::get))
              .map(player -> CompletableFuture.runAsync(player, threads))
              .toArray(CompletableFuture<?>[]::new);
      List<String> victims = new ArrayList<>(VICTIMS);
      for (int kill = 0; kill < kills; kill++) {
        if (kill % victims.size() == 0) {
          Collections.shuffle(victims, random);
          progress.accept(lesserFault(stack, random));
        }
        Processes.pause(Duration.ofMillis(1000 + random.nextInt(2000)));
        String victim = victims.get(kill % victims.size());
        kill(stack, victim);
        progress.accept(
            "kill %d of %d: %s; %d moves and %d games so far"
                .formatted(kill + 1, kills, victim, testimony.moveCount(), testimony.gameCount()));
      }
      enough.set(true);
      CompletableFuture.allOf(players)
          .completeOnTimeout(null, SETTLE_PATIENCE.toSeconds(), TimeUnit.SECONDS)
          .join();
      if (!Stream.of(players).allMatch(CompletableFuture::isDone)) {
        testimony.surprises.add("a player was never told that a game or a ticket had ended");
      }
    } finally {
      threads.shutdownNow();
    }
    awaitEvents(new Tables(stack.database()));
    return testimony;
  }

  private static void kill(Stack stack, String victim) {
    if (victim.equals("game-service")) {
      // A busy service dies with input unread, which resets its connections instead of closing
      // them.
      Processes.signal(stack.process(victim).pid(), "STOP");
      Processes.pause(FREEZE);
    }
    stack.restart(victim, "KILL");
  }

  private static String lesserFault(Stack stack, Random random) {
    Processes.pause(Duration.ofSeconds(2));
    String hung = VICTIMS.get(random.nextInt(VICTIMS.size()));
    stack.whileHung(hung, () -> Processes.pause(HANG));
    String restarted = VICTIMS.get(random.nextInt(VICTIMS.size()));
    stack.restart(restarted, restarted.equals("postgres") ? Cluster.STOP_SIGNAL : "TERM");
    return "hung " + hung + ", and restarted " + restarted;
  }

  private static void awaitEvents(Tables tables) {
    long deadline = System.nanoTime() + SETTLE_PATIENCE.toNanos();
    while (tables.number("select count(*) from events.deliveries") > 0
        && System.nanoTime() - deadline < 0) {
      Processes.pause(Duration.ofMillis(200));
    }
  }
}
