package org.quoridor.system.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Checks a page as it stands: axe-core finds nothing serious, and it fits the window's width. */
final class Audit {
  private static final String AXE = axe();
  private static final String FINDINGS =
      """
      async () => (await axe.run({ resultTypes: ['violations'] })).violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`))
      """;

  private Audit() {}

  static void passes(Visitor visitor) {
    Page page = visitor.page();
    if (page.evaluate("window.axe === undefined").equals(true)) {
      page.evaluate(AXE);
    }
    assertThat((List<?>) page.evaluate(FINDINGS)).as(page.url()).isEmpty();
    assertThat((Integer) page.evaluate("document.documentElement.scrollWidth"))
        .as("the width of " + page.url())
        .isLessThanOrEqualTo(page.viewportSize().width);
  }

  private static String axe() {
    try (InputStream script = Audit.class.getResourceAsStream("/axe.min.js")) {
      return new String(script.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
