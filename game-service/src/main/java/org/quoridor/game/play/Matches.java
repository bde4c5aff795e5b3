package org.quoridor.game.play;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.events.Event.GameStarted;
import org.quoridor.common.events.Event.MatchProposed;
import org.quoridor.common.events.Event.MatchRefused;
import org.quoridor.common.events.Outbox;
import org.quoridor.common.events.Traces;
import org.quoridor.common.players.Player;
import org.quoridor.common.players.PlayerDirectory;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Terms;
import org.quoridor.engine.game.TimeControl;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.store.GameStore;
import org.quoridor.game.store.Kind;
import org.quoridor.game.store.Origin;
import org.quoridor.game.store.Participants;
import org.quoridor.game.store.Seat;
import org.quoridor.game.store.Setups;
import org.quoridor.game.store.StoredGame;

/** Answers each of matchmaking's proposals once: with a game, or with a refusal. */
@Singleton
public class Matches {
  /** The players of an older proposal may no longer be there. */
  private static final Duration FRESH_FOR = Duration.ofSeconds(10);

  /** Allows for the difference between two replicas' clocks. */
  private static final Duration MARGIN = Duration.ofSeconds(1);

  /**
   * After its freshness a proposal is refused anyway, so its refusal need not be remembered long.
   */
  private static final Duration REFUSAL_KEPT_FOR = Duration.ofHours(1);

  private final Random lots = new SecureRandom();
  private final GameStore store;
  private final Participants participants;
  private final PlayerDirectory players;
  private final Outbox outbox;
  private final Sql sql;
  private final ServerClock clock;
  private final PlayClock playClock;

  Matches(
      GameStore store,
      Participants participants,
      PlayerDirectory players,
      Outbox outbox,
      Sql sql,
      ServerClock clock,
      PlayClock playClock) {
    this.store = store;
    this.participants = participants;
    this.players = players;
    this.outbox = outbox;
    this.sql = sql;
    this.clock = clock;
    this.playClock = playClock;
  }

  /** What has come of a proposal. */
  public enum Fate {
    STARTED,
    /** No game has come of it, and none can any more. */
    LAPSED,
    OPEN
  }

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(Duration.ofMinutes(1), "old-refusals", this::forgetRefusals);
  }

  void forgetRefusals() {
    sql.run(
        "delete from refused_matches where id in (select id from refused_matches where refused_at <"
            + " ? limit 20000)",
        clock.now().minus(REFUSAL_KEPT_FOR));
  }

  /**
   * The fate of a proposal that was made no later than the time, whether or not it has come here.
   */
  @Transactional
  public Fate fateOf(UUID id, Instant proposedBy) {
    sql.lock("match " + id);
    if (sql.exists("select from games where id = ?", id)) {
      return Fate.STARTED;
    }
    return clock.now().isAfter(proposedBy.plus(FRESH_FOR).plus(MARGIN)) ? Fate.LAPSED : Fate.OPEN;
  }

  void on(@Observes MatchProposed proposal) {
    UUID id = proposal.gameId();
    sql.lock("match " + id);
    if (sql.exists(
        "select from games where id = ? union all select from refused_matches where id = ?",
        id,
        id)) {
      return;
    }
    proposal.players().forEach(players::remember);
    List<UUID> unavailable =
        proposal.players().stream().map(Player::id).filter(this::unavailable).toList();
    if (unavailable.isEmpty() && !clock.now().isAfter(proposal.proposedAt().plus(FRESH_FOR))) {
      store.insert(game(proposal));
      outbox.publish(new GameStarted(id));
    } else {
      sql.run("insert into refused_matches values (?, ?)", id, clock.now());
      outbox.publish(new MatchRefused(id, unavailable));
    }
  }

  private boolean unavailable(UUID player) {
    return participants.queueGameOf(player).isPresent()
        || players.stored(player).status() != Player.Status.ACTIVE;
  }

  private StoredGame game(MatchProposed proposal) {
    List<Seat> seats =
        new ArrayList<>(proposal.players().stream().map(it -> Seat.of(it.id())).toList());
    Collections.shuffle(seats, lots);
    Terms terms = new Terms(Position.start(Setups.of(proposal.setup())), TimeControl.DEFAULT, true);
    Instant now = playClock.shown();
    return StoredGame.create(
        new Origin(
            proposal.gameId(),
            Kind.QUEUE,
            proposal.rated(),
            null,
            null,
            clock.now(),
            Traces.current()),
        seats,
        Game.waiting(terms, now).start(now));
  }
}
