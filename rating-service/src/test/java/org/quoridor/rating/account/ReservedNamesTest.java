package org.quoridor.rating.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReservedNamesTest {
  private static final Pattern SHOWN_NAME =
      Pattern.compile("'name\\.(?:guest|bot|seat|free|erased)': '([^']+)'");

  @ParameterizedTest
  @ValueSource(strings = {"en", "ru", "fa"})
  void everyNameThatTheClientShowsForSomeoneElseIsReserved(String language) throws IOException {
    String messages =
        Files.readString(
            Paths.get("../web/src/main/resources/web/js/i18n/languages/" + language + ".js"));
    List<String> shown =
        SHOWN_NAME
            .matcher(messages)
            .results()
            .map(
                found ->
                    found
                        .group(1)
                        .replace("{digits}", "9012")
                        .replaceAll("\\{\\w+}", "2")
                        .replace(",", ""))
            .toList();

    assertThat(shown).hasSize(5);
    for (String space : List.of("", "_", "-")) {
      assertThat(shown).allMatch(name -> Username.parse(name.replace(" ", space)).reserved());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "guest-123456789012",
        "GUEST_9012",
        "مهمان۹۰۱۲",
        "ГОСТЬ-1",
        "erased",
        "Unknown",
        "Удаленный_игрок"
      })
  void otherSpellingsAreReservedToo(String name) {
    assertThat(Username.parse(name).reserved()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"guesthouse", "best_player", "player12", "гостья", "مهماندار"})
  void namesThatOnlyHoldSuchAWordAreFree(String name) {
    assertThat(Username.parse(name).reserved()).isFalse();
  }
}
