package org.quoridor.rating.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.rating.RatingServiceTest;

@QuarkusTest
class RatingBackfillTest extends RatingServiceTest {
  @Test
  void gameServiceGetsEachChangeAsItHappensAndOlderOnesInBulk() {
    Member winner = member();
    Member loser = member();
    Event.GameEnded game = win(winner, loser, 30);
    events.deliver(game);
    Event.GameRated expected =
        new Event.GameRated(
            game.gameId(),
            List.of(
                new Event.GameRated.Change(winner.id(), 1500, 1662),
                new Event.GameRated.Change(loser.id(), 1500, 1338)),
            false,
            game.endedAt(),
            0,
            RatingCategory.LIVE);
    assertThat(
            events.sentTo(
                "game", Event.GameRated.class, event -> event.gameId().equals(game.gameId())))
        .containsExactly(expected);

    sql.run(
        "insert into rating_backfill (after_player, below_line) select ?, max(id) + 1 from ledger",
        new UUID(0, 0));
    jobs.stepUntil("rating-backfill", () -> !sql.exists("select from rating_backfill"));

    assertThat(
            events.sentTo("game", Event.PastGamesRated.class, any -> true).stream()
                .flatMap(event -> event.games().stream()))
        .containsOnlyOnce(expected);
    assertThat(
            events.sentTo(
                "game", Event.RatingChanged.class, event -> event.playerId().equals(winner.id())))
        .hasSize(2);
    assertThat(
            sql.exists("select from events.deliveries where type = 'PastGamesRated' and not bulk"))
        .isFalse();
  }
}
