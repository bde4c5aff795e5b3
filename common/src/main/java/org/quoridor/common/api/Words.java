package org.quoridor.common.api;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** How enums and ids are written in the API. */
public final class Words {
  private static final Pattern ID =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private Words() {}

  public static String of(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  /** The constant that a field or parameter names, or a 400 that lists the choices. */
  public static <E extends Enum<E>> E parse(Class<E> type, String name, String text) {
    E[] choices = type.getEnumConstants();
    return Arrays.stream(choices)
        .filter(choice -> choice.name().equalsIgnoreCase(text.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                ErrorCode.BAD_REQUEST.because(
                    "\"%s\" must be one of: %s."
                        .formatted(
                            name,
                            String.join(", ", Arrays.stream(choices).map(Words::of).toList()))));
  }

  /** Ids are opaque to clients, so text that is no id simply names nothing. */
  public static Optional<UUID> id(String text) {
    return Optional.of(text).filter(ID.asMatchPredicate()).map(UUID::fromString);
  }
}
