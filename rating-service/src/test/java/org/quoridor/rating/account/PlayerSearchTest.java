package org.quoridor.rating.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.quoridor.rating.RatingServiceTest;
import org.quoridor.testing.Answer;

@QuarkusTest
class PlayerSearchTest extends RatingServiceTest {
  private Answer find(String part, String... more) {
    var request = nobody.request().queryParam("q", part);
    for (int at = 0; at < more.length; at += 2) {
      request.queryParam(more[at], more[at + 1]);
    }
    return new Answer(request.get("/players"));
  }

  @Test
  void namesThatStartWithThePartComeFirstAcrossPages() {
    List.of("AZebra", "zebra2", "Zebra1", "my_zebra", "zeb_ra")
        .forEach(name -> register(name, PASSWORD).is(201));

    Answer first = find(" ZEBRA ", "limit", "3");

    assertThat(first.items("/username")).containsExactly("Zebra1", "zebra2", "AZebra");
    Answer second = find("zebra", "limit", "3", "cursor", first.text("/next")).has("/next", "null");
    assertThat(second.items("/username")).containsExactly("my_zebra");
    first.has("/items/0/rating/value", 1500);
  }

  @Test
  void aNameIsFoundAsAnotherKeyboardTypesIt() {
    register("کیانوش", PASSWORD).is(201);
    register("Жеребёнок", PASSWORD).is(201);

    assertThat(find("كيانو").items("/username")).containsExactly("کیانوش");
    assertThat(find("ЕРЕБ").items("/username")).containsExactly("Жеребёнок");
  }

  @Test
  void guestsAndErasedAccountsAreNotFoundAndWildcardsAreText() {
    String guest = nobody.post("/auth/guest").text("/player/username");
    Member erased = member();
    erased.http().delete("/auth/account", "{'password': '" + PASSWORD + "'}").is(204);

    for (String part : List.of(guest, erased.name(), "%", "\\", "'")) {
      assertThat(find(part).items("/username")).as(part).isEmpty();
    }
    find("  ").isProblem(400, "bad_request", "\"q\"");
    find("a\0").isProblem(400, "bad_request");
  }
}
