package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;
import org.openapitools.openapidiff.core.output.ConsoleRender;
import org.quoridor.engine.Goal;
import org.quoridor.engine.Mode;
import org.quoridor.engine.Move;
import org.quoridor.engine.coach.Exercise;
import org.quoridor.engine.coach.Explanation;
import org.quoridor.engine.coach.Tip;
import org.quoridor.engine.game.Reason;
import org.quoridor.engine.game.Status;
import org.quoridor.engine.puzzle.Theme;
import org.quoridor.generated.ApiClient;
import org.quoridor.generated.ApiException;
import org.quoridor.generated.api.AccountsApi;
import org.quoridor.generated.api.HistoryApi;
import org.quoridor.generated.api.LiveApi;
import org.quoridor.generated.api.PlayApi;
import org.quoridor.generated.api.PlayersApi;
import org.quoridor.generated.api.QueueApi;
import org.quoridor.generated.model.CredentialsRequest;
import org.quoridor.generated.model.Game;
import org.quoridor.generated.model.MoveRequest;
import org.quoridor.generated.model.Session;
import org.quoridor.generated.model.TicketRequest;
import org.quoridor.launcher.Installation;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;
import org.quoridor.testing.Answer;
import org.quoridor.workbench.client.ServerStack;
import org.quoridor.workbench.client.SimpleBot;

/** The OpenAPI document, which clients are generated from. */
class ContractIT {
  private static final Path COMMITTED = Installation.home().resolve("docs/openapi.json");

  private static final Pattern REMOVED = Pattern.compile("`([A-Z]+) (/\\S+)` is removed");

  private final Server server = Shared.server();
  private final String live = server.anonymous().getRaw("/q/openapi").response().asString();

  @Test
  void theLiveDocumentBreaksNoClientOfTheCommittedOneAndIsCommitted() throws IOException {
    assertBreaksNoClientOf(asTheChangelogSays(Files.readString(COMMITTED)).toString());

    if (Boolean.getBoolean("openapi.update")) {
      Files.writeString(COMMITTED, live);
    }
    assertThat(Answer.parse(live).equals(Answer.parse(Files.readString(COMMITTED))))
        .as("docs/openapi.json is current; update it with -Dopenapi.update")
        .isTrue();
  }

  @Test
  void theStreamsDocumentIsCommitted() throws IOException {
    Path committed = COMMITTED.resolveSibling("asyncapi.json");
    String streams = server.anonymous().getRaw("/q/asyncapi").response().asString();
    if (Boolean.getBoolean("openapi.update")) {
      Files.writeString(committed, streams);
    }
    assertThat(Answer.parse(streams).equals(Answer.parse(Files.readString(committed))))
        .as("docs/asyncapi.json is current; update it with -Dopenapi.update")
        .isTrue();
  }

  @Test
  void answersListTheValuesOfTheirFieldsButCloseNoList() {
    JsonNode schemas = Answer.parse(live).at("/components/schemas");
    Map.of(
            "/Game/properties/mode",
            Mode.values(),
            "/Game/properties/status",
            Status.values(),
            "/Game/properties/reason",
            Reason.values(),
            "/Seat/properties/goal",
            Goal.values(),
            "/Puzzle/properties/themes/items",
            Theme.values(),
            "/Explanation/properties/kind",
            Explanation.Kind.values(),
            "/Explanation/properties/tip",
            Tip.values(),
            "/Exercise/properties/aim",
            Exercise.Aim.values())
        .forEach(
            (field, values) ->
                assertThat(
                        schemas
                            .at(field + "/x-extensible-enum")
                            .valueStream()
                            .map(JsonNode::asText))
                    .as(field)
                    .containsExactly(
                        Stream.of(values)
                            .map(value -> value.name().toLowerCase(Locale.ROOT))
                            .toArray(String[]::new)));
    assertThat(schemas.properties())
        .filteredOn(schema -> !schema.getKey().matches(".*(Request|Command)|Problem"))
        .allSatisfy(
            schema ->
                assertThat(schema.getValue().path("properties").properties())
                    .filteredOn(field -> !field.getKey().equals("type"))
                    .noneMatch(field -> field.getValue().has("enum"))
                    .filteredOn(field -> field.getKey().matches("mode|kind|reason|system|status"))
                    .allMatch(field -> field.getValue().has("x-extensible-enum")));
  }

