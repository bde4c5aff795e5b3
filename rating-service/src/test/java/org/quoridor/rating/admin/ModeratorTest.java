package org.quoridor.rating.admin;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

@QuarkusTest
class ModeratorTest extends RatingServiceTest {
  private Http admin;
  private Member moderator;

  @BeforeEach
  void appoint() {
    admin = admin();
    moderator = member();
    act(admin, moderator, "grant-moderator").has("/moderator", true);
  }

  private static Answer act(Http staff, Member player, String action) {
    return staff.post("/admin/players/" + player.id() + "/" + action);
  }

  private Answer rename(Member player, String name) {
    return moderator
        .http()
        .post("/admin/players/" + player.id() + "/rename", "{'username': '" + name + "'}");
  }

  @Test
  void aModeratorHasNoSayOverTheStaffAndLosesTheRoleAtOnce() {
    Member colleague = member();
    Member player = member();
    act(admin, colleague, "grant-moderator").is(200);
    Stream.of(colleague, moderator, player)
        .forEach(
            it ->
                member()
                    .http()
                    .post("/reports", "{'username': '%s', 'reason': 'name'}".formatted(it.name()))
                    .is(201));

    for (String action : List.of("ban", "unban", "rename", "dismiss")) {
      act(moderator.http(), colleague, action).isProblem(403, "forbidden");
      act(moderator.http(), moderator, action).isProblem(403, "forbidden");
    }
    moderator.http().get("/admin/players/" + moderator.name() + "/fair-play").is(403);
    for (String list : List.of("", "/reports", "/suspects")) {
      assertThat(moderator.http().get("/admin/players" + list + "?limit=200").items("/username"))
          .contains(player.name())
          .doesNotContain(colleague.name(), moderator.name());
    }
    act(moderator.http(), player, "reset-password").is(403);
    act(moderator.http(), player, "ban").has("/status", "banned");
    act(admin, moderator, "revoke-moderator").is(200);
    act(moderator.http(), player, "unban").is(403);
  }

  @Test
  void anOldNameCannotBeTakenAgainExceptToUndoTheRename() {
    Member player = member();
    String fresh = rename(player, "").is(200).text("/username");

    assertThat(fresh).matches("player-\\d{8}");
    nobody.get("/players/" + player.name()).is(404);
    player.http().get("/auth/me").has("/username", fresh);
    register(player.name().toUpperCase(Locale.ROOT), PASSWORD).isProblem(409, "username_taken");
    rename(member(), player.name()).isProblem(409, "username_taken");
    login(player.name(), PASSWORD).isProblem(401, "invalid_credentials").has("/username", fresh);
    login(player.name(), "not the password").is(401).has("/username", "");
    rename(player, player.name()).is(200);
    login(player.name(), PASSWORD).is(200);
  }

  @Test
  void erasureKeepsTheOldNameTakenAndTakesItFromTheAuditLog() {
    Member player = member();
    rename(player, newName()).is(200);
    player.http().delete("/auth/account", "{'password': '" + PASSWORD + "'}").is(204);

    register(player.name(), PASSWORD).is(409);
    admin
        .get("/admin/players/audit?player=" + player.id())
        .has("/items/0/action", "rename")
        .has("/items/0/detail", "");
  }
}
