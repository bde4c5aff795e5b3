package org.quoridor.matchmaking.tournament;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.matchmaking.match.KnownRatingRepository;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.matchmaking.tournament.format.BergerTables;
import org.quoridor.matchmaking.tournament.store.EntryEntity;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.EntryStatus;
import org.quoridor.matchmaking.tournament.store.PairingRepository;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentRepository;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;
import org.quoridor.matchmaking.tournament.view.Tournament;
import org.quoridor.matchmaking.tournament.view.TournamentAnnouncer;
import org.quoridor.matchmaking.tournament.view.TournamentNotifier;
import org.quoridor.matchmaking.tournament.view.TournamentViews;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.auth.PreferenceRepository;
import org.quoridor.platform.db.ServerClock;

/** What players do to tournaments. */
@Singleton
@Transactional
class TournamentService {
  static final int MAX_JOINED = 30;
  static final int MAX_PLAYERS = 4_000;

  private final TournamentRepository tournaments;
  private final EntryRepository entries;
  private final PairingRepository pairings;
  private final TournamentNotifier notifier;
  private final TournamentViews views;
  private final PreferenceRepository preferences;
  private final ServerClock clock;
  private final Sightings sightings;
  private final KnownRatingRepository ratings;
  private final TournamentAnnouncer announcer;

  TournamentService(
      TournamentRepository tournaments,
      EntryRepository entries,
      PairingRepository pairings,
      TournamentNotifier notifier,
      TournamentViews views,
      PreferenceRepository preferences,
      ServerClock clock,
      Sightings sightings,
      KnownRatingRepository ratings,
      TournamentAnnouncer announcer) {
    this.announcer = announcer;
    this.tournaments = tournaments;
    this.entries = entries;
    this.pairings = pairings;
    this.notifier = notifier;
    this.views = views;
    this.preferences = preferences;
    this.clock = clock;
    this.sightings = sightings;
    this.ratings = ratings;
  }

  /** Enters the player, or brings back one who was paused or has withdrawn. */
  Tournament join(Player player, String id) {
    TournamentEntity tournament = tournaments.lock(id);
    tournament.checkNotOver(MatchmakingError.TOURNAMENT_CLOSED);
    Optional<EntryEntity> earlier = entries.of(tournament.id, player.id());
    if (earlier.filter(entry -> entry.status == EntryStatus.REMOVED).isPresent()) {
      throw CommonError.FORBIDDEN.because("The organiser has removed you from this tournament.");
    }
    activate(tournament, player, earlier);
    return views.tournament(tournament, EntryStatus.ACTIVE);
  }

  /**
   * Like {@link #join}, on an admin's word, for a locked tournament. A refusal changes nothing, so
   * the transaction can go on.
   */
  @Transactional(dontRollbackOn = ApiException.class)
  void admit(TournamentEntity tournament, Player player) {
    activate(tournament, player, entries.of(tournament.id, player.id()));
  }

  private void activate(TournamentEntity tournament, Player player, Optional<EntryEntity> earlier) {
    EntryEntity entry = earlier.orElseGet(() -> enter(tournament, player));
    if (entry.status != EntryStatus.ACTIVE
        && tournament.terms.roundRobin()
        && !tournament.takesNewPlayers()) {
      throw MatchmakingError.TOURNAMENT_CLOSED.because(
          "You have left this round robin, and cannot come back.");
    }
    if (entry.status == EntryStatus.REMOVED) {
      checkRoom(tournament);
      tournament.players++;
      tournament.requestStep();
    }
    if (earlier.isEmpty() || entry.status != EntryStatus.ACTIVE) {
      entry.status = EntryStatus.ACTIVE;
      entry.freeAt = clock.now();
      notifier.tell(tournament, List.of(player.id()), entry.status);
    }
  }

  private static void checkRoom(TournamentEntity tournament) {
    int room = tournament.terms.roundRobin() ? BergerTables.MAX_PLAYERS : MAX_PLAYERS;
    if (tournament.players >= room) {
      throw MatchmakingError.TOURNAMENT_CLOSED.because(
          "The tournament is full, with %d players.".formatted(room));
    }
  }

  private EntryEntity enter(TournamentEntity tournament, Player player) {
    if (!tournament.takesNewPlayers()) {
      throw MatchmakingError.TOURNAMENT_CLOSED.because(
          (tournament.terms.roundRobin()
                  ? "The round robin has started"
                  : "Half the rounds have been played")
              + ", so it is too late to join.");
    }
    TournamentTerms terms = tournament.terms;
    checkRoom(tournament);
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
      throw MatchmakingError.TOO_MANY_TOURNAMENTS
          .because(
              "You are in "
                  + MAX_JOINED
                  + " tournaments that are not over: withdraw from one first.")
          .retryAfter(Duration.ofMinutes(10));
    }
    EntryEntity entry =
        EntryEntity.create(
            tournament.id,
            player.id(),
            ratings.of(
                player.id(),
                RatingCategory.shownIn(terms.setup(), Pace.of(terms.clock()), terms.rated())),
            clock.now());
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
      tournament.requestStep();
    } else {
      entries.delete(entry);
      tournament.players--;
    }
    notifier.tell(tournament, List.of(player.id()), stays ? entry.status : null);
    announcer.left(tournament, player.id());
    return views.tournament(tournament, stays ? entry.status : null);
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
}
