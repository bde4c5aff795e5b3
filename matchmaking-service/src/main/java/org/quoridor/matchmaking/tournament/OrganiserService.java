package org.quoridor.matchmaking.tournament;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.matchmaking.tournament.director.Scorekeeper;
import org.quoridor.matchmaking.tournament.store.EarlyEnd;
import org.quoridor.matchmaking.tournament.store.EntryEntity;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.EntryStatus;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentRepository;
import org.quoridor.matchmaking.tournament.store.TournamentStatus;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;
import org.quoridor.matchmaking.tournament.view.Tournament;
import org.quoridor.matchmaking.tournament.view.TournamentAnnouncer;
import org.quoridor.matchmaking.tournament.view.TournamentEditRequest;
import org.quoridor.matchmaking.tournament.view.TournamentNotifier;
import org.quoridor.matchmaking.tournament.view.TournamentViews;
import org.quoridor.platform.admin.AuditRepository;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.NameList;
import org.quoridor.platform.auth.LookAlikes;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.site.SiteRepository;

/** What organisers and the staff do to tournaments. */
@Singleton
@Transactional
class OrganiserService {
  static final int MAX_OPEN_PER_PLAYER = 10;

  private final TournamentRepository tournaments;
  private final EntryRepository entries;
  private final Scorekeeper scorekeeper;
  private final TournamentNotifier notifier;
  private final TournamentViews views;
  private final PlayerRepository players;
  private final AuditRepository audit;
  private final ServerClock clock;
  private final AdvisoryLocks locks;
  private final TournamentAnnouncer announcer;
  private final SiteRepository site;
  private final TournamentService joins;

  OrganiserService(
      TournamentRepository tournaments,
      EntryRepository entries,
      Scorekeeper scorekeeper,
      TournamentNotifier notifier,
      TournamentViews views,
      PlayerRepository players,
      AuditRepository audit,
      ServerClock clock,
      AdvisoryLocks locks,
      TournamentAnnouncer announcer,
      SiteRepository site,
      TournamentService joins) {
    this.site = site;
    this.joins = joins;
    this.tournaments = tournaments;
    this.entries = entries;
    this.scorekeeper = scorekeeper;
    this.notifier = notifier;
    this.views = views;
    this.players = players;
    this.audit = audit;
    this.clock = clock;
    this.locks = locks;
    this.announcer = announcer;
  }

  Tournament create(Player organiser, TournamentTerms terms, Instant startsAt) {
    checkName(terms.name());
    players.catchUp(organiser);
    locks.lock("tournaments of " + organiser.id());
    if (!organiser.staff() && tournaments.countOpenOf(organiser.id()) >= MAX_OPEN_PER_PLAYER) {
      throw MatchmakingError.TOO_MANY_TOURNAMENTS
          .because(
              "You organise "
                  + MAX_OPEN_PER_PLAYER
                  + " tournaments that are not over: cancel one first.")
          .retryAfter(Duration.ofMinutes(10));
    }
    TournamentEntity tournament = TournamentEntity.create(terms, startsAt, clock.now());
    tournament.organiserId = organiser.id();
    tournaments.persist(tournament);
    notifier.tell(tournament, List.of(organiser.id()), null);
    return views.tournament(tournament, null);
  }

  /** Moves the start to now. It starts at the director's next step outside an outage. */
  void startNow(Player caller, String id) {
    TournamentEntity tournament = lockAsOrganiser(caller, id);
    tournament.checkNotOver(CommonError.WRONG_STATE);
    if (tournament.startsAt.isAfter(clock.now())) {
      if (entries.free(tournament.id).size() < tournament.terms.minPlayers()) {
        throw CommonError.WRONG_STATE
            .because("It needs " + tournament.terms.minPlayers() + " players to start.")
            .with("rule", "players")
            .with("limit", tournament.terms.minPlayers());
      }
      tournament.moveStart(clock.now(), clock.now());
      auditIfStaff(caller, tournament, "start_tournament", List.of());
    }
  }

  /**
   * Lets the next round start at the director's next step outside an outage. The first round starts
   * the tournament.
   */
  void startNextRound(Player caller, String id) {
    TournamentEntity tournament = lockAsOrganiser(caller, id);
    tournament.checkNotOver(CommonError.WRONG_STATE);
    if (!tournament.terms.manualRounds()) {
      throw CommonError.WRONG_STATE.because("This tournament's rounds start by themselves.");
    }
    if (tournament.status == TournamentStatus.CREATED) {
      startNow(caller, id);
    } else if (tournament.heldSince != null) {
      tournament.releaseRound(clock.now());
      auditIfStaff(caller, tournament, "start_round", List.of());
    } else if (tournament.inRound()) {
      throw CommonError.WRONG_STATE.because(
          "Round " + tournament.round + " is still being played.");
    }
  }