  /** The record is the release's document without its prose and examples. */
  @Test
  void theFirstReleasesDocumentIsServedInFullExceptWhatTheChangelogRemoves() throws IOException {
    JsonNode withoutVersion = asTheChangelogSays(ReleaseData.file("openapi.json"));
    String released = withoutVersion.toString();
    withoutVersion.withObject("/info").remove("version");

    // The bodies of a ban and an unban have gained a field, and so a schema of their own. The
    // second check compares their fields.
    assertThat(JsonDifference.lostInAnyOrder(withoutVersion, Answer.parse(live)))
        .satisfiesExactlyInAnyOrder(
            ban -> assertThat(ban).contains("/ban/post/requestBody", "ReasonRequest", "BanRequest"),
            unban ->
                assertThat(unban)
                    .contains("/unban/post/requestBody", "ReasonRequest", "UnbanRequest"));
    assertBreaksNoClientOf(released);
  }

  @Test
  void theDocumentHasTheProjectsVersion() {
    assertThat(Processes.run(ServerStack.command(Map.of(), "--version"), Map.of()).summary())
        .isEqualTo("Quoridor Server " + Answer.parse(live).at("/info/version").asText());
  }

  /**
   * An earlier document with the changelog's changes: answers' lists of values are open, downloads
   * are binary, and a clock needs no seconds.
   */
  private JsonNode asTheChangelogSays(String document) throws IOException {
    JsonNode changed = withoutRemovedRoutes(document);
    changed
        .at("/components/schemas")
        .propertyStream()
        .filter(schema -> !schema.getKey().matches(".*(Request|Command|Message)"))
        .flatMap(
            schema -> schema.getValue().findParents("enum").stream().map(ObjectNode.class::cast))
        .forEach(field -> field.set("x-extensible-enum", field.remove("enum")));
    Stream.of("text/event-stream", "application/x-ndjson", "text/csv")
        .flatMap(type -> changed.findValues(type).stream())
        .forEach(content -> content.withObject("/schema").put("format", "binary"));
    changed.withObject("/components/schemas/ClockRequest").remove("required");
    return changed;
  }

  /** The document without the routes that the changelog says are removed, each of which must be. */
  private JsonNode withoutRemovedRoutes(String document) throws IOException {
    JsonNode rest = Answer.parse(document);
    REMOVED
        .matcher(Files.readString(Installation.home().resolve("CHANGELOG.md")))
        .results()
        .forEach(
            route -> {
              String method = route.group(1).toLowerCase(Locale.ROOT);
              String path = "/api/v1" + route.group(2);
              assertThat(Answer.parse(live).at("/paths").path(path).has(method))
                  .as(route.group())
                  .isFalse();
              if (rest.withObject("/paths").withObjectProperty(path).without(method).isEmpty()) {
                rest.withObject("/paths").remove(path);
              }
            });
    return rest;
  }

  private void assertBreaksNoClientOf(String older) {
    ChangedOpenApi change = OpenApiCompare.fromContents(older, live);
    ByteArrayOutputStream report = new ByteArrayOutputStream();
    new ConsoleRender().render(change, new OutputStreamWriter(report, StandardCharsets.UTF_8));
    assertThat(change.isIncompatible()).as(report.toString(StandardCharsets.UTF_8)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"wallsLeft", "/api/v1/leaderboard"})
  void renamingAFieldOrARouteCountsAsABreak(String name) {
    String renamed = live.replace('"' + name + '"', '"' + name + "2\"");

    assertThat(OpenApiCompare.fromContents(live, renamed).isIncompatible()).isTrue();
    assertThat(JsonDifference.lostInAnyOrder(Answer.parse(live), Answer.parse(renamed)))
        .anyMatch(loss -> loss.contains(name));
  }

