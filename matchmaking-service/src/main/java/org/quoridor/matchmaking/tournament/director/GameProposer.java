package org.quoridor.matchmaking.tournament.director;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Source;
import org.quoridor.matchmaking.tournament.format.Board;
import org.quoridor.matchmaking.tournament.store.EntryEntity;
import org.quoridor.matchmaking.tournament.store.PairingEntity;
import org.quoridor.matchmaking.tournament.store.PairingRepository;
import org.quoridor.matchmaking.tournament.store.PairingStatus;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Outbox;

/**
 * Stores a locked tournament's pairings, and asks game-service for their games in the same
 * transaction.
 */
@Singleton
class GameProposer {
  private final PairingRepository pairings;
  private final PlayerRepository players;
  private final Outbox outbox;
  private final ServerClock clock;

  GameProposer(
      PairingRepository pairings, PlayerRepository players, Outbox outbox, ServerClock clock) {
    this.pairings = pairings;
    this.players = players;
    this.outbox = outbox;
    this.clock = clock;
  }

  /** Takes the boards, the top one first, and the entries of their players. */
  void propose(TournamentEntity tournament, List<Board> boards, List<EntryEntity> entries) {
    Map<UUID, EntryEntity> byPlayer =
        entries.stream().collect(Collectors.toMap(entry -> entry.playerId, Function.identity()));
    // One query for all the accounts.
    players.getAll(byPlayer.keySet());
    // Pairings are listed newest first, so the top board is stored last.
    for (int i = boards.size() - 1; i >= 0; i--) {
      PairingEntity pairing = PairingEntity.create(tournament, boards.get(i));
      if (pairing.secondId == null) {
        pairing.walkOver(List.of(), clock.now());
      } else {
        request(tournament, pairing);
      }
      pairings.persist(pairing);
      pairing
          .players()
          .forEach(player -> Objects.requireNonNull(byPlayer.get(player)).pairingId = pairing.id);
      tournament.version++;
    }
  }

  /** Each request has a new game id, because game-service answers an id only once. */
  void request(TournamentEntity tournament, PairingEntity pairing) {
    UUID game = UUID.randomUUID();
    TournamentTerms terms = tournament.terms;
    pairing.status = PairingStatus.PROPOSED;
    pairing.gameId = game;
    pairing.retryAt = null;
    outbox.publish(
        new Event.GameProposed(
            game,
            Source.TOURNAMENT,
            terms.setup(),
            terms.rated(),
            pairing.players().stream().map(players::get).toList(),
            clock.now(),
            terms.clock(),
            null,
            tournament.id,
            terms.unlisted(),
            terms.firstMoveSeconds()));
  }
}
