package org.quoridor.rating.ledger;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingKey;
import org.quoridor.rating.leaderboard.RatingRepository;

/**
 * One attempt at a rebuild, in short steps between which games are rated as usual. It first replays
 * the ledger without a lock. Then it compares the stored ratings in batches: each step takes the
 * lock, replays any new entries, and corrects their players too. After the last step, every rating
 * matches the ledger.
 */
final class RebuildRun {
  private static final int ENTRIES_PER_STEP = 2000;
  private static final int PLAYERS_PER_STEP = 250;
  private static final int DIFFERENCES_SHOWN = 100;

  private final LedgerReplay replay;
  private final RatingRepository ratings;
  private final RatingRules rules;
  private final boolean apply;
  private final Map<RatingKey, Difference> differences = new HashMap<>();

  /** The players whose stored rating is not yet compared; null during the initial replay. */
  private @Nullable Set<UUID> unseen;

  private UUID lastPlayer = new UUID(0, 0);
  private long done;

  /** Where the initial replay ends; null before the first step. */
  private @Nullable Long horizon;

  RebuildRun(LedgerReplay replay, RatingRepository ratings, RatingRules rules, boolean apply) {
    this.replay = replay;
    this.ratings = ratings;
    this.rules = rules;
    this.apply = apply;
  }

  /** A player's rating as it was stored, and as the ledger gives it. */
  record Difference(UUID player, RatingCategory category, double stored, double rebuilt) {
    /** Earlier releases stored no category. */
    Difference {
      category = Objects.requireNonNullElse(category, RatingCategory.LIVE);
    }
  }

  /** A finished run's result. It holds ids but no usernames, so an erasure need not change it. */
  record Outcome(int players, int changed, List<Difference> largest) {}

  /** The number of ledger entries and ratings processed so far. */
  long done() {
    return done;
  }

  /** Runs one step in the caller's transaction. After a failure, discard this run. */
  Optional<Outcome> step() {
    if (horizon == null) {
      ratings.lockRatings();
      horizon = replay.newestId();
      return Optional.empty();
    }
    if (unseen == null) {
      int entries = replay.next(horizon, ENTRIES_PER_STEP).size();
      done += entries;
      if (entries < ENTRIES_PER_STEP) {
        unseen = new HashSet<>(replay.players());
      }
      return Optional.empty();
    }
    ratings.lockRatings();
    List<LedgerEntity> entries = replay.next(Long.MAX_VALUE, ENTRIES_PER_STEP);
    Set<UUID> players = new HashSet<>();
    entries.forEach(entry -> Collections.addAll(players, entry.winnerId, entry.loserId));
    if (entries.size() == ENTRIES_PER_STEP) {
      // More entries follow, so the stored ratings are ahead of the replay.
      unseen.addAll(players);
      return Optional.empty();
    }
    List<UUID> next = ratings.playersAfter(lastPlayer, PLAYERS_PER_STEP);
    lastPlayer = next.stream().reduce(lastPlayer, (earlier, later) -> later);
    done += next.size();
    players.addAll(next);
    if (next.isEmpty()) {
      unseen.stream().limit(PLAYERS_PER_STEP).forEach(players::add);
    }
    reconcile(players);
    unseen.removeAll(players);
    return next.isEmpty() && unseen.isEmpty() ? Optional.of(outcome()) : Optional.empty();
  }

  private void reconcile(Set<UUID> players) {
    Map<RatingKey, PlayerRecord> stored = ratings.records(players);
    Map<RatingKey, PlayerRecord> corrected = new HashMap<>();
    for (UUID player : players) {
      for (RatingCategory category : RatingCategory.values()) {
        RatingKey key = new RatingKey(player, category);
        PlayerRecord was = stored.getOrDefault(key, rules.newcomer());
        PlayerRecord rebuilt = replay.recordOf(key);
        if (!rebuilt.equals(was)) {
          corrected.put(key, rebuilt);
          differences.putIfAbsent(
              key,
              new Difference(player, category, was.rating().value(), rebuilt.rating().value()));
        }
      }
    }
    if (apply) {
      ratings.saveCorrections(corrected);
    }
  }

  private Outcome outcome() {
    return new Outcome(
        replay.players().size(),
        (int) differences.keySet().stream().map(RatingKey::player).distinct().count(),
        differences.values().stream()
            .sorted(
                Comparator.<Difference>comparingDouble(it -> Math.abs(it.stored() - it.rebuilt()))
                    .reversed())
            .limit(DIFFERENCES_SHOWN)
            .toList());
  }
}
