package org.quoridor.game.web;

import io.vertx.core.Future;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Serves the browser client: its files, and its one page at every path that it has a view for. */
final class WebRoutes {
  /** The client's main.js lists the same paths. */
  private static final Pattern VIEWS =
      Pattern.compile(
          "/|/(leaderboard(/bots|/small|/daily)?|rules|login|signup|recover|account|inbox|about|terms|privacy|admin|reports|analysis(/[^/]+)?|learn(/[^/]+)?|puzzles(/[^/]+)?|tournaments(/new)?|(t|player|challenge|seek|invitation)/[^/]+|tournament/[^/]+(/boards)?|game/[^/]+(/review|/retry|/try)?)/?");

  private static final Pattern NOT_PAGES =
      Pattern.compile("/(api|q|internal|static|\\.well-known)(/.*)?");

  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src"
          + " 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'; trusted-types service-worker site-page;"
          + " connect-src 'self'";

  private static final Pattern HOST = Pattern.compile("[A-Za-z0-9.-]+(:\\d+)?");

  private static final Map<String, String> PAGE_HEADERS =
      Map.of(
          // A table's code is in the URL.
          "Referrer-Policy", "no-referrer", "Cache-Control", "no-cache");

  private static final String IMMUTABLE = "public, max-age=31536000, immutable";

  /** Served from the root, because a service worker controls only paths below its own. */
  private static final String WORKER = "service-worker.js";

  /** Some of these links are secrets, which a search engine must not list. */
  private static final Pattern NOT_INDEXED =
      Pattern.compile("/(t|game|challenge|tournament|invitation)/.*");

  private final Site site;
  private final Function<HttpServerRequest, CompletionStage<String>> heads;

  /** Takes what gives a request the tags of its page's head. */
  WebRoutes(Site site, Function<HttpServerRequest, CompletionStage<String>> heads) {
    this.site = site;
    this.heads = heads;
  }

  void register(Router router) {
    reading(router.routeWithRegex(Site.STATIC + "(?<version>[^/]+)/(?<name>.+)"))
        .handler(this::file);
    reading(router.route("/" + WORKER)).handler(this::worker);
    reading(router.route()).handler(this::page);
  }

  private static Route reading(Route route) {
    return route.method(HttpMethod.GET).method(HttpMethod.HEAD);
  }

  /**
   * A request for an older version gets the current file, which must not be cached under that URL.
   */
  private void file(RoutingContext route) {
    Asset file = site.files().get(route.pathParam("name"));
    if (file == null) {
      route.next();
      return;
    }
    boolean current = site.version().equals(route.pathParam("version"));
    route.response().putHeader(HttpHeaders.CACHE_CONTROL, current ? IMMUTABLE : "no-store");
    file.sendTo(route.request());
  }

  private void worker(RoutingContext route) {
    route.response().putHeader(HttpHeaders.CACHE_CONTROL, "no-cache");
    Objects.requireNonNull(site.files().get(WORKER)).sendTo(route.request());
  }

  /** A browser at an unknown path gets the page with a 404; other clients get a JSON error. */
  private void page(RoutingContext route) {
    String path = route.request().path();
    boolean known = VIEWS.matcher(path).matches();
    String accepted = route.request().getHeader(HttpHeaders.ACCEPT);
    boolean browsing = accepted != null && accepted.contains("text/html");
    if (known || (browsing && !NOT_PAGES.matcher(path).matches())) {
      route.response().setStatusCode(known ? 200 : 404).headers().addAll(PAGE_HEADERS);
      route.response().putHeader("Content-Security-Policy", POLICY + socketSources(route));
      if (NOT_INDEXED.matcher(path).matches()) {
        route.response().putHeader("X-Robots-Tag", "noindex");
      }
      Future.fromCompletionStage(heads.apply(route.request()), route.vertx().getOrCreateContext())
          .onSuccess(head -> site.page(head).sendTo(route.request()))
          .onFailure(route::fail);
    } else {
      route.next();
    }
  }

  /** Safari before 15.4 does not take 'self' to cover WebSockets. */
  private static String socketSources(RoutingContext route) {
    String host = String.valueOf(route.request().authority());
    return HOST.matcher(host).matches() ? " ws://" + host + " wss://" + host : "";
  }
}
