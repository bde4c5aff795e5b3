package org.quoridor.common.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.MediaType;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;

/** Writes what all routes have in common into the OpenAPI document, so that no route repeats it. */
public class OpenApiConventions implements OASFilter {
  /** An operation's extension that lists its own error codes, with spaces between them. */
  public static final String ERRORS = "x-errors";

  @Override
  public void filterOpenAPI(OpenAPI api) {
    api.getComponents().getSchemas().forEach(OpenApiConventions::requireAllFieldsOfAnswers);
    api.getComponents().addSchema("Problem", problemSchema());
    api.getPaths()
        .getPathItems()
        .forEach((path, item) -> item.getOperations().values().forEach(it -> complete(path, it)));
  }

  private static void requireAllFieldsOfAnswers(String name, Schema schema) {
    if (!name.endsWith("Request") && schema.getProperties() != null) {
      schema.setRequired(new ArrayList<>(schema.getProperties().keySet()));
    }
  }

  private static void complete(String path, Operation operation) {
    Set<ErrorCode> codes =
        new TreeSet<>(
            List.of(ErrorCode.BAD_REQUEST, ErrorCode.RATE_LIMITED, ErrorCode.UNAVAILABLE));
    if (operation.getExtensions() != null && operation.getExtensions().containsKey(ERRORS)) {
      Pattern.compile(" ")
          .splitAsStream(String.valueOf(operation.getExtensions().get(ERRORS)))
          .forEach(code -> codes.add(ErrorCode.valueOf(code.toUpperCase(Locale.ROOT))));
    }
    if (path.contains("{")) {
      codes.add(ErrorCode.NOT_FOUND);
    }
    if (operation.getRequestBody() != null) {
      codes.addAll(List.of(ErrorCode.REQUEST_TIMEOUT, ErrorCode.TOO_LARGE));
    }
    if (operation.getSecurity() != null && !operation.getSecurity().isEmpty()) {
      codes.addAll(
          List.of(
              ErrorCode.UNAUTHENTICATED,
              ErrorCode.INVALID_TOKEN,
              ErrorCode.TOKEN_EXPIRED,
              ErrorCode.TOKEN_REVOKED,
              ErrorCode.BANNED));
    }
    if (operation.getSecurity() == null && path.matches("/api/v1/(games|tables).*")) {
      // Anyone may read these, but a player is shown more of their own, so the UI must send the
      // token.
      operation
          .addSecurityRequirement(OASFactory.createSecurityRequirement().addScheme("bearer"))
          .addSecurityRequirement(OASFactory.createSecurityRequirement());
    }
    if (path.startsWith("/api/v1/admin/")) {
      codes.add(ErrorCode.FORBIDDEN);
      // Each service inherits some admin operations, and ids must be unique in the whole API.
      String area = path.replaceFirst("/api/v1/admin/(\\w+).*", "$1");
      String id = Objects.requireNonNull(operation.getOperationId());
      if (!id.contains("_")) {
        operation.setOperationId(area + "_" + id);
      }
    }
    codes.stream()
        .collect(Collectors.groupingBy(ErrorCode::status, TreeMap::new, Collectors.toList()))
        .forEach(
            (status, group) -> operation.getResponses().addAPIResponse("" + status, answer(group)));
  }

  private static APIResponse answer(List<ErrorCode> codes) {
    MediaType problem =
        OASFactory.createMediaType()
            .schema(OASFactory.createSchema().ref("Problem"))
            .example(codes.get(0).error().body().getMap());
    APIResponse answer =
        OASFactory.createAPIResponse()
            .description(
                codes.stream()
                    .map(code -> "`" + code.code() + "`: " + code.meaning())
                    .collect(Collectors.joining("\n\n")))
            .content(OASFactory.createContent().addMediaType(ApiException.MEDIA_TYPE, problem));
    if (Set.of(429, 503).contains(codes.get(0).status())) {
      answer.addHeader(
          "Retry-After",
          OASFactory.createHeader().schema(field(SchemaType.INTEGER, "Seconds to wait.")));
    }
    return answer;
  }

  private static Schema problemSchema() {
    return field(SchemaType.OBJECT, "An error, as in RFC 9457.")
        .required(List.of("type", "title", "status", "code", "detail"))
        .addProperty("type", field(SchemaType.STRING, "Always about:blank; see code."))
        .addProperty("title", field(SchemaType.STRING, "The name of the HTTP status."))
        .addProperty("status", field(SchemaType.INTEGER, "The HTTP status."))
        .addProperty("code", field(SchemaType.STRING, "What went wrong, for programs. Stable."))
        .addProperty("detail", field(SchemaType.STRING, "The cause, for people. May change."))
        .addProperty("gameId", field(SchemaType.STRING, "With already_playing."))
        .addProperty("ticketId", field(SchemaType.STRING, "With already_queued."))
        .addProperty(
            "retryAfterSeconds", field(SchemaType.INTEGER, "With 429 and 503, as in Retry-After."))
        .addProperty(
            "rule",
            field(
                SchemaType.STRING,
                "What a name or a password breaks: too_short, too_long, space, character, accent,"
                    + " mixed_scripts, reserved or taken."))
        .addProperty("limit", field(SchemaType.INTEGER, "With too_short and too_long."))
        .addProperty("character", field(SchemaType.STRING, "With the rule character."));
  }

  private static Schema field(SchemaType type, String description) {
    return OASFactory.createSchema().addType(type).description(description);
  }
}
