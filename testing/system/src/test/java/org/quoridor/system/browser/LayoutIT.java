package org.quoridor.system.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.system.Match;

/**
 * During play the board, every clock and the confirmation are in view, however the window is
 * turned.
 */
class LayoutIT extends InBrowser {
  private static final List<String> SCREENS =
      List.of(
          "568x320",
          "360x560",
          "640x360",
          "360x640",
          "740x300",
          "800x360",
          "375x553",
          "667x331",
          "390x664",
          "844x340",
          "412x780",
          "915x412",
          "600x600",
          "620x450",
          "580x500",
          "761x661",
          "768x1024",
          "1024x600",
          "1280x720",
          "1920x1080");

  /** Names what is outside the window, clipped, covered, or too small to use. */
  private static final String FAULTS =
      """
      () => {
        const faults = document.documentElement.scrollWidth > innerWidth ? ['the page is too wide'] : [];
        for (const element of document.querySelectorAll('.board, .clock, .confirmation button, .handles button')) {
          const { left, top, right, bottom, width } = element.getBoundingClientRect();
          const name = element.getAttribute('class') ?? element.ariaLabel;
          const corners = [[left + 5, top + 5], [right - 5, bottom - 5]].map(at => document.elementFromPoint(...at));
          if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) {
            faults.push(`${name} is at ${[left, top, right, bottom].map(Math.round)}`);
          } else if (!corners.every(it => element.contains(it) || it.matches('.surface, .board'))) {
            faults.push(`${name} is covered`);
          }
          if (width < (name.startsWith('board') ? 280 : 24)) faults.push(`${name} is ${width} wide`);
        }
        return faults;
      }
      """;

  @ParameterizedTest
  @CsvSource({"en, 2", "en, 4", "ru, 2", "ru, 4", "fa, 2", "fa, 4"})
  void theGameFitsEveryScreen(String language, int players) {
    Match match = table(players, "'clock': {'initialSeconds': 1800},");
    match.play("b2h", "c6v", "g7h", "f2v");
    Visitor player = seated(match, 0, phone().setLocale(language)).awaitTurn().tap("d4h");
    Page page = player.page();
    player.find(".confirmation .primary").waitFor();
    assertThat(player.find(".clock").count()).isEqualTo(players);

    SoftAssertions.assertSoftly(
        softly -> {
          for (String screen : SCREENS) {
            String[] sides = screen.split("x");
            page.evaluate(
                "scrollTo(0, 100); window.resized = new Promise(done => addEventListener('resize',"
                    + " () => requestAnimationFrame(done))); 0");
            page.setViewportSize(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
            page.evaluate("resized");
            softly.assertThat((List<?>) page.evaluate(FAULTS)).as(screen).isEmpty();
            if (Boolean.getBoolean("screenshots")) {
              page.screenshot(
                  new Page.ScreenshotOptions()
                      .setPath(
                          Path.of(
                              "target",
                              "screenshots",
                              "%s-%d-%s.png".formatted(screen, players, language))));
            }
          }
        });
  }
}