  void edit(Player caller, String id, TournamentEditRequest request) {
    TournamentEntity tournament = lockAsOrganiser(caller, id);
    if (!caller.staff()) {
      tournament.checkNotOver(CommonError.WRONG_STATE);
    }
    TournamentTerms terms = request.applyTo(tournament.terms);
    if (!terms.name().equals(tournament.terms.name())) {
      checkName(terms.name());
    }
    Optional<Instant> start =
        request.start(clock.now()).filter(at -> !at.equals(tournament.startsAt));
    if (start.isPresent() && tournament.status != TournamentStatus.CREATED) {
      throw CommonError.WRONG_STATE.because(
          "The tournament has started, so \"startsAt\" cannot change.");
    }
    if (start.isPresent() || !terms.equals(tournament.terms)) {
      tournament.terms = terms;
      start.ifPresent(
          at -> {
            tournament.moveStart(at, clock.now());
            announcer.withdrawReminder(tournament);
          });
      tournament.version++;
      if (!tournament.over) {
        notifier.tellAll(tournament);
      }
      auditIfStaff(caller, tournament, "edit_tournament", List.of());
    }
  }

  /** Games in progress go on, and count for nothing in it. */
  void cancel(Player caller, String id) {
    TournamentEntity tournament = lockAsOrganiser(caller, id);
    if (tournament.status != TournamentStatus.CANCELLED) {
      tournament.checkNotOver(CommonError.WRONG_STATE);
      if (!caller.id().equals(tournament.organiserId)) {
        tournament.withdrawFromLists();
      }
      scorekeeper.end(tournament, TournamentStatus.CANCELLED, EarlyEnd.CALLED_OFF, clock.now());
      auditIfStaff(caller, tournament, "cancel_tournament", List.of());
    }
  }

  /** Their opponents keep their points, except as for any leaver of a round robin. */
  void remove(Player caller, String id, String name) {
    TournamentEntity tournament = lockAsOrganiser(caller, id);
    tournament.checkNotOver(CommonError.WRONG_STATE);
    EntryEntity entry =
        players
            .named(name)
            .flatMap(player -> entries.of(tournament.id, player.id()))
            .orElseThrow(
                () -> CommonError.NOT_FOUND.because("No player of this tournament has this name."));
    if (entry.status != EntryStatus.REMOVED) {
      tournament.players -= entry.inStandings() ? 1 : 0;
      entry.status = EntryStatus.REMOVED;
      tournament.requestStep();
      notifier.tell(tournament, List.of(entry.playerId), entry.status);
      announcer.left(tournament, entry.playerId);
      auditIfStaff(caller, tournament, "remove_from_tournament", List.of(entry.playerId));
    }
  }

  /** Enters all the players, or none. One who was removed is let back in. */
  void enter(String id, NameList names) {
    TournamentEntity tournament = tournaments.lock(id);
    tournament.checkNotOver(MatchmakingError.TOURNAMENT_CLOSED);
    List<UUID> entered =
        names.mapAll(
            line -> {
              Player player =
                  players
                      .named(line.name())
                      .orElseThrow(
                          () ->
                              CommonError.NOT_FOUND
                                  .because("No player has this name.")
                                  .with("rule", "player"));
              if (player.status() == Player.Status.BANNED) {
                throw CommonError.WRONG_STATE
                    .because("This player is banned.")
                    .with("rule", "banned");
              }
              joins.admit(tournament, player);
              return player.id();
            });
    audit.record("enter_in_tournament", tournament.id, tournament.terms.name(), entered);
  }

  private void checkName(String name) {
    List<String> words = site.current().forbiddenWords();
    if (!words.isEmpty()
        && Stream.of(name.split(" ")).anyMatch(part -> LookAlikes.containsAny(part, words))) {
      throw CommonError.BAD_REQUEST
          .because("\"name\" holds a word that this server does not allow.")
          .with("rule", "forbidden");
    }
  }

  private TournamentEntity lockAsOrganiser(Player caller, String id) {
    TournamentEntity tournament = tournaments.lock(id);
    if (!caller.staff() && !caller.id().equals(tournament.organiserId)) {
      throw CommonError.FORBIDDEN.because(
          "Only the organiser, a moderator or an admin can do this.");
    }
    return tournament;
  }

  private void auditIfStaff(
      Player caller, TournamentEntity tournament, String action, List<UUID> concerned) {
    if (!caller.id().equals(tournament.organiserId)) {
      audit.record(
          action,
          tournament.id,
          tournament.terms.name(),
          Stream.concat(concerned.stream(), Stream.ofNullable(tournament.organiserId)).toList());
    }
  }
}
