package org.quoridor.rating.site;

import java.util.stream.Stream;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.rating.notification.inbox.Language;

/** One of the site's pages, in one language. */
public record SitePage(
    @Schema(enumeration = {"about", "terms", "privacy"}) String name,
    @Schema(enumeration = {"en", "ru", "fa"}) String language,
    String markdown,
    @Schema(description = "Safe to show: HTML in the Markdown is escaped, and links run no script.")
        String html) {
  private static final int MAX_DEPTH = 20;
  private static final Parser PARSER = Parser.builder().build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder()
          .escapeHtml(true)
          .sanitizeUrls(true)
          .urlSanitizer(new DefaultUrlSanitizer(SiteRules.LINK_SCHEMES))
          .build();

  enum Name {
    ABOUT,
    TERMS,
    PRIVACY;

    /** The page that a path names, or 404. */
    static Name of(String text) {
      return Stream.of(values())
          .filter(it -> it.name().equalsIgnoreCase(text))
          .findFirst()
          .orElseThrow(
              () -> CommonError.NOT_FOUND.because("The pages are about, terms and privacy."));
    }
  }

  static SitePage of(Name name, Language language, String markdown) {
    Node document = PARSER.parse(markdown);
    checkDepth(document, 0);
    return new SitePage(
        WireFormat.of(name), WireFormat.of(language), markdown, RENDERER.render(document));
  }

  /** The renderer is recursive. */
  private static void checkDepth(Node node, int depth) {
    if (depth > MAX_DEPTH) {
      throw CommonError.BAD_REQUEST.because("\"markdown\" nests deeper than " + MAX_DEPTH + ".");
    }
    for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
      checkDepth(child, depth + 1);
    }
  }
}
