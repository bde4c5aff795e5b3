package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;

/**
 * Every route against every kind of caller. A route that is not listed here must be for admins
 * only.
 */
class AccessIT {
  private static final Set<String> OPEN =
      routes(
          """
          POST auth/register, POST auth/login, POST auth/refresh, POST auth/guest, POST auth/logout,
          GET players/{username}, GET players/{username}/rating-history, GET leaderboard, GET queue,
          GET games, GET games/export, GET games/{id}, GET games/{id}/record, GET games/{id}/review,
          GET games/{id}/events, GET games/{id}/socket, GET tables/{code}, POST analysis/position,
          GET players, POST auth/recover, GET games/score, GET games/highlights,
          GET presence, GET presence/count, GET presence/online, GET challenges/open, GET challenges/{id}, GET stream/socket,           GET tournaments, GET tournaments/{id}, GET tournaments/{id}/standings,
          GET tournaments/{id}/standings.csv, GET tournaments/{id}/pairings, GET tournaments/{id}/cross-table,
          GET tournaments/placings/{player}, POST auth/token, GET puzzles/next, GET puzzles/daily, GET puzzles/{id}, POST puzzles/{id}/attempts,
          GET notifications/push/key, GET learning/exercises, POST learning/exercises/{id}/attempts, GET learning/players/{player},
          GET site, GET site/pages/{name}, GET site/logo, GET site/qr, GET analysis/picture,
          GET /.well-known/jwks.json
          """);
  private static final Set<String> LOGGED_IN =
      routes(
          """
          POST auth/api-tokens, GET auth/api-tokens, DELETE auth/api-tokens/{id}, POST games/import,
          POST analysis/last-move, GET puzzles/me, POST learning/progress, GET learning/patterns,
          POST auth/password, DELETE auth/account, POST queue/tickets, GET queue/tickets,
          GET queue/tickets/{id}, DELETE queue/tickets/{id}, POST games, GET games/current,
          POST tables/{code}/join, POST analysis/best-move, GET auth/me, GET auth/export, PUT auth/preferences, GET auth/following,
          GET auth/blocked, POST auth/recovery-code, POST auth/recovery-code/check,
          PUT players/{username}/follow, DELETE players/{username}/follow,
          PUT players/{username}/block, DELETE players/{username}/block, POST reports, POST challenges, GET challenges,
          POST challenges/{id}/accept, POST challenges/{id}/decline, DELETE challenges/{id},
          POST tournaments, GET tournaments/mine, POST tournaments/{id}/join, POST tournaments/{id}/withdraw,
          POST tournaments/{id}/start, POST tournaments/{id}/cancel, PATCH tournaments/{id}, POST tournaments/{id}/next-round, DELETE tournaments/{id}/players/{username},
          GET notifications, POST notifications/read, POST notifications/seen, PUT notifications/push, DELETE notifications/push,
          GET notifications/telegram, POST notifications/telegram, DELETE notifications/telegram
          """);
  private static final Set<String> SEATED =
      routes(
          """
          POST games/{id}/moves, POST games/{id}/resign, POST games/{id}/abort, POST games/{id}/claim,
          POST games/{id}/bots, POST games/{id}/rematch, DELETE games/{id}/rematch, POST tables/{code}/leave,
          POST games/{id}/takeback, DELETE games/{id}/takeback,
          POST games/{id}/phrases, GET games/{id}/away, DELETE games/{id}
          """);

  private static final Set<String> STAFF =
      routes(
          """
          GET admin/players, GET admin/players/{player}, POST admin/players/{player}/ban, POST admin/players/{player}/unban,
          GET admin/players/{player}/refund-preview, POST admin/players/{player}/rename, GET admin/players/reports,
          GET admin/players/suspects, GET admin/players/{player}/fair-play, POST admin/players/{player}/dismiss,
          GET admin/tournaments/schedules, POST admin/tournaments/schedules, DELETE admin/tournaments/schedules/{id}
          """);

  /** All that a visitor can reach on a server for members. */
  private static final Set<String> OPEN_WHEN_CLOSED =
      routes(
          """
          POST auth/register, POST auth/login, POST auth/refresh, POST auth/guest, POST auth/logout, POST auth/recover,
          POST auth/token, GET site, GET site/pages/{name}, GET site/logo, GET /.well-known/jwks.json
          """);

  private final Server server = Shared.server();

  private static Set<String> routes(String list) {
    return Stream.of(list.strip().split(",\\s+"))
        .map(route -> route.replaceFirst(" (?!/)", " /api/v1/"))
        .collect(Collectors.toSet());
  }

