package org.quoridor.matchmaking.queue;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.ResourceArg;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.Event.GameProposed;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.Starts;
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
    initArgs = @ResourceArg(name = "service", value = "matchmaking"))
abstract class QueueServiceTest {
  static final String QUEUE_GAME = "/internal/v1/exclusive-games";

  @Inject StubServices otherServices;
  @Inject TestClock clock;
  @Inject Events events;
  @Inject Starts starts;
  @Inject SteppedJobs jobs;
  @Inject TestSql sql;
  @Inject Matchmaker matchmaker;

  @BeforeEach
  void emptyTheQueue() {
    sql.run("delete from tickets; delete from events.deliveries");
    otherServices.answer(QUEUE_GAME, "{}");
  }

  static Answer join(User user) {
    return user.http().post("/queue/tickets");
  }

  /** Joins, and returns the ticket's path. */
  static String ticket(User user) {
    return "/queue/tickets/" + join(user).is(201).text("/id");
  }

  /** The proposals so far, after a round of pairing. */
  List<GameProposed> proposals() {
    matchmaker.round();
    return events.sentTo("game", GameProposed.class, any -> true);
  }

  GameProposed lastProposal() {
    List<GameProposed> all = proposals();
    assertThat(all).isNotEmpty();
    return all.get(all.size() - 1);
  }

  static List<UUID> players(GameProposed proposal) {
    return proposal.players().stream().map(Player::id).toList();
  }

  GameEnded ended(GameProposed game, String reason, User... deserters) {
    return new GameEnded(
        game.gameId(),
        game.setup(),
        game.rated(),
        players(game),
        null,
        reason,
        0,
        List.of(deserters).stream().map(User::id).toList(),
        clock.now(),
        Pace.LIVE);
  }
}
