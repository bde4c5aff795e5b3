package org.quoridor.matchmaking.tournament;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.matchmaking.match.OpponentRepository;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.matchmaking.tournament.director.Scorekeeper;
import org.quoridor.matchmaking.tournament.store.EarlyEnd;
import org.quoridor.matchmaking.tournament.store.EntryEntity;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.EntryStatus;
import org.quoridor.matchmaking.tournament.store.PairingRepository;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentRepository;
import org.quoridor.matchmaking.tournament.store.TournamentStatus;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;
import org.quoridor.matchmaking.tournament.view.Tournament;
import org.quoridor.matchmaking.tournament.view.TournamentNotifier;
import org.quoridor.matchmaking.tournament.view.TournamentViews;
import org.quoridor.platform.admin.AuditRepository;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.ErrorCode;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.auth.PreferenceRepository;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.ServerClock;

/** What organisers and players do to tournaments. */
@Singleton
@Transactional
class TournamentService {
  static final int MAX_OPEN_PER_PLAYER = 10;
  static final int MAX_JOINED = 30;
  static final int MAX_PLAYERS = 4_000;

  private final TournamentRepository tournaments;
  private final EntryRepository entries;
  private final PairingRepository pairings;
  private final Scorekeeper scorekeeper;
  private final TournamentNotifier notifier;
  private final TournamentViews views;
  private final OpponentRepository opponents;
  private final PlayerRepository players;
  private final PreferenceRepository preferences;
  private final AuditRepository audit;
  private final ServerClock clock;
  private final AdvisoryLocks locks;
  private final Sightings sightings;

  TournamentService(
      TournamentRepository tournaments,
      EntryRepository entries,
      PairingRepository pairings,
      Scorekeeper scorekeeper,
      TournamentNotifier notifier,
      TournamentViews views,
      OpponentRepository opponents,
      PlayerRepository players,
      PreferenceRepository preferences,
      AuditRepository audit,
      ServerClock clock,
      AdvisoryLocks locks,
      Sightings sightings) {
    this.tournaments = tournaments;
    this.entries = entries;
    this.pairings = pairings;
    this.scorekeeper = scorekeeper;
    this.notifier = notifier;
    this.views = views;
    this.opponents = opponents;
    this.players = players;
    this.preferences = preferences;
    this.audit = audit;
    this.clock = clock;
    this.locks = locks;
    this.sightings = sightings;
  }

  Tournament create(Player organiser, TournamentTerms terms, Instant startsAt) {
    players.catchUp(organiser);
    locks.lock("tournaments of " + organiser.id());
    if (!organiser.admin() && tournaments.countOpenOf(organiser.id()) >= MAX_OPEN_PER_PLAYER) {
      throw tooMany(
          "You organise "
              + MAX_OPEN_PER_PLAYER
              + " tournaments that are not over: cancel one first.");
    }
    TournamentEntity tournament = TournamentEntity.create(terms, startsAt);
    tournament.organiserId = organiser.id();
    tournaments.persist(tournament);
    notifier.tell(tournament, List.of(organiser.id()), null);
    return views.tournament(tournament, null);
  }

  /** Enters the player, or brings back one who was paused or has withdrawn. */
  Tournament join(Player player, String id) {
    TournamentEntity tournament = tournaments.lock(id);
    checkNotOver(tournament, MatchmakingError.TOURNAMENT_CLOSED);
    Optional<EntryEntity> earlier = entries.of(tournament.id, player.id());
    EntryEntity entry = earlier.orElseGet(() -> enter(tournament, player));
    if (entry.status == EntryStatus.REMOVED) {
      throw CommonError.FORBIDDEN.because("The organiser has removed you from this tournament.");
    }
    if (earlier.isEmpty() || entry.status != EntryStatus.ACTIVE) {
      entry.status = EntryStatus.ACTIVE;
      entry.freeAt = clock.now();
      notifier.tell(tournament, List.of(player.id()), entry.status);
    }
    return views.tournament(tournament, entry.status);
  }

  private EntryEntity enter(TournamentEntity tournament, Player player) {
    if (!tournament.takesNewPlayers()) {
      throw MatchmakingError.TOURNAMENT_CLOSED.because(
          "Half the rounds have been played, so it is too late to join.");
    }
    if (tournament.players >= MAX_PLAYERS) {
      throw MatchmakingError.TOURNAMENT_CLOSED.because(
          "The tournament is full, with %d players.".formatted(MAX_PLAYERS));
    }
    if (player.bot() && !tournament.terms.bots()) {
      throw CommonError.FORBIDDEN
          .because("This tournament does not admit bots.")
          .with("rule", "bot");
    }
    if (tournament.terms.rated() && player.guest()) {
      throw MatchmakingError.NOT_RATABLE.because("Guests play in unrated tournaments.");
    }
    if (tournament.organiserId != null
        && preferences.of(tournament.organiserId).blocked().contains(player.id())) {
      throw CommonError.FORBIDDEN.because("The organiser has blocked you.");
    }
    if (entries.countOpen(player.id()) >= MAX_JOINED) {
      throw tooMany(
          "You are in " + MAX_JOINED + " tournaments that are not over: withdraw from one first.");
    }
    EntryEntity entry =
        EntryEntity.create(
            tournament.id, player.id(), opponents.of(player.id()).rating(), clock.now());
    entries.persist(entry);
    tournament.players++;
    return entry;
  }

