package org.quoridor.game.play;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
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
class Matches {
  /** The players of an older proposal may no longer be there. */
  private static final Duration FRESH_FOR = Duration.ofSeconds(10);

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
      sql.run("insert into refused_matches values (?)", id);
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
