package org.quoridor.game.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.engine.game.Reason;
import org.quoridor.platform.api.WireFormat;

class SiteTest {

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
  void thePagePreloadsWhatItImportsAtOnceAndNothingElse() {
    Map<String, String> sources =
        Map.of(
            "index.html",
            "<!-- preloads -->",
            "js/main.js",
            "import{a}from\"./ui/a.js\";import('./later.js');",
            "js/ui/a.js",
            "import { b } from '../b.js';",
            "js/b.js",
            "",
            "js/later.js",
            "");
    TreeMap<String, byte[]> files = new TreeMap<>();
    sources.forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));

    assertThat(Site.of(files).html()).contains("js/ui/a.js", "/js/b.js").doesNotContain("later");
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ru", "fa"})
  void everyEndingIsTranslated(String language) throws IOException {
    String messages =
        Files.readString(
            Path.of("../web/src/main/resources/web/js/i18n/languages/" + language + ".js"));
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