  @Test
  void everyOperationHasASummaryATagItsErrorsAndAnIdOfItsOwn() {
    List<Route> routes = Route.all();

    assertThat(routes)
        .allSatisfy(
            route ->
                assertThat(Stream.of("/summary", "/tags/0", "/responses/400/description"))
                    .as(route.toString())
                    .allMatch(field -> !route.operation().at(field).asText().isBlank()));
    assertThat(routes)
        .noneMatch(
            route ->
                Stream.of("200", "201")
                    .map(route.operation().get("responses")::path)
                    .anyMatch(answer -> answer.isObject() && answer.path("content").isEmpty()));
    assertThat(routes)
        .flatMap(route -> route.operation().get("responses").properties())
        .allMatch(response -> response.getKey().matches("\\d{3}"));
    assertThat(routes)
        .extracting(route -> route.operation().get("operationId").asText())
        .doesNotHaveDuplicates();
  }

  @Test
  void aGeneratedClientPlaysARatedGame() throws ApiException {
    Map<String, ApiClient> clients = new LinkedHashMap<>();
    Map<String, String> tickets = new HashMap<>();
    for (String name : List.of("generated-a", "generated-b")) {
      ApiClient client = new ApiClient();
      client.updateBaseUri(server.url().toString());
      Session session =
          new AccountsApi(client)
              .register(new CredentialsRequest().username(name).password(Login.randomPassword()));
      clients.put(
          name,
          client.setRequestInterceptor(
              request -> request.header("Authorization", "Bearer " + session.getAccessToken())));
      tickets.put(name, new QueueApi(client).joinQueue(new TicketRequest()).getId());
    }
    ApiClient first = clients.get("generated-a");

    Game game =
        new PlayApi(first)
            .getGame(new QueueApi(first).getTicket(tickets.get("generated-a"), 30).getGameId());
    for (Move move : SimpleBot.game(new Random(3))) {
      ApiClient mover = clients.get(game.getSeats().get(game.getTurn()).getUsername());
      game =
          new PlayApi(mover)
              .playMove(game.getId(), new MoveRequest().move(move.toString()).ply(game.getPly()));
    }

    assertThat(game.getStatus()).isEqualTo("finished");
    String winner = game.getSeats().get(game.getWinner()).getUsername();
    eventually()
        .until(() -> new PlayersApi(first).getPlayer(winner).getRating().getValue() == 1662);
  }

  @Test
  void aGeneratedClientReadsAnExportAndAnEventStream() throws Exception {
    Match match = server.ratedGame();
    Person player = match.seats().get(0);
    match.playToTheEnd(new Random(4));
    ApiClient client =
        new ApiClient()
            .setRequestInterceptor(
                request -> request.header("Authorization", "Bearer " + player.http().token()));
    client.updateBaseUri(server.url().toString());

    File export =
        new HistoryApi(client)
            .exportGames(
                null, null, null, player.name(), null, null, null, null, null, null, null, null);
    assertThat(client.getObjectMapper().readValue(export, Game.class).getId())
        .isEqualTo(match.id());

    // This generator returns a download once it has ended, so a ban ends the stream.
    Future<File> events = ForkJoinPool.commonPool().submit(() -> new LiveApi(client).watchPlayer());
    eventually()
        .untilAsserted(
            () ->
                server
                    .anonymous()
                    .get("/presence?players=" + player.name())
                    .has("/items/0/online", true));
    server.admin().http().post("/admin/players/" + player.name() + "/ban").is(200);
    assertThat(events.get(1, TimeUnit.MINUTES))
        .content()
        .contains("data: {\"type\":\"error\",\"code\":\"banned\"");
  }

  /** The dashboard sends an example as it stands. */
  @Test
  void noAdminActionHasAnExampleThatPutsWordsInTheAuditLog() {
    assertThat(
            Answer.parse(live)
                .at("/components/schemas")
                .valueStream()
                .filter(
                    schema ->
                        schema.at("/properties/reason/description").asText().contains("audit log")))
        .hasSizeGreaterThan(3)
        .allSatisfy(
            schema ->
                assertThat(schema.toString())
                    .containsPattern("\"examples?\":[^}]*\"reason\":\"\""));
    assertThat(
            Answer.parse(live).findValuesAsText("requestBody").stream()
                .filter(body -> body.contains("reason")))
        .isNotEmpty()
        .allMatch(body -> body.contains("\"reason\": \"\""));
  }
}
