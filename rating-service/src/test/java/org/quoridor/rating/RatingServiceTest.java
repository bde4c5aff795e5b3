package org.quoridor.rating;

import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.ResourceArg;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;
import org.quoridor.rating.leaderboard.RatingKey;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Events;
import org.quoridor.testing.Http;
import org.quoridor.testing.PostgresTestResource;
import org.quoridor.testing.SteppedJobs;
import org.quoridor.testing.TestClock;
import org.quoridor.testing.TestSql;

/** What the tests of this service share. */
@QuarkusTestResource(
    value = PostgresTestResource.class,
    initArgs = @ResourceArg(name = "service", value = "rating"))
@QuarkusTestResource(ChannelSettings.class)
public abstract class RatingServiceTest {
  protected static final String PASSWORD = UUID.randomUUID().toString();

  protected final Http nobody = Http.anonymous();
  @Inject protected TestClock clock;
  @Inject protected Events events;
  @Inject protected SteppedJobs jobs;
  @Inject protected TestSql sql;

  /** Someone who has registered. */
  public record Member(UUID id, String name, String accessToken, String refreshToken) {
    public static Member of(Answer session) {
      return new Member(
          UUID.fromString(session.text("/player/id")),
          session.text("/player/username"),
          session.text("/accessToken"),
          session.text("/refreshToken"));
    }

    public Http http() {
      return Http.as(accessToken);
    }
  }

  protected static String newName() {
    return "p" + UUID.randomUUID().toString().substring(0, 8);
  }

  protected static String credentials(String name, String password) {
    return "{'username': '" + name + "', 'password': '" + password + "'}";
  }

  protected Answer register(String name, String password) {
    return nobody.post("/auth/register", credentials(name, password));
  }

  protected Answer login(String name, String password) {
    return nobody.post("/auth/login", credentials(name, password));
  }

  protected Answer refresh(String token) {
    return nobody.post("/auth/refresh", "{'refreshToken': '" + token + "'}");
  }

  protected Member member() {
    return Member.of(register(newName(), PASSWORD).is(201));
  }

  protected Http admin() {
    Member member = member();
    sql.run(
        "update accounts set roles = '{ADMIN}', version = version + 1 where id = ?", member.id());
    return Member.of(login(member.name(), PASSWORD)).http();
  }

  protected Answer profile(Member member) {
    return nobody.get("/players/" + member.name()).is(200);
  }

  protected GameEnded win(Member winner, Member loser, int plies) {
    return ended(SetupKey.STANDARD, true, 0, winner, loser, plies);
  }

  protected GameEnded ended(
      SetupKey setup, boolean rated, Integer winner, Member first, Member second, int plies) {
    return new GameEnded(
        UUID.randomUUID(),
        setup,
        rated,
        List.of(first.id(), second.id()),
        winner,
        winner == null ? "no_show" : "resignation",
        plies,
        List.of(),
        clock.now(),
        Pace.LIVE);
  }

  /** Runs a rebuild to its end, and returns it. */
  protected Answer rebuild(Http admin, boolean apply) {
    String rebuilds = "/admin/players/ratings/rebuilds";
    String path =
        rebuilds + "/" + admin.post(rebuilds, "{'apply': " + apply + "}").is(202).text("/id");
    jobs.stepUntil("rebuilds", () -> !sql.exists("select from rebuilds where status = 'RUNNING'"));
    return admin.get(path).has("/status", "done");
  }

  protected static RatingKey live(Member member) {
    return new RatingKey(member.id(), RatingCategory.LIVE);
  }
}
