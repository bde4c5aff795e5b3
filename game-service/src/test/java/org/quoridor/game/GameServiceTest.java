package org.quoridor.game;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.ResourceArg;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.Event.GameProposed;
import org.quoridor.contracts.SetupKey;
import org.quoridor.contracts.Source;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.PlainGame;
import org.quoridor.game.play.DeadlineSweeper;
import org.quoridor.game.play.GameUpdater;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Events;
import org.quoridor.testing.PostgresTestResource;
import org.quoridor.testing.SteppedJobs;
import org.quoridor.testing.StubServices;
import org.quoridor.testing.TestClock;
import org.quoridor.testing.TestSql;
import org.quoridor.testing.User;

/** What the tests of this service share. */
@QuarkusTestResource(
    value = PostgresTestResource.class,
    initArgs = @ResourceArg(name = "service", value = "game"))
public abstract class GameServiceTest {
  /** After these the first player is a step from the goal, on their turn. */
  protected static final String ONE_FROM_THE_GOAL = "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3";

  @Inject protected StubServices otherServices;
  @Inject protected TestClock clock;
  @Inject protected Events events;
  @Inject protected SteppedJobs jobs;
  @Inject protected TestSql sql;
  @Inject protected PlayClock playClock;
  @Inject protected DeadlineSweeper sweeper;
  @Inject GameUpdater updater;

  /** Lets time pass with the server up all along; a bare jump of the clock would be an outage. */
  protected void pass(Duration time) {
    // Keeps out the background heartbeat, which would see a clock that is behind the stored one.
    synchronized (playClock) {
      playClock.beat();
      sql.run(
          "update heartbeat set beat_at = beat_at + ?::interval, play_time = play_time +"
              + " ?::interval",
          time.toString(),
          time.toString());
      playClock.beat();
      clock.advance(time);
    }
  }

  /** The same, and then lets every flag fall that is due. */
  protected void passAndJudge(Duration time) {
    pass(time);
    sweeper.sweep(playClock.beat());
    sweeper.sweepDaily(playClock.beat());
  }

  protected GameProposed proposal(SetupKey setup, List<User> players) {
    return new GameProposed(
        UUID.randomUUID(),
        Source.QUEUE,
        setup,
        setup.equals(SetupKey.STANDARD),
        players.stream().map(User::player).toList(),
        clock.now(),
        ClockSpec.DEFAULT,
        null,
        null,
        false,
        null);
  }

  protected SeatedGame queueGame(SetupKey setup, List<User> players) {
    GameProposed proposal = proposal(setup, players);
    events.deliver(proposal);
    return SeatedGame.of(proposal.gameId().toString(), players);
  }

  protected SeatedGame ratedGame() {
    return queueGame(SetupKey.STANDARD, players(2));
  }

  protected List<User> players(int count) {
    return Stream.generate(otherServices::player).limit(count).toList();
  }

  /** A full table of guests. The choices are JSON fields, each followed by a comma. */
  protected SeatedGame table(int size, String choices) {
    List<User> players = Stream.generate(otherServices::guest).limit(size).toList();
    Answer table =
        players
            .get(0)
            .http()
            .post("/games", "{%s 'opponent': 'friend', 'players': %d}".formatted(choices, size))
            .is(201);
    players.forEach(
        player -> player.http().post("/tables/" + table.text("/code") + "/join").is(200));
    return SeatedGame.of(table.text("/id"), players);
  }

  /** A game that one new player starts alone. */
  protected SeatedGame solo(String request) {
    User player = otherServices.player();
    return SeatedGame.of(
        player.http().post("/games", request).is(201).text("/id"), List.of(player));
  }

  /**
   * An untimed game on one device in which the pawns have stepped to and fro. One write stores all
   * its moves.
   */
  protected SeatedGame shuffledFor(int plies) {
    SeatedGame game = solo("{'opponent': 'local', 'clock': null}");
    updater.update(
        game.id(),
        playClock.now(),
        start -> {
          PlainGame plain = new PlainGame(start, playClock.now()).play("e2");
          IntStream.range(1, plies)
              .forEach(ply -> plain.play(List.of("e2", "d9", "d2", "e9").get(ply % 4)));
          return plain.lastChange();
        });
    return game;
  }

  protected List<GameEnded> endings(SeatedGame game) {
    return events.sentTo("rating", GameEnded.class, event -> event.gameId().equals(game.id()));
  }

  protected GameProposed dailyProposal(Source source, List<User> players) {
    return new GameProposed(
        UUID.randomUUID(),
        source,
        SetupKey.STANDARD,
        true,
        players.stream().map(User::player).toList(),
        clock.now(),
        ClockSpec.daily(3),
        null,
        source == Source.TOURNAMENT ? UUID.randomUUID() : null,
        false,
        null);
  }

  /** A rated game with three days for each move. */
  protected SeatedGame dailyGame(List<User> players) {
    GameProposed proposal = dailyProposal(Source.QUEUE, players);
    events.deliver(proposal);
    return SeatedGame.of(proposal.gameId().toString(), players);
  }
}
