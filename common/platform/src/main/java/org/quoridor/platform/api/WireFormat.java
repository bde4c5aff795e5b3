package org.quoridor.platform.api;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How enums and ids are written in the API. */
public final class WireFormat {
  private static final Pattern ID =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private WireFormat() {}

  public static String of(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  /** Parses an enum constant from a field or parameter, or throws a 400 that lists the choices. */
  public static <E extends Enum<E>> E parse(Class<E> type, String name, String text) {
    E[] choices = type.getEnumConstants();
    return Arrays.stream(choices)
        .filter(choice -> choice.name().equalsIgnoreCase(text.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                CommonError.BAD_REQUEST.because(
                    "\"%s\" must be one of: %s."
                        .formatted(
                            name,
                            String.join(
                                ", ", Arrays.stream(choices).map(WireFormat::of).toList()))));
  }

  /** Like {@link #parse}, but passes null through. */
  public static <E extends Enum<E>> @Nullable E parseNullable(
      Class<E> type, String name, @Nullable String text) {
    return text == null ? null : parse(type, name, text);
  }

  /** Parses each value of a repeated parameter. */
  public static <E extends Enum<E>> Set<E> parseAll(
      Class<E> type, String name, List<String> texts) {
    return texts.stream().map(text -> parse(type, name, text)).collect(Collectors.toSet());
  }

  /** Parses a UUID. Empty if malformed: ids are opaque to clients, so that means "not found". */
  public static Optional<UUID> id(String text) {
    return Optional.of(text).filter(ID.asMatchPredicate()).map(UUID::fromString);
  }
}
