package org.quoridor.game.web;

import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.json.Json;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import org.quoridor.contracts.SiteSettings;
import org.quoridor.game.preview.PreviewService;
import org.quoridor.platform.PlatformConfig;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.site.SiteRepository;
import org.quoridor.platform.site.SiteView;

/**
 * The parts of the browser client that follow the site's settings: the page's head, the app's
 * manifest and robots.txt.
 */
@Singleton
class SiteIdentity {
  private final SiteRepository settings;
  private final PreviewService previews;
  private final PlatformConfig config;
  private final ServerClock clock;

  SiteIdentity(
      SiteRepository settings, PreviewService previews, PlatformConfig config, ServerClock clock) {
    this.settings = settings;
    this.previews = previews;
    this.config = config;
    this.clock = clock;
  }

  void register(@Observes Router router) {
    Site site = Site.fromClassPath();
    router
        .get("/manifest.webmanifest")
        .handler(route -> sendText(route, "application/manifest+json", manifest(site)));
    router.get("/robots.txt").handler(route -> sendText(route, "text/plain", robots()));
    new WebRoutes(site, request -> head(request, site)).register(router);
  }

  private static void sendText(RoutingContext route, String type, String text) {
    route
        .response()
        .putHeader(HttpHeaders.CONTENT_TYPE, type + "; charset=utf-8")
        .putHeader(HttpHeaders.CACHE_CONTROL, "no-cache")
        .end(text);
  }

  private CompletionStage<String> head(HttpServerRequest request, Site client) {
    SiteSettings site = settings.current();
    String base = config.baseUrl(request);
    return previews
        .of(request.path(), site, RateLimiter.address(request))
        .thenApply(
            preview ->
                String.join(
                    "\n",
                    "<title>" + escapeHtml4(preview.title()) + "</title>",
                    tag("meta name=\"description\" content", preview.description()),
                    tag("meta property=\"og:type\" content", "website"),
                    tag("meta property=\"og:site_name\" content", site.name()),
                    tag("meta property=\"og:title\" content", preview.title()),
                    tag("meta property=\"og:description\" content", preview.description()),
                    tag("meta property=\"og:image\" content", base + preview.picture()),
                    tag("meta property=\"og:url\" content", base + request.path()),
                    tag("meta name=\"twitter:card\" content", "summary"),
                    tag(
                        "link rel=\"icon\" href",
                        site.logoPath(192).orElse(client.pathOf("icon.svg"))),
                    tag(
                        "link rel=\"apple-touch-icon\" href",
                        site.logoPath(192).orElse(client.pathOf("icon-192.png"))),
                    // The client needs no request to know the site, and so starts while
                    // rating-service is down.
                    tag(
                        "meta name=\"site\" content",
                        Json.encode(SiteView.of(site, clock.now())))));
  }

  private static String tag(String start, String value) {
    return "<" + start + "=\"" + escapeHtml4(value) + "\" />";
  }

  private String manifest(Site client) {
    SiteSettings site = settings.current();
    JsonObject manifest =
        Objects.requireNonNull(client.files().get("manifest.webmanifest"))
            .plain()
            .toJsonObject()
            .put("name", site.name())
            .put("short_name", site.name())
            .put("description", site.tagline());
    // Only the built-in logo is known to survive a round mask.
    return manifest
        .put(
            "icons",
            Stream.of(192, 512)
                .map(
                    size ->
                        JsonObject.of(
                            "src",
                            site.logoPath(size).orElse(client.pathOf("icon-" + size + ".png")),
                            "sizes",
                            size + "x" + size,
                            "type",
                            "image/png",
                            "purpose",
                            site.logo() == null && size == 512 ? "any maskable" : "any"))
                .toList())
        .encode();
  }

  /** A crawler that may not call the API cannot take a seat at a table either. */
  private String robots() {
    List<String> rules =
        settings.current().access().membersOnly()
            ? List.of("Disallow: /")
            : List.of(
                "Allow: /api/v1/analysis/picture",
                "Allow: /api/v1/site",
                "Disallow: /api/",
                "Disallow: /q/");
    return "User-agent: *\n" + String.join("\n", rules) + "\n";
  }
}
