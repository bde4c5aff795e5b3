package org.quoridor.system.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.quoridor.system.Match;
import org.quoridor.system.Server;
import org.quoridor.system.Shared;

/** Opens browsers, and fails any test in which one logs an error or calls another host. */
abstract class InBrowser {
  private static final int PATIENCE_MS = 30_000;

  final Server server = server();

  private final List<BrowserContext> contexts = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private final List<String> expected = new ArrayList<>();

  Server server() {
    return Shared.server();
  }

  static NewContextOptions desktop() {
    return new NewContextOptions().setLocale("en-GB").setViewportSize(1280, 800);
  }

  static NewContextOptions phone() {
    return desktop().setViewportSize(360, 740).setIsMobile(true).setHasTouch(true);
  }

  /** A browser that has never been here. */
  Visitor visitor(NewContextOptions device) {
    String origin = server.url().toString();
    BrowserContext context = Browsers.chromium().newContext(device.setBaseURL(origin));
    contexts.add(context);
    context.setDefaultTimeout(PATIENCE_MS);
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
    context.onWebError(error -> faults.add(error.error()));
    context.onConsoleMessage(
        message -> {
          if (message.type().equals("error")) {
            faults.add(message.text() + " at " + message.location());
          }
        });
    context.onRequest(
        request -> {
          if (!request.url().startsWith(origin + "/")) {
            faults.add("Another host: " + request.url());
          }
        });
    return new Visitor(context.newPage());
  }

  /**
   * A table of new players that has started. The choices are JSON fields, each followed by a comma.
   */
  Match table(int players, String choices) {
    return server.table(
        choices + "'players': " + players + ",",
        Stream.generate(server::register).limit(players).toList());
  }

  /** The player of a seat, with the game open. */
  Visitor seated(Match match, int seat, NewContextOptions device) {
    return visitor(device).logIn(match.seats().get(seat)).open("/game/" + match.id());
  }

  /** Chromium logs every failed request. A test that causes some names them by a word of theirs. */
  void expectFailedRequests(String... words) {
    expected.addAll(List.of(words));
  }

  @AfterEach
  void nothingWentWrong() {
    contexts.forEach(BrowserContext::close);
    assertThat(faults).filteredOn(fault -> expected.stream().noneMatch(fault::contains)).isEmpty();
  }
}
