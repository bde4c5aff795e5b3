package org.quoridor.game.play;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.Player;
import org.quoridor.game.GameError;
import org.quoridor.game.clock.PendingMoves;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.Decision;
import org.quoridor.game.domain.EndingRules;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.LastSeen;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.LastSeenRepository;
import org.quoridor.game.store.OnlineRepository;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.game.store.PresenceRepository;
import org.quoridor.platform.auth.PlayerRepository;

/** Ends games by resignation, abort, claim, ban or erasure. */
@Singleton
public class GameFinisher {
  private final GameUpdater updater;
  private final PlayClock clock;
  private final PresenceRepository presence;
  private final PendingMoves pending;
  private final GameRepository games;
  private final OnlineRepository online;
  private final LastSeenRepository lastSeen;

  GameFinisher(
      GameUpdater updater,
      PlayClock clock,
      PresenceRepository presence,
      PendingMoves pending,
      GameRepository games,
      OnlineRepository online,
      LastSeenRepository lastSeen) {
    this.updater = updater;
    this.clock = clock;
    this.presence = presence;
    this.pending = pending;
    this.games = games;
    this.online = online;
    this.lastSeen = lastSeen;
  }

  GameState resign(UUID id, UUID player) {
    return apply(id, (game, now) -> EndingRules.resign(game, player, now));
  }

  GameState abort(UUID id, UUID player) {
    PresenceSnapshot seen = presence.current(id);
    Set<UUID> connected = new HashSet<>(seen.present());
    connected.addAll(seen.leftAt().keySet());
    List<UUID> players = games.load(id).players();
    online.statesOf(players).stream()
        .filter(OnlineRepository.State::online)
        .forEach(state -> connected.add(state.player()));
    Map<UUID, LastSeen> sightings = lastSeen.of(players, clock.now());
    return apply(
        id,
        (game, now) ->
            EndingRules.abortAgainstAbsent(game, player, sightings, now)
                .orElseGet(() -> EndingRules.abort(game, player, connected, now)));
  }

  /** Only the game's players may ask, since a player can hide their presence from others. */
  List<Integer> absentSeats(UUID id, UUID player) {
    GameState game = games.load(id);
    if (game.seatsOf(player).isEmpty()) {
      throw GameError.NOT_SEATED.error();
    }
    PlayTime now = clock.now();
    return EndingRules.absentSeats(game, lastSeen.of(game.players(), now), now);
  }

  public GameState leaveTable(UUID id, UUID player) {
    return apply(id, (game, now) -> EndingRules.leaveTable(game, player, now));
  }

  GameState claim(UUID id, UUID player) {
    pending.awaitDecided(id, clock.now());
    PresenceSnapshot seen = presence.current(id);
    return apply(id, (game, now) -> EndingRules.claim(game, player, seen, now));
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
