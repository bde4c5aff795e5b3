package org.quoridor.matchmaking.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class StaffTest extends TournamentServiceTest {
  @Test
  void anAdminEntersAllThePlayersOfAListOrNone() {
    create("'system': 'roundRobin', 'rated': true");
    User removed = join(1).get(0);
    User ada = known(otherServices.player());
    Http admin = otherServices.admin().http();
    organiser.http().delete(path + "/players/" + removed.name()).is(204);

    admin
        .post(
            path + "/players",
            "{'usernames': '%s\\nnobody\\n%s'}"
                .formatted(ada.name(), known(otherServices.guest()).name()))
        .isProblem(404, "not_found", "Line 2", "Line 3", "Guests");
    get("").has("/players", 0);
    String list =
        "{'usernames': ['1. %s', '2. %s', '%1$s']}"
            .formatted(ada.name().toUpperCase(Locale.ROOT), removed.name());
    organiser.http().post(path + "/players", list).is(403);
    admin.post(path + "/players", list).is(200).has("/players", 2);
    assertThat(get("/standings").items("/username"))
        .containsExactlyInAnyOrder(ada.name(), removed.name());
    assertThat(toldTo(ada)).containsExactly("created active open");
  }

  @Test
  void whatAModeratorCallsOffLeavesTheListAndCanStillBeRenamed() {
    create("'system': 'arena'");
    Http moderator = otherServices.moderator().http();
    assertThat(moderator.get("/tournaments").items("/name")).containsExactly("Cup");

    moderator.post(path + "/cancel").is(200);
    assertThat(moderator.get("/tournaments").items("/name")).isEmpty();
    organiser.http().patch(path, "{'name': 'Worse'}").is(409);
    moderator.patch(path, "{'name': 'Removed'}").is(200);
    get("").has("/name", "Removed");
  }

  @Test
  void theMessagesThatStreamsReplayGetAnOrganisersNewName() {
    create("'system': 'arena'");
    User player = join(1).get(0);
    events.deliver(
        new Event.PlayerRenamed(
            new Player(
                organiser.id(),
                "renamed",
                Player.Status.ACTIVE,
                false,
                false,
                0,
                9,
                false,
                false)));

    assertThat(
            events.sentTo(
                "game",
                Event.PlayersNotified.class,
                event -> event.players().contains(player.id())))
        .last()
        .extracting(Event.PlayersNotified::message)
        .asString()
        .contains("renamed");
  }
}
