package org.quoridor.matchmaking.tournament.view;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.UUID;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.Standings;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;

/** Shares a tournament's standings among its readers. They are read once for each version. */
@Singleton
class StandingsCache {
  private static final int MAX_ROWS = 50_000;

  private final Cache<UUID, Standings> cache =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(MAX_ROWS)
          .weigher((UUID id, Standings standings) -> standings.rows().size() + 1)
          .expireAfterAccess(Duration.ofMinutes(10))
          .build();
  private final EntryRepository entries;

  StandingsCache(EntryRepository entries) {
    this.entries = entries;
  }

  /** Call it only with a version that is committed. */
  Standings of(TournamentEntity tournament) {
    return cache
        .asMap()
        .compute(
            tournament.id,
            (id, cached) ->
                cached != null && cached.version() >= tournament.version
                    ? cached
                    : Standings.of(tournament.version, entries.standings(id)));
  }
}
