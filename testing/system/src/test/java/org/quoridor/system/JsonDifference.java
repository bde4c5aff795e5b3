package org.quoridor.system;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what a newer JSON document has lost of an older one. New fields do not count. */
final class JsonDifference {
  private final boolean ordered;

  private JsonDifference(boolean ordered) {
    this.ordered = ordered;
  }

  /** Arrays must keep their length and order. */
  static List<String> lost(JsonNode older, JsonNode newer) {
    return new JsonDifference(true).compare("", older, newer).toList();
  }

  /** Arrays are sets, which may grow. */
  static List<String> lostInAnyOrder(JsonNode older, JsonNode newer) {
    return new JsonDifference(false).compare("", older, newer).toList();
  }

  private Stream<String> compare(String path, JsonNode older, JsonNode newer) {
    if (older.isObject() && newer.isObject()) {
      return older
          .propertyStream()
          .flatMap(it -> compare(path + "/" + it.getKey(), it.getValue(), newer.path(it.getKey())));
    }
    if (older.isArray() && newer.isArray() && !ordered) {
      return older
          .valueStream()
          .filter(item -> newer.valueStream().noneMatch(it -> lostInAnyOrder(item, it).isEmpty()))
          .map(item -> path + " lacks " + item);
    }
    if (older.isArray() && newer.isArray() && older.size() == newer.size()) {
      return IntStream.range(0, older.size())
          .boxed()
          .flatMap(i -> compare(path + "/" + i, older.get(i), newer.get(i)));
    }
    // A game's version rises when its ratings are filled in.
    boolean risen = path.endsWith("/version") && older.isInt() && newer.asInt() > older.asInt();
    return older.equals(newer) || risen
        ? Stream.empty()
        : Stream.of(path + " was " + older + " and is " + (newer.isMissingNode() ? "gone" : newer));
  }
}
