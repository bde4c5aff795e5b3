package org.quoridor.game.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.engine.game.Reason;
import org.quoridor.platform.api.WireFormat;

class SiteTest {
  private final Site site = Site.fromClassPath();

  private static String versionWith(String script) {
    return Site.of(
            new TreeMap<>(Map.of("index.html", new byte[0], "js/main.js", script.getBytes(UTF_8))))
        .version();
  }

  @Test
  void theVersionChangesWithAnyFileAndOnlyThen() {
    assertThat(versionWith("one")).isEqualTo(versionWith("one")).isNotEqualTo(versionWith("two"));
  }

  @Test
  void thePagePreloadsTheModulesButNoLanguage() {
    assertThat(site.page().plain().toString())
        .contains("rel=\"modulepreload\" href=\"/static/" + site.version() + "/js/board/board.js\"")
        .doesNotContain("/languages/", "service-worker");
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ru", "fa"})
  void everyEndingIsTranslated(String language) {
    String messages =
        site.files()
            .get("js/i18n/languages/" + language + ".js")
            .plain()
            .toString()
            .replace('"', '\'');
    assertThat(
            Arrays.stream(Reason.values()).map(reason -> "'reason." + WireFormat.of(reason) + "'"))
        .filteredOn(key -> !messages.contains(key))
        .isEmpty();
  }

  @Test
  void aScriptIsServedAsItWasBuilt() {
    String script = "f(`/** kept */\n  // kept too`);";
    Site one =
        Site.of(
            new TreeMap<>(Map.of("index.html", new byte[0], "js/main.js", script.getBytes(UTF_8))));

    assertThat(one.files().get("js/main.js").plain().toString()).isEqualTo(script);
  }
}
