package org.quoridor.platform.api;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.type.LogicalType;
import jakarta.inject.Singleton;
import jakarta.validation.Validator;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads JSON from clients strictly, and says which field is wrong. */
@Singleton
public class StrictJsonParser {
  /** Large enough for the record of the longest game, with its clock times. */
  public static final int MAX_BYTES = 64 * 1024;

  private static final int MAX_DEPTH = 8;

  private final Validator validator;
  private final JsonMapper mapper =
      JsonMapper.builder(
              JsonFactory.builder()
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(MAX_DEPTH)
                          .maxNameLength(100)
                          .maxNumberLength(30)
                          .build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
          .withCoercionConfigDefaults(
              all -> all.setCoercion(CoercionInputShape.EmptyString, CoercionAction.Fail))
          .withCoercionConfig(
              LogicalType.Textual,
              text ->
                  text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                      .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                      .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
          .build();

  StrictJsonParser(Validator validator) {
    this.validator = validator;
  }

  /** Parses and validates a body. An empty body is read as an empty object. */
  public <T> T read(byte[] body, Class<T> type) {
    return read(parse(body), type);
  }

  /** Validates an object that {@link #parse} gave. */
  public <T> T read(JsonNode tree, Class<T> type) {
    T value;
    try {
      value = mapper.treeToValue(tree, type);
    } catch (JsonProcessingException e) {
      throw CommonError.BAD_REQUEST.because(describeMappingError(e));
    }
    String faults =
        validator.validate(value).stream()
            .map(fault -> "Field \"" + fault.getPropertyPath() + "\" " + fault.getMessage() + ".")
            .sorted()
            .collect(Collectors.joining(" "))
            .replace("must not be null", "is required");
    if (!faults.isEmpty()) {
      throw CommonError.BAD_REQUEST.because(faults);
    }
    return value;
  }

  /** Parses a JSON object. */
  public ObjectNode parse(byte[] body) {
    if (body.length > MAX_BYTES) {
      throw CommonError.TOO_LARGE.error();
    }
    JsonNode tree;
    try {
      tree = mapper.readTree(body);
    } catch (StreamConstraintsException e) {
      throw CommonError.BAD_REQUEST.because(
          "The body nests deeper than " + MAX_DEPTH + ", or has an overlong name or number.");
    } catch (IOException e) {
      throw CommonError.BAD_REQUEST.because(malformed(e));
    }
    if (tree.isMissingNode()) {
      return mapper.createObjectNode();
    }
    if (!tree.isObject()) {
      throw CommonError.BAD_REQUEST.because("The body must be a JSON object.");
    }
    for (Map.Entry<String, JsonNode> field : tree.properties()) {
      if (!storable(field.getValue())) {
        throw CommonError.BAD_REQUEST.because(
            "Field \"" + field.getKey() + "\" holds a NUL or half of a surrogate pair.");
      }
    }
    return (ObjectNode) tree;
  }

  private static boolean storable(JsonNode node) {
    return node.isTextual()
        ? node.textValue()
            .codePoints()
            .noneMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE)
        : node.valueStream().allMatch(StrictJsonParser::storable);
  }

  private static String malformed(IOException failure) {
    if (!(failure instanceof JsonProcessingException json) || json.getLocation() == null) {
      return "The body is not JSON in UTF-8.";
    }
    if (json.getOriginalMessage().startsWith("Duplicate field")) {
      return json.getOriginalMessage() + " in the body.";
    }
    JsonLocation at = json.getLocation();
    return "The body is not JSON in UTF-8: see line %d, column %d."
        .formatted(at.getLineNr(), at.getColumnNr());
  }

  private static String describeMappingError(JsonProcessingException failure) {
    if (!(failure instanceof JsonMappingException mapping)) {
      return "A number in the body is out of range.";
    }
    String field =
        mapping.getPath().stream()
            .map(step -> step.getFieldName() == null ? "" + step.getIndex() : step.getFieldName())
            .collect(Collectors.joining("."));
    if (failure instanceof UnrecognizedPropertyException unknown) {
      String known =
          unknown.getKnownPropertyIds().stream()
              .map(String::valueOf)
              .sorted()
              .collect(Collectors.joining(", "));
      return "Unknown field \"%s\". The fields here are: %s."
          .formatted(field, known.isEmpty() ? "none" : known);
    }
    return failure instanceof MismatchedInputException mismatch
        ? "Field \"" + field + "\" must be " + describe(mismatch.getTargetType()) + "."
        : "Field \"" + field + "\" is out of range.";
  }

  private static String describe(@Nullable Class<?> type) {
    if (type == String.class) {
      return "a string";
    }
    if (type == Integer.class || type == Long.class) {
      return "a whole number";
    }
    if (type == Boolean.class) {
      return "true or false";
    }
    return type != null && type.isRecord() ? "an object" : "an array of strings, or one string";
  }
}
