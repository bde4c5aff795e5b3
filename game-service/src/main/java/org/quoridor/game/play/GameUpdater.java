package org.quoridor.game.play;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.quoridor.game.clock.PendingMoves;
import org.quoridor.game.domain.Decision;
import org.quoridor.game.domain.EndingRules;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.GameWrite;
import org.quoridor.game.store.GameWriter;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.db.ServerClock;

/**
 * The only way to change a game, by optimistic concurrency: decide on the latest known version, and
 * store the result if that version is still current. The loser of a race decides again on the
 * winner's result, so any replica can serve any game.
 */
@Singleton
public class GameUpdater {
  private final GameRepository games;
  private final GameWriter writer;
  private final PendingMoves pending;
  private final ScheduledExecutorService workers;
  private final ServerClock clock;

  GameUpdater(
      GameRepository games,
      GameWriter writer,
      PendingMoves pending,
      ScheduledExecutorService workers,
      ServerClock clock) {
    this.games = games;
    this.writer = writer;
    this.pending = pending;
    this.workers = workers;
    this.clock = clock;
  }

  /** The game as it is stored after an update, and whether the rule changed it. */
  public record Result(GameState game, boolean changed) {}

  /**
   * Applies a rule, and returns once a group commit has stored its result. A refusal is thrown as
   * an {@link ApiException}. A deadline that had passed by {@code now} takes effect first. Call it
   * outside a transaction.
   */
  public Result update(UUID id, PlayTime now, Function<GameState, Decision> rule) {
    return updateOnThisThread(id, now, rule, writer::commitInGroup);
  }

  /** Like {@link #update}, in the caller's transaction or else in a new one. */
  public Result updateInTransaction(UUID id, PlayTime now, Function<GameState, Decision> rule) {
    return updateOnThisThread(
        id, now, rule, write -> !writer.writeInTransaction(List.of(write)).isEmpty());
  }

  private Result updateOnThisThread(
      UUID id, PlayTime now, Function<GameState, Decision> rule, Predicate<GameWrite> store) {
    try {
      return new Update(
              id,
              now,
              rule,
              write -> CompletableFuture.completedFuture(store.test(write)),
              Runnable::run)
          .start()
          .join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /**
   * Applies a rule to games that have ended, in the caller's transaction. One statement stores all
   * that win their race.
   */
  void updateEnded(Set<UUID> ids, PlayTime now, Function<GameState, Decision> rule) {
    List<GameWrite> changes = new ArrayList<>();
    for (GameState game : games.ended(ids)) {
      if (game.play().over() && rule.apply(game) instanceof Decision.Changed change) {
        changes.add(GameWrite.of(game, change, clock.now()));
      }
    }
    List<UUID> written =
        writer.writeInTransaction(changes).stream().map(write -> write.after().id()).toList();
    ids.stream()
        .filter(id -> !written.contains(id))
        .forEach(id -> updateInTransaction(id, now, rule));
  }

  /**
   * Applies the timeout of each game whose deadline had passed by its time, in one statement.
   * Returns the games that it changed.
   */
  Set<UUID> expireAll(Map<UUID, PlayTime> times) {
    List<GameWrite> changes = new ArrayList<>();
    for (GameState game : games.peekAll(times.keySet())) {
      if (EndingRules.expiry(game, Objects.requireNonNull(times.get(game.id()))).orElse(null)
          instanceof Decision.Late late) {
        changes.add(GameWrite.of(game, late.expiry(), clock.now()));
      }
    }
    return writer.writeInTransaction(changes).stream()
        .map(write -> write.after().id())
        .collect(Collectors.toSet());
  }

  /** Like {@link #update}, without blocking. A move in a cached game needs no worker thread. */
  CompletableFuture<Result> updateAsync(UUID id, PlayTime now, Function<GameState, Decision> rule) {
    return new Update(id, now, rule, writer::commitInGroupAsync, workers).start();
  }

  private final class Update {
    private final UUID id;
    private final PlayTime now;
    private final Function<GameState, Decision> rule;

    private final Function<GameWrite, CompletableFuture<Boolean>> store;

    /** Runs the steps that wait for the database. */
    private final Executor blocking;

    Update(
        UUID id,
        PlayTime now,
        Function<GameState, Decision> rule,
        Function<GameWrite, CompletableFuture<Boolean>> store,
        Executor blocking) {
      this.store = store;
      this.id = id;
      this.now = now;
      this.rule = rule;
      this.blocking = blocking;
    }

    CompletableFuture<Result> start() {
      return games.cached(id).map(game -> decide(game, true)).orElseGet(this::reload);
    }

    private CompletableFuture<Result> reload() {
      return CompletableFuture.supplyAsync(() -> games.load(id), blocking)
          .thenCompose(game -> decide(game, false));
    }

    private CompletableFuture<Result> decide(GameState game, boolean cached) {
      Decision decision = EndingRules.expiry(game, now).orElseGet(() -> rule.apply(game));
      if (decision instanceof Decision.Changed change) {
        return write(
            game, change, stored -> CompletableFuture.completedFuture(new Result(stored, true)));
      }
      if (decision instanceof Decision.Late late) {
        // Moves that arrived before the deadline go first. If one is stored, this write conflicts.
        PlayTime deadline = game.timesOutAt().orElse(now).earlierOf(now);
        return CompletableFuture.runAsync(() -> pending.awaitDecided(id, deadline), blocking)
            .thenCompose(judged -> write(game, late.expiry(), stored -> decide(stored, false)));
      }
      // The cached game may be stale, so reload it before refusing or doing nothing.
      if (cached) {
        return reload();
      }
      return decision instanceof Decision.Refused refused
          ? CompletableFuture.failedFuture(refused.code().because(refused.detail()))
          : CompletableFuture.completedFuture(new Result(game, false));
    }

    private CompletableFuture<Result> write(
        GameState game,
        Decision.Changed change,
        Function<GameState, CompletableFuture<Result>> next) {
      GameWrite write = GameWrite.of(game, change, clock.now());
      return store
          .apply(write)
          .thenCompose(written -> written ? next.apply(write.after()) : reload());
    }
  }
}
