package org.quoridor.matchmaking.tournament.view;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.match.StreamNotifier;
import org.quoridor.matchmaking.tournament.store.EntryEntity;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.EntryStatus;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;

/** Tells players, through their streams, of a locked tournament and their place in it. */
@Singleton
public class TournamentNotifier {
  private static final int PLAYERS_PER_EVENT = 500;

  private final EntryRepository entries;
  private final TournamentViews views;
  private final StreamNotifier streams;

  TournamentNotifier(EntryRepository entries, TournamentViews views, StreamNotifier streams) {
    this.entries = entries;
    this.views = views;
    this.streams = streams;
  }

  /** Tells its players and its organiser. */
  public void tellAll(TournamentEntity tournament) {
    List<EntryEntity> all = entries.of(tournament.id);
    all.stream()
        .collect(
            Collectors.groupingBy(
                entry -> entry.status,
                Collectors.mapping(entry -> entry.playerId, Collectors.toList())))
        .forEach(
            (status, players) -> {
              for (int from = 0; from < players.size(); from += PLAYERS_PER_EVENT) {
                tell(
                    tournament,
                    players.subList(from, Math.min(players.size(), from + PLAYERS_PER_EVENT)),
                    status);
              }
            });
    UUID organiser = tournament.organiserId;
    if (organiser != null && all.stream().noneMatch(entry -> entry.playerId.equals(organiser))) {
      tell(tournament, List.of(organiser), null);
    }
  }

  /** Raises the version, so that this message replaces any earlier one. */
  public void tell(TournamentEntity tournament, List<UUID> players, @Nullable EntryStatus entry) {
    tournament.version++;
    boolean open = !tournament.over && (entry == EntryStatus.ACTIVE || entry == EntryStatus.PAUSED);
    streams.send(
        players,
        tournament.id,
        tournament.version,
        open,
        new TournamentMessage(views.tournament(tournament, entry)));
  }

  public void warnOfWaitingOpponent(
      TournamentEntity tournament, List<UUID> players, Duration left) {
    tournament.version++;
    streams.send(
        players,
        tournament.id,
        tournament.version,
        false,
        new OpponentWaitingMessage(tournament.id.toString(), left.toMillis()));
  }
}
