package org.quoridor.game.play;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.Player;
import org.quoridor.game.GameError;
import org.quoridor.game.clock.PendingMoves;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.Contact;
import org.quoridor.game.domain.Decision;
import org.quoridor.game.domain.EndingRules;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.presence.GamePresence;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.replicas.ReplicaChannel;

/** Ends games by resignation, abort, claim, ban or erasure. */
@Singleton
public class GameFinisher {
  private final GameUpdater updater;
  private final PlayClock clock;
  private final PendingMoves pending;
  private final GameRepository games;
  private final GamePresence presence;
  private final ReplicaChannel replicas;

  GameFinisher(
      GameUpdater updater,
      PlayClock clock,
      PendingMoves pending,
      GameRepository games,
      GamePresence presence,
      ReplicaChannel replicas) {
    this.updater = updater;
    this.clock = clock;
    this.pending = pending;
    this.games = games;
    this.presence = presence;
    this.replicas = replicas;
  }

  GameState resign(UUID id, UUID player) {
    return apply(id, (game, now) -> EndingRules.resign(game, player, now));
  }

  GameState abort(UUID id, UUID player) {
    return apply(
        id,
        (game, now) ->
            EndingRules.abortAgainstAbsent(game, player, presence.lastSeen(game, now), now)
                .orElseGet(() -> EndingRules.abort(game, player, connectedPlayers(game), now)));
  }

  private Set<UUID> connectedPlayers(GameState game) {
    return game.players().stream()
        .filter(player -> presence.contact(game.id(), player) != Contact.REQUESTS)
        .collect(Collectors.toSet());
  }

  /** Only the game's players may ask, since a player can hide their presence from others. */
  List<Integer> absentSeats(UUID id, UUID player) {
    GameState game = games.load(id);
    if (game.seatsOf(player).isEmpty()) {
      throw GameError.NOT_SEATED.error();
    }
    PlayTime now = clock.now();
    return EndingRules.absentSeats(game, presence.lastSeen(game, now), now);
  }

  public GameState leaveTable(UUID id, UUID player) {
    return apply(id, (game, now) -> EndingRules.leaveTable(game, player, now));
  }

  GameState claim(UUID id, UUID player) {
    if (replicas.anySilent()) {
      throw CommonError.UNAVAILABLE.because(
          "It is not known just now who is connected. Retry in a moment.");
    }
    pending.awaitDecided(id, clock.now());
    return apply(id, (game, now) -> EndingRules.claim(game, player, presence.of(game), now));
  }

  /** A banned or erased player forfeits every game that they are in. */
  void on(
      @Observes PlayerChanged event, PlayerRepository players, ParticipantRepository participants) {
    UUID player = event.player().id();
    Player.Status status = players.stored(player).status();
    if (status != Player.Status.ACTIVE) {
      PlayTime now = clock.now();
      participants
          .openGamesOf(player)
          .forEach(
              id ->
                  updater.updateInTransaction(
                      id, now, game -> EndingRules.remove(game, player, status, now)));
    }
  }

  private GameState apply(UUID id, BiFunction<GameState, PlayTime, Decision> rule) {
    PlayTime now = clock.now();
    return updater.update(id, now, game -> rule.apply(game, now)).game();
  }
}
