package org.quoridor.game.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameVoided;
import org.quoridor.contracts.SetupKey;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class GameAdminTest extends GameServiceTest {
  @Test
  void anAdminsAbortBlamesNobodyAndIsAudited() {
    User admin = otherServices.admin();
    SeatedGame game = ratedGame().play("e2 e8");

    admin
        .http()
        .post("/admin" + game.path() + "/abort", "{'reason': '<b>stuck</b>'}")
        .has("/status", "aborted");

    assertThat(endings(game).get(0).deserters()).isEmpty();
    admin
        .http()
        .get("/admin/games/audit")
        .has("/items/0/action", "abort")
        .has("/items/0/subject", game.id())
        .has("/items/0/admin", admin.name())
        .has("/items/0/detail", "<b>stuck</b>");
  }

  @Test
  void anAdjudicatedGameIsRatedAndCanBeVoidedOnce() {
    Http admin = otherServices.admin().http();
    SeatedGame game = ratedGame();
    String path = "/admin" + game.path();

    admin.post(path + "/void").isProblem(409, "game_not_over");
    admin.post(path + "/adjudicate", "{'winner': 2}").isProblem(400, "bad_request", "winner");
    admin.post(path + "/adjudicate", "{'winner': 1}").has("/reason", "adjudication");
    admin.post(path + "/void").has("/voided", true);
    admin.post(path + "/void").isProblem(409, "wrong_state");

    assertThat(endings(game).get(0).winner()).isEqualTo(1);
    assertThat(events.sentTo("rating", GameVoided.class, event -> event.gameId().equals(game.id())))
        .hasSize(1);
  }

  @Test
  void anAdminFindsPrivateGamesAndCountsThem() {
    Http admin = otherServices.admin().http();
    int waiting = admin.get("/admin/games/overview").json().get("waitingTables").asInt();
    SeatedGame table = solo("{'opponent': 'friend', 'seat': 0}");

    assertThat(admin.get("/admin/games?player=" + table.seats().get(0).name()).items("/id"))
        .containsExactly(table.id().toString());
    admin.get("/admin/games/overview").has("/waitingTables", waiting + 1);
  }

  @Test
  void aGameThatABanVoidedSaysSoEverywhere() {
    SeatedGame game = ratedGame().play("e2 e8");
    game.act(1, "resign").is(200);
    events.deliver(new Event.VoidRequested(game.id(), 0), new Event.VoidRequested(game.id(), 0));
    Http anyone = Http.anonymous();
    String own = "?player=" + game.seats().get(0).name();

    game.get().has("/voided", true);
    anyone.get("/games" + own).has("/items/0/voided", true);
    anyone.get("/games/export" + own).has("/voided", true);
    anyone.get("/games" + own + "&result=win").has("/items", "[]");
    assertThat(anyone.get(game.path() + "/record").response().asString())
        .contains("[Voided \"true\"]")
        .doesNotContain("Winner");
  }

  @Test
  void aVoidIsTakenBackOnceAndALateRequestDoesNotRepeatIt() {
    Http admin = otherServices.admin().http();
    SeatedGame game = ratedGame().play("e2 e8");
    game.act(1, "resign").is(200);
    String path = "/admin" + game.path();
    admin.post(path + "/restore").isProblem(409, "wrong_state", "not voided");
    events.deliver(new Event.VoidRequested(game.id(), null));

    admin.post(path + "/restore", "{'reason': 'A mistake'}").has("/voided", false);
    events.deliver(new Event.VoidRequested(game.id(), 0));

    game.get().has("/voided", false);
    assertThat(
            events.sentTo(
                "rating", Event.GameRestored.class, event -> event.gameId().equals(game.id())))
        .containsExactly(new Event.GameRestored(game.id(), 1, endings(game).get(0)));
    admin.post(path + "/void").has("/voided", true);
    events.deliver(new Event.RestoreRequested(game.id(), 2));
    game.get().has("/voided", false);
  }

  @Test
  void theOverviewCountsEachWeeksGamesAndItsNewAndReturningPlayers() {
    pass(Duration.ofDays(7));
    List<User> people = players(3);
    queueGame(SetupKey.STANDARD, people.subList(0, 2)).play("e2 e8").act(0, "resign").is(200);
    pass(Duration.ofDays(7));
    queueGame(SetupKey.STANDARD, people.subList(1, 3)).play("e2 e8").act(0, "resign").is(200);
    queueGame(SetupKey.STANDARD, people.subList(1, 3));

    otherServices
        .admin()
        .http()
        .get("/admin/games/overview")
        .has("/weeks/0/games", 2)
        .has("/weeks/0/activePlayers", 2)
        .has("/weeks/0/newPlayers", 1)
        .has("/weeks/0/returningPlayers", 1)
        .has("/weeks/1/games", 1)
        .has("/weeks/1/newPlayers", 2);
  }
}
