package org.quoridor.platform.api;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;

/**
 * Adds to a schema what follows from its kind: a request's body, a socket's command, a stream's
 * message or another answer.
 */
public final class SchemaConventions {
  /** The extension of a list whose items may be null, which the annotations cannot say. */
  public static final String NULLABLE_ITEMS = "x-nullable-items";

  private static final String OPEN_ENUM = "x-extensible-enum";

  private SchemaConventions() {}

  static void apply(String name, Schema schema) {
    boolean onStream = schema.hasExtension(StreamMessage.STREAMS);
    boolean command = onStream && name.endsWith("Command");
    Map<String, Schema> properties =
        new LinkedHashMap<>(Objects.requireNonNullElse(schema.getProperties(), Map.of()));
    if (!command && !name.endsWith("Request") && !properties.isEmpty()) {
      properties.values().forEach(SchemaConventions::openEnum);
      properties.values().forEach(SchemaConventions::allowNullItems);
      if (schema.getRequired() == null) {
        schema.setRequired(new ArrayList<>(properties.keySet()));
      }
    }
    if (onStream) {
      properties.remove("type");
      schema.setProperties(null);
      schema.addProperty(
          "type",
          OASFactory.createSchema()
              .addType(SchemaType.STRING)
              .addEnumeration(StreamMessage.typeOf(name)));
      properties.forEach(schema::addProperty);
      schema.setRequired(
          Stream.concat(
                  Stream.of("type"), Stream.ofNullable(schema.getRequired()).flatMap(List::stream))
              .distinct()
              .toList());
    }
    if (command || name.equals("ErrorMessage")) {
      schema.addProperty(
          "ref",
          OASFactory.createSchema()
              .description(
                  "Any number or short text. An `error` repeats that of the command that caused"
                      + " it.")
              .addOneOf(OASFactory.createSchema().addType(SchemaType.STRING))
              .addOneOf(OASFactory.createSchema().addType(SchemaType.NUMBER)));
    }
  }

  private static void allowNullItems(Schema property) {
    if (property.hasExtension(NULLABLE_ITEMS)) {
      property.removeExtension(NULLABLE_ITEMS);
      property.getItems().addType(SchemaType.NULL);
    }
  }

  /**
   * A client that is generated from a closed {@code enum} fails on a value that a later release
   * adds.
   */
  private static void openEnum(Schema property) {

    List<Object> values = property.getEnumeration();
    if (values != null) {
      String listed =
          values.stream()
              .map(value -> "`" + value + "`")
              .collect(Collectors.joining(", ", "Known values: ", "."));
      property.setDescription(
          property.getDescription() == null ? listed : property.getDescription() + " " + listed);
      Objects.requireNonNullElse(property.getItems(), property)
          .addExtension(OPEN_ENUM, new ArrayList<>(values));
      property.setEnumeration(null);
    }
  }
}
