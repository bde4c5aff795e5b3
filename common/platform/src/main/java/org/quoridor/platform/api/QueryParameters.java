package org.quoridor.platform.api;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Returns 400 for a malformed number or boolean in a query, where JAX-RS would return 404. */
@Provider
public class QueryParameters implements ParamConverterProvider {
  @Override
  public <T> @Nullable ParamConverter<T> getConverter(
      Class<T> type, Type generic, Annotation[] annotations) {
    Optional<String> name = find(annotations, QueryParam.class).map(QueryParam::value);
    if (name.isPresent() && type == Integer.class) {
      long min = find(annotations, Min.class).map(Min::value).orElse(0L);
      long max = find(annotations, Max.class).map(Max::value).orElse((long) Integer.MAX_VALUE);
      return new Converter<>(text -> type.cast(number(name.get(), text, min, max)));
    }
    if (name.isPresent() && type == Boolean.class) {
      return new Converter<>(text -> type.cast(flag(name.get(), text)));
    }

    return null;
  }

  /** Reads a time with its offset, or a date, which means its start in UTC. */
  public static Instant instant(String name, String text) {
    // An offset's unescaped plus sign arrives as a space.
    String time = text.strip().replace(' ', '+');
    try {
      if (time.matches("\\d{4}-.*")) {
        return OffsetDateTime.parse(time.contains("T") ? time : time + "T00:00Z").toInstant();
      }
    } catch (DateTimeParseException e) {
      Logger.getLogger(QueryParameters.class).debug("Not a time", e);
    }
    throw CommonError.BAD_REQUEST.because(
        "Parameter \"%s\" must be a date or a time, such as 2027-01-31 or 2027-01-31T18:00:00Z."
            .formatted(name));
  }

  private static int number(String name, String text, long min, long max) {
    long value = text.matches("\\p{Nd}{1,10}") ? Long.parseLong(text) : Long.MIN_VALUE;
    if (value < min || value > max) {
      throw CommonError.BAD_REQUEST.because(
          "Parameter \"%s\" must be a whole number from %d to %d.".formatted(name, min, max));
    }
    return (int) value;
  }

  public static boolean flag(String name, String text) {
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw CommonError.BAD_REQUEST.because("Parameter \"" + name + "\" must be true or false.");
    }
    return Boolean.parseBoolean(text);
  }

  private static <A extends Annotation> Optional<A> find(Annotation[] annotations, Class<A> type) {
    return Arrays.stream(annotations).filter(type::isInstance).map(type::cast).findFirst();
  }

  private record Converter<T>(Function<String, T> reader) implements ParamConverter<T> {
    @Override
    public @Nullable T fromString(@Nullable String text) {
      return text == null ? null : reader.apply(text);
    }

    @Override
    public String toString(T value) {
      return String.valueOf(value);
    }
  }
}