  @Test
  void everyRouteAdmitsExactlyThoseWhoMayUseIt() {
    Person banned = server.register();
    Http admin = server.admin().http();
    admin.post("/admin/players/" + banned.id() + "/ban").is(200);
    for (String route : List.of("/games/current", "/queue/tickets")) {
      eventually().until(() -> banned.http().get(route).status() == 403);
    }
    Person moderator = server.register();
    admin.post("/admin/players/" + moderator.id() + "/grant-moderator").is(200);
    eventually().until(() -> moderator.http().get("/admin/tournaments/schedules").status() == 200);
    Person host = server.register();
    Match game = server.table("'seat': 0, ", List.of(host, server.guest()));
    String code = game.get().text("/code");
    Map<String, Http> callers =
        Map.of(
            "nobody",
            server.anonymous(),
            "guest",
            server.guest().http(),
            "stranger",
            server.register().http(),
            "seated",
            host.http(),
            "admin",
            admin,
            "moderator",
            moderator.http(),
            "banned",
            banned.http());
    List<Route> routes = Route.all();

    assertThat(routes)
        .extracting(Route::toString)
        .containsAll(OPEN)
        .containsAll(LOGGED_IN)
        .containsAll(SEATED)
        .containsAll(STAFF);
    for (Route route : routes) {
      callers.forEach(
          (kind, caller) -> {
            // The event stream would never end, so it is asked for a game that does not exist.
            String id = route.path().endsWith("/events") ? "none" : game.id();
            Answer answer =
                route.call(caller, route.path().contains("{code}") ? code : id, "", body(route));
            String refusal =
                Set.of(401, 403).contains(answer.status()) ? answer.text("/code") : "admitted";

            assertThat(answer.status()).as("%s by %s", route, kind).isLessThan(500);
            assertThat(refusal).as("%s by %s", route, kind).isIn(expected(route.toString(), kind));
          });
    }
  }

  @Test
  void aServerForMembersRefusesVisitorsAndGuestsOnEveryRouteAndStream() {
    Person member = server.register();
    Person guest = server.guest();
    Match game = server.table("'clock': null, ", List.of(member, server.register()));
    Http admin = server.admin().http();
    try (StreamClient watching = StreamClient.socket(server.anonymous(), game.path());
        StreamClient guests = StreamClient.events(guest.http(), "/stream")) {
      watching.next("snapshot");
      admin.patch("/admin/site", "{'membersOnly': true}").is(200);
      assertThat(watching.skipTo("error").get("code").asText()).isEqualTo("unauthenticated");
      assertThat(guests.skipTo("error").get("code").asText()).isEqualTo("guests_off");
      eventually().until(() -> server.anonymous().get("/queue").status() == 401);

      for (Route route : Route.all()) {
        if (!OPEN_WHEN_CLOSED.contains(route.toString())) {
          byte[] none = new byte[0];
          assertThat(route.call(server.anonymous(), game.id(), "", none).status())
              .as("%s by a visitor", route)
              .isEqualTo(401);
          assertThat(route.call(guest.http(), game.id(), "", none).status())
              .as("%s by a guest", route)
              .isEqualTo(403);
        }
      }
      assertSocketsWaitForAToken(game, member);
      for (String page :
          List.of(
              "/game/" + game.id(), "/t/" + game.get().text("/code"), "/player/" + member.name())) {
        assertThat(server.anonymous().getRaw(page).is(200).response().asString())
            .doesNotContain(member.name() + " ", member.name() + "<", "picture");
      }
      assertThat(server.anonymous().getRaw("/robots.txt").response().asString())
          .endsWith("Disallow: /\n");
    } finally {
      admin.patch("/admin/site", "{'membersOnly': false, 'groupPosts': true}").is(200);
      Stream.of("/queue", "/games")
          .forEach(
              route -> eventually().until(() -> server.anonymous().get(route).status() == 200));
    }
  }

  private void assertSocketsWaitForAToken(Match game, Person member) {
    String auth = "{'type': 'auth', 'token': '" + member.http().token() + "'}";
    String subscribe = "{'type': 'subscribe', 'gameId': '" + game.id() + "'}";
    try (StreamClient own = StreamClient.socket(server.anonymous(), game.path());
        StreamClient one = StreamClient.socket(server.anonymous(), "/stream")) {
      assertThat(own.move("e2", 0).next("error").get("code").asText()).isEqualTo("unauthenticated");
      own.send(auth).next("snapshot");
      assertThat(one.send(subscribe).next("error").get("code").asText())
          .isEqualTo("unauthenticated");
      one.send(auth).send(subscribe).skipTo("snapshot");
    }
  }

  /**
   * Where nothing need be played, a field that no route has makes a call harmless once it is
   * admitted.
   */
  private static byte[] body(Route route) {
    String seated =
        Map.of("moves", "{\"move\": \"a5\"}", "phrases", "{\"phrase\": \"oops\"}")
            .getOrDefault(route.path().replaceFirst(".*/", ""), "");
    return (SEATED.contains(route.toString()) || route.method().equals("GET")
            ? seated
            : "{\"probe\": 1}")
        .getBytes(StandardCharsets.UTF_8);
  }

  private static List<String> expected(String route, String caller) {
    if (OPEN.contains(route)) {
      return caller.equals("banned") ? List.of("admitted", "banned") : List.of("admitted");
    }
    if (caller.equals("nobody") || caller.equals("banned")) {
      return List.of(caller.equals("nobody") ? "unauthenticated" : "banned");
    }
    if (SEATED.contains(route)) {
      return List.of(caller.equals("seated") ? "admitted" : "not_seated");
    }
    if (LOGGED_IN.contains(route)) {
      return List.of("admitted");
    }
    if (STAFF.contains(route) && caller.equals("moderator")) {
      return List.of("admitted");
    }
    assertThat(route)
        .as("a route that is not listed in this test")
        .containsPattern(" /api/v1/(admin/|tournaments/\\{id}/players$)");
    return List.of(caller.equals("admin") ? "admitted" : "forbidden");
  }
}