  /**
   * A player who has had a pairing keeps their place in the standings. A game in progress goes on.
   */
  Tournament withdraw(Player player, String id) {
    TournamentEntity tournament = tournaments.lock(id);
    EntryEntity entry = entries.of(tournament.id, player.id()).orElse(null);
    if (entry == null
        || tournament.over
        || entry.status == EntryStatus.WITHDRAWN
        || entry.status == EntryStatus.REMOVED) {
      return views.tournament(tournament, entry == null ? null : entry.status);
    }
    boolean stays = pairings.everPaired(tournament, entry);
    if (stays) {
      entry.status = EntryStatus.WITHDRAWN;
    } else {
      entries.delete(entry);
      tournament.players--;
    }
    notifier.tell(tournament, List.of(player.id()), stays ? entry.status : null);
    return views.tournament(tournament, stays ? entry.status : null);
  }

  /** Moves the start to now. It starts at the director's next step outside an outage. */
  void startNow(Player caller, String id) {
    TournamentEntity tournament = lockAsOrganiser(caller, id);
    checkNotOver(tournament, CommonError.WRONG_STATE);
    if (tournament.startsAt.isAfter(clock.now())) {
      if (!tournament.terms.arena() && entries.free(tournament.id).size() < 2) {
        throw CommonError.WRONG_STATE
            .because("A Swiss needs two players to start.")
            .with("rule", "players");
      }
      tournament.startsAt = clock.now();
      tournament.version++;
      auditIfAdmin(caller, tournament, "start_tournament", List.of());
    }
  }

  /** Games in progress go on, and count for nothing in it. */
  void cancel(Player caller, String id) {
    TournamentEntity tournament = lockAsOrganiser(caller, id);
    if (tournament.status != TournamentStatus.CANCELLED) {
      checkNotOver(tournament, CommonError.WRONG_STATE);
      scorekeeper.end(tournament, TournamentStatus.CANCELLED, EarlyEnd.CALLED_OFF, clock.now());
      auditIfAdmin(caller, tournament, "cancel_tournament", List.of());
    }
  }

  /** Their opponents keep their points. */
  void remove(Player caller, String id, String name) {
    TournamentEntity tournament = lockAsOrganiser(caller, id);
    checkNotOver(tournament, CommonError.WRONG_STATE);
    EntryEntity entry =
        players
            .named(name)
            .flatMap(player -> entries.of(tournament.id, player.id()))
            .orElseThrow(
                () -> CommonError.NOT_FOUND.because("No player of this tournament has this name."));
    if (entry.status != EntryStatus.REMOVED) {
      tournament.players -= entry.inStandings() ? 1 : 0;
      entry.status = EntryStatus.REMOVED;
      notifier.tell(tournament, List.of(entry.playerId), entry.status);
      auditIfAdmin(caller, tournament, "remove_from_tournament", List.of(entry.playerId));
    }
  }

  Tournament read(String id, @Nullable UUID player) {
    TournamentEntity tournament = tournaments.get(id);
    EntryStatus entry =
        Optional.ofNullable(player)
            .flatMap(it -> entries.of(tournament.id, it))
            .map(it -> it.status)
            .orElse(null);
    if (player != null && entry == EntryStatus.ACTIVE && !tournament.over) {
      // A player whose stream has closed stays present by reading the tournament.
      sightings.see(player);
    }
    return views.tournament(tournament, entry);
  }

  private TournamentEntity lockAsOrganiser(Player caller, String id) {
    TournamentEntity tournament = tournaments.lock(id);
    if (!caller.admin() && !caller.id().equals(tournament.organiserId)) {
      throw CommonError.FORBIDDEN.because("Only the organiser or an admin can do this.");
    }
    return tournament;
  }

  private void auditIfAdmin(
      Player caller, TournamentEntity tournament, String action, List<UUID> concerned) {
    if (!caller.id().equals(tournament.organiserId)) {
      audit.record(
          action,
          tournament.id,
          tournament.terms.name(),
          Stream.concat(concerned.stream(), Stream.ofNullable(tournament.organiserId)).toList());
    }
  }

  private static void checkNotOver(TournamentEntity tournament, ErrorCode error) {
    if (tournament.over) {
      throw error.because(
          tournament.status == TournamentStatus.FINISHED
              ? "The tournament has finished."
              : "The tournament was cancelled.");
    }
  }

  private static ApiException tooMany(String message) {
    return MatchmakingError.TOO_MANY_TOURNAMENTS
        .because(message)
        .retryAfter(Duration.ofMinutes(10));
  }
}
