package org.quoridor.platform.api;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.MediaType;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;

/** Adds what all routes share, such as common errors, to the OpenAPI document. */
public final class OpenApiConventions {
  /** The operation extension that lists its own error codes, separated by spaces. */
  public static final String ERRORS = "x-errors";

  private final ServiceApi service;

  OpenApiConventions(ServiceApi service) {
    this.service = service;
  }

  void apply(OpenAPI api) {
    api.getComponents().getSchemas().forEach(SchemaConventions::apply);
    api.getComponents().addSchema("Problem", problemSchema());
    api.getPaths()
        .getPathItems()
        .forEach((path, item) -> item.getOperations().values().forEach(it -> complete(path, it)));
  }

  private void complete(String path, Operation operation) {
    Set<ErrorCode> codes =
        new HashSet<>(
            List.of(CommonError.BAD_REQUEST, CommonError.RATE_LIMITED, CommonError.UNAVAILABLE));
    if (operation.getExtensions() != null && operation.getExtensions().containsKey(ERRORS)) {
      Pattern.compile(" ")
          .splitAsStream(String.valueOf(operation.getExtensions().get(ERRORS)))
          .forEach(
              code ->
                  codes.add(
                      service.errors().stream()
                          .filter(it -> it.code().equals(code))
                          .findFirst()
                          .orElseThrow()));
    }
    // SmallRye also copies a method's extensions among its responses, where generators take them
    // for status codes.
    operation.getResponses().removeExtension(ERRORS);
    operation.getResponses().getAPIResponses().values().forEach(it -> it.removeExtension(ERRORS));
    if (path.contains("{")) {
      codes.add(CommonError.NOT_FOUND);
    }
    if (operation.getRequestBody() != null) {
      codes.addAll(List.of(CommonError.REQUEST_TIMEOUT, CommonError.TOO_LARGE));
    }
    if (operation.getSecurity() != null && !operation.getSecurity().isEmpty()) {
      codes.addAll(
          List.of(
              CommonError.UNAUTHENTICATED,
              CommonError.INVALID_TOKEN,
              CommonError.TOKEN_EXPIRED,
              CommonError.TOKEN_REVOKED,
              CommonError.BANNED));
    }
    if (operation.getSecurity() == null && service.personalised(path)) {
      // Makes the token optional, so that the OpenAPI UI sends it.
      operation
          .addSecurityRequirement(OASFactory.createSecurityRequirement().addScheme("bearer"))
          .addSecurityRequirement(OASFactory.createSecurityRequirement());
    }
    if (path.startsWith("/api/v1/admin/")) {
      codes.add(CommonError.FORBIDDEN);
      // Each service inherits some admin operations, and ids must be unique in the whole API.
      String area = path.replaceFirst("/api/v1/admin/(\\w+).*", "$1");
      String id = Objects.requireNonNull(operation.getOperationId());
      if (!id.contains("_")) {
        operation.setOperationId(area + "_" + id);
      }
    }
    service.errors().stream()
        .filter(codes::contains)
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

  private Schema problemSchema() {
    Schema problem =
        field(SchemaType.OBJECT, "An error, as in RFC 9457.")
            .required(List.of("type", "title", "status", "code", "detail"))
            .addProperty("type", field(SchemaType.STRING, "Always about:blank; see code."))
            .addProperty("title", field(SchemaType.STRING, "The name of the HTTP status."))
            .addProperty("status", field(SchemaType.INTEGER, "The HTTP status."))
            .addProperty("code", field(SchemaType.STRING, "What went wrong, for programs. Stable."))
            .addProperty("detail", field(SchemaType.STRING, "The cause, for people. May change."))
            .addProperty(
                "retryAfterSeconds",
                field(SchemaType.INTEGER, "With 429 and 503, as in Retry-After."))
            .addProperty(
                "line",
                field(SchemaType.INTEGER, "In a pasted text: the first line at fault, from 1."))
            .addProperty(
                "lines",
                field(
                        SchemaType.ARRAY,
                        "In a list of names: a problem for each, with its `line` and `name`.")
                    .items(OASFactory.createSchema().ref("Problem")));
    service.problemMembers().forEach(problem::addProperty);
    return problem;
  }

  public static Schema field(SchemaType type, String description) {
    return OASFactory.createSchema().addType(type).description(description);
  }
}
