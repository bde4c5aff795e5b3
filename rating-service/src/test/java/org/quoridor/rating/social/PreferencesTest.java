package org.quoridor.rating.social;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Preferences;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;

@QuarkusTest
class PreferencesTest extends RatingServiceTest {
  private Preferences lastSent(Member member) {
    List<Event.PreferencesChanged> sent =
        events.sentTo(
            "matchmaking",
            Event.PreferencesChanged.class,
            event -> event.preferences().playerId().equals(member.id()));
    return sent.get(sent.size() - 1).preferences();
  }

  @Test
  void followingAndBlockingExcludeEachOtherAndAreSafeToRepeat() {
    Member ada = member();
    Member omid = member();
    Http http = ada.http();
    http.put("/players/" + omid.name().toUpperCase(Locale.ROOT) + "/follow", "").is(204);
    http.put("/players/" + omid.id() + "/follow", "").is(204);
    assertThat(http.get("/auth/following").items("/username")).containsExactly(omid.name());
    http.put("/players/" + omid.name() + "/block", "").is(204);

    assertThat(http.get("/auth/following").items("/id")).isEmpty();
    assertThat(http.get("/auth/blocked").items("/username")).containsExactly(omid.name());
    assertThat(lastSent(ada).blocked()).containsExactly(omid.id());
    http.delete("/players/" + omid.name() + "/block").is(204);
    assertThat(lastSent(ada).blocked()).isEmpty();
    http.put("/players/" + ada.name() + "/block", "").isProblem(400, "bad_request", "yourself");
    http.put("/players/nobody-at-all/follow", "").isProblem(404, "not_found");
  }

  @Test
  void theBlockListHasALimitEvenUnderARace() {
    Member ada = member();
    List<Member> others =
        Stream.generate(this::member).limit(PreferenceService.MAX_BLOCKED + 2).toList();
    List<Integer> statuses =
        Race.of(
            others.size(),
            number ->
                ada.http().put("/players/" + others.get(number).id() + "/block", "").status());

    assertThat(statuses).filteredOn(status -> status != 204).containsExactly(409, 409);
    others
        .get(statuses.indexOf(204))
        .http()
        .delete("/auth/account", "{'password': '" + PASSWORD + "'}")
        .is(204);
    ada.http().put("/players/" + others.get(statuses.indexOf(409)).id() + "/block", "").is(204);
  }

  @Test
  void preferencesChangeOneAtATimeAndErasureClearsThem() {
    Member ada = member();
    ada.http().put("/players/" + member().name() + "/follow", "");
    ada.http().put("/auth/preferences", "{'challenges': 'following'}").is(200);
    ada.http().put("/auth/preferences", "{'hidePresence': true}").is(200);
    ada.http()
        .put("/auth/preferences", "{'challenges': 'friends'}")
        .isProblem(400, "bad_request", "nobody");
    ada.http()
        .get("/auth/me")
        .has("/username", ada.name())
        .has("/preferences/challenges", "following")
        .has("/preferences/hidePresence", true)
        .has("/preferences/mutePhrases", false);
    ada.http().delete("/auth/account", "{'password': '" + PASSWORD + "'}").is(204);

    assertThat(lastSent(ada)).isEqualTo(Preferences.defaults(ada.id(), 4));
    nobody.get("/players/" + ada.id()).isProblem(404, "not_found");
  }
}
