package org.quoridor.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.options.ColorScheme;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.system.Match;
import org.quoridor.system.Person;
import org.quoridor.testing.Answer;

class PagesIT extends InBrowser {
  private static final int FIRST_GAME_BYTES = 150_000;

  @ParameterizedTest
  @CsvSource({"en, false, LIGHT", "ru, true, DARK", "fa, true, LIGHT"})
  void everyPageIsAccessibleAndFitsTheWindow(String language, boolean small, ColorScheme scheme) {
    Match match = server.ratedGame();
    match.play("e2", "e8", "a1h", "e7", "e1", "e3h");
    Person person = match.seats().get(0);
    Visitor visitor =
        visitor((small ? phone() : desktop()).setLocale(language).setColorScheme(scheme));
    Audit.passes(visitor.open("/signup"));
    Audit.passes(visitor.logIn(person).open("/game/" + match.id()).awaitTurn());

    match.seat(1).post(match.path() + "/resign").is(200);
    server.awaitRated(person, 1);
    visitor.open("/game/" + match.id() + "/review").find(".review .chart").waitFor();
    Audit.passes(visitor);
    for (String path :
        List.of("/leaderboard", "/player/" + person.name(), "/account", "/rules", "/")) {
      Audit.passes(visitor.open(path));
    }
    visitor.start("friend").find(".invitation").waitFor();
    Audit.passes(visitor);
  }

  @Test
  void theFirstGameTakesUnder150Kilobytes() {
    Visitor visitor = visitor(phone().setLocale("fa"));
    List<Integer> sizes = new ArrayList<>();
    CDPSession network = visitor.page().context().newCDPSession(visitor.page());
    network.on(
        "Network.loadingFinished", event -> sizes.add(event.get("encodedDataLength").getAsInt()));
    network.on(
        "Network.webSocketFrameReceived",
        event ->
            sizes.add(event.getAsJsonObject("response").get("payloadData").getAsString().length()));
    network.send("Network.enable");

    visitor.open("/").start("local");
    for (String move : "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9".split(" ")) {
      visitor.awaitTurn().tap(move).sees(".moves", move);
    }
    visitor.sees(".status", "مهره به هدف رسید");

    int bytes = sizes.stream().mapToInt(Integer::intValue).sum();
    System.out.printf(
        "The first game took %d bytes in %d answers and messages.%n", bytes, sizes.size());
    // The lower bound shows that the files were counted.
    assertThat(bytes).isBetween(FIRST_GAME_BYTES / 5, FIRST_GAME_BYTES);
  }

  @Test
  void chromiumReadsTheManifestAndItsIcons() {
    Visitor visitor = visitor(phone()).open("/");
    JsonObject manifest =
        visitor.page().context().newCDPSession(visitor.page()).send("Page.getAppManifest");
    assertThat(manifest.getAsJsonArray("errors")).isEmpty();
    JsonObject parsed = manifest.getAsJsonObject("manifest");
    assertThat(parsed.get("startUrl").getAsString()).isEqualTo(server.url() + "/");
    assertThat(parsed.getAsJsonArray("icons"))
        .isNotEmpty()
        .allSatisfy(
            icon ->
                assertThat(
                        visitor
                            .page()
                            .request()
                            .get(icon.getAsJsonObject().get("url").getAsString()))
                    .isOK());
  }

  @Test
  void theThemeFollowsTheSystemUntilItIsSwitched() {
    Visitor visitor = visitor(desktop().setColorScheme(ColorScheme.DARK)).open("/");
    assertThat(visitor.find("html")).hasCSS("color-scheme", "dark");
    assertThat(visitor.press("Light or dark").open("/rules").find("html"))
        .hasCSS("color-scheme", "light");
  }

  @Test
  void anUnknownPageSaysSoAndAnUnknownRouteOfTheApiStaysAProblem() {
    expectFailedRequests("/nowhere");
    visitor(desktop()).open("/nowhere").sees("main", "Nothing was found");
    new Answer(server.anonymous().request().accept("text/html").get("/nowhere"))
        .isProblem(404, "not_found");
  }
}
