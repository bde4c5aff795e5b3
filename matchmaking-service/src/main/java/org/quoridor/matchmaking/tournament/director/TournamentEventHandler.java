package org.quoridor.matchmaking.tournament.director;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.VoidState;
import org.quoridor.matchmaking.tournament.store.EarlyEnd;
import org.quoridor.matchmaking.tournament.store.PairingRepository;
import org.quoridor.matchmaking.tournament.store.PairingStatus;
import org.quoridor.matchmaking.tournament.store.StreamUserRepository;
import org.quoridor.matchmaking.tournament.store.TournamentRepository;
import org.quoridor.matchmaking.tournament.store.TournamentStatus;
import org.quoridor.matchmaking.tournament.view.TournamentNotifier;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.ServerClock;

/**
 * Records in a pairing what became of its game. {@link TournamentDirector} takes it from there, so
 * results never wait for a tournament's lock.
 */
@Singleton
class TournamentEventHandler {
  private static final Set<String> ABSENCES = Set.of("no_show", "abandonment");

  private final TournamentRepository tournaments;
  private final PairingRepository pairings;
  private final Scorekeeper scorekeeper;
  private final StreamUserRepository streamUsers;
  private final TournamentNotifier notifier;
  private final PlayerRepository players;
  private final ServerClock clock;

  TournamentEventHandler(
      TournamentRepository tournaments,
      PairingRepository pairings,
      Scorekeeper scorekeeper,
      StreamUserRepository streamUsers,
      TournamentNotifier notifier,
      PlayerRepository players,
      ServerClock clock) {
    this.tournaments = tournaments;
    this.pairings = pairings;
    this.scorekeeper = scorekeeper;
    this.streamUsers = streamUsers;
    this.notifier = notifier;
    this.players = players;
    this.clock = clock;
  }

  void on(@Observes EventBatch batch) {
    List<Event.GameStarted> started = batch.of(Event.GameStarted.class);
    List<Event.GameEnded> ended = batch.of(Event.GameEnded.class);
    Set<UUID> paired =
        pairings.lockOfGames(
            Stream.concat(
                    started.stream().map(Event.GameStarted::gameId),
                    ended.stream().map(Event.GameEnded::gameId))
                .toList());
    started.stream().filter(game -> paired.contains(game.gameId())).forEach(this::recordStart);
    ended.stream().filter(game -> paired.contains(game.gameId())).forEach(this::recordEnd);
  }

  private void recordStart(Event.GameStarted event) {
    pairings
        .lockOfGame(event.gameId())
        .filter(pairing -> pairing.status == PairingStatus.PROPOSED)
        .ifPresent(pairing -> pairing.status = PairingStatus.PLAYING);
  }

  void on(@Observes Event.MatchRefused event) {
    pairings
        .lockOfGame(event.gameId())
        .filter(pairing -> pairing.status == PairingStatus.PROPOSED)
        .ifPresent(
            pairing -> pairing.answer(PairingStatus.REFUSED, event.unavailable(), clock.now()));
  }

  /** It may arrive before {@code GameStarted}. */
  private void recordEnd(Event.GameEnded game) {
    pairings
        .lockOfGame(game.gameId())
        .filter(pairing -> pairing.status != PairingStatus.ENDED)
        .ifPresent(
            pairing -> {
              Integer winner = game.winner();
              boolean left = winner != null && ABSENCES.contains(game.reason());
              pairing.answer(
                  PairingStatus.ENDED,
                  left
                      ? List.of(game.players().get(1 - Objects.requireNonNull(winner)))
                      : game.deserters(),
                  game.endedAt());
              pairing.winnerId = winner == null ? null : game.players().get(winner);
              pairing.forfeit = game.reason().equals("no_show");
            });
  }

  void on(@Observes Event.VoidChange event) {
    pairings
        .lockOfGame(event.gameId())
        .filter(
            pairing ->
                event.state().isLaterThan(new VoidState(pairing.voided, pairing.restorations)))
        .ifPresent(
            pairing -> {
              pairing.voided = event.state().voided();
              pairing.restorations = event.state().restorations();
              pairing.settled = false;
            });
  }

  void on(@Observes Event.PlayerRenamed event) {
    tournaments.raiseVersionsOfOpenWith(event.player().id());
    tournaments.lockOpenOf(event.player().id()).forEach(notifier::tellAll);
  }

  /** A banned organiser's tournaments are cancelled unless they have started. */
  void on(@Observes Event.PlayerChanged event) {
    // A new account is in no tournament.
    if (event.player().version() <= 1 && event.player().status() == Player.Status.ACTIVE) {
      return;
    }
    Player player = players.stored(event.player().id());
    tournaments.markStale(player);
    if (player.status() == Player.Status.BANNED) {
      tournaments
          .lockUpcomingOf(player.id())
          .forEach(
              tournament -> {
                tournament.withdrawFromLists();
                scorekeeper.end(
                    tournament, TournamentStatus.CANCELLED, EarlyEnd.CALLED_OFF, clock.now());
              });
    } else if (player.status() == Player.Status.ERASED) {
      streamUsers.forget(player.id());
      tournaments.eraseDescriptionsOf(player.id());
      tournaments
          .lockOpenOf(player.id())
          .forEach(
              tournament -> {
                // The messages that streams replay must lose the organiser's name.
                tournament.organiserId = null;
                notifier.tellAll(tournament);
              });
    }
  }
}
