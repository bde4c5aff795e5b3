package org.quoridor.rating.ledger;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.rating.glicko.Form;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.Ratings;

/**
 * One attempt at a rebuild, in short steps between which games are rated as usual. It replays the
 * ledger without a lock. Then it goes through the stored ratings: each of those steps takes the
 * lock, replays the lines that have come since, and settles their players too. So after the last
 * step every rating is the ledger's.
 */
final class RebuildRun {
  private static final int LINES_PER_STEP = 2000;
  private static final int PLAYERS_PER_STEP = 250;
  private static final int DIFFERENCES_SHOWN = 100;

  private final LedgerReplay replay;
  private final Ratings ratings;
  private final RatingRules rules;
  private final boolean apply;
  private final Map<UUID, Difference> differences = new HashMap<>();

  /** The players whose stored rating has not been looked at; null while the ledger is replayed. */
  private @Nullable Set<UUID> unseen;

  private UUID lastPlayer = new UUID(0, 0);
  private long done;

  RebuildRun(LedgerReplay replay, Ratings ratings, RatingRules rules, boolean apply) {
    this.replay = replay;
    this.ratings = ratings;
    this.rules = rules;
    this.apply = apply;
  }

  /** A player's rating as it was stored, and as the ledger gives it. */
  record Difference(UUID player, double stored, double rebuilt) {}

  /** What a finished run found. It names nobody, so an erasure leaves nothing behind in it. */
  record Outcome(int players, int changed, List<Difference> largest) {}

  /** The lines and the ratings gone through so far. */
  long done() {
    return done;
  }

  /** Takes a step in the caller's transaction. After a failure the run must be given up. */
  Optional<Outcome> step() {
    if (unseen == null) {
      int lines = replay.next(LINES_PER_STEP).size();
      done += lines;
      if (lines < LINES_PER_STEP) {
        unseen = new HashSet<>(replay.players());
      }
      return Optional.empty();
    }
    ratings.lockAll();
    List<LedgerEntity> lines = replay.next(LINES_PER_STEP);
    Set<UUID> players = new HashSet<>();
    lines.forEach(line -> Collections.addAll(players, line.winnerId, line.loserId));
    if (lines.size() == LINES_PER_STEP) {
      // More lines follow, so the stored ratings are ahead of the replay.
      unseen.addAll(players);
      return Optional.empty();
    }
    Set<UUID> next = ratings.formsAfter(lastPlayer, PLAYERS_PER_STEP).keySet();
    lastPlayer = next.stream().reduce(lastPlayer, (earlier, later) -> later);
    done += next.size();
    players.addAll(next);
    if (next.isEmpty()) {
      unseen.stream().limit(PLAYERS_PER_STEP).forEach(players::add);
    }
    settle(players);
    unseen.removeAll(players);
    return next.isEmpty() && unseen.isEmpty() ? Optional.of(outcome()) : Optional.empty();
  }

  private void settle(Set<UUID> players) {
    Map<UUID, Form> stored = ratings.forms(players);
    Map<UUID, Form> corrected = new HashMap<>();
    for (UUID player : players) {
      Form was = stored.getOrDefault(player, rules.newcomer());
      Form rebuilt = replay.formOf(player);
      if (!rebuilt.equals(was)) {
        corrected.put(player, rebuilt);
        differences.putIfAbsent(
            player, new Difference(player, was.rating().value(), rebuilt.rating().value()));
      }
    }
    if (apply) {
      ratings.saveAll(corrected);
    }
  }

  private Outcome outcome() {
    return new Outcome(
        replay.players().size(),
        differences.size(),
        differences.values().stream()
            .sorted(
                Comparator.<Difference>comparingDouble(it -> Math.abs(it.stored() - it.rebuilt()))
                    .reversed())
            .limit(DIFFERENCES_SHOWN)
            .toList());
  }
}
