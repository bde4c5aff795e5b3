package org.quoridor.common.api;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a bad number or flag in a query a 400 that names it, where JAX-RS would answer 404. */
@Provider
public class QueryParameters implements ParamConverterProvider {
  @Override
  public <T> @Nullable ParamConverter<T> getConverter(
      Class<T> type, Type generic, Annotation[] notes) {
    Optional<String> name = find(notes, QueryParam.class).map(QueryParam::value);
    if (name.isPresent() && type == Integer.class) {
      long min = find(notes, Min.class).map(Min::value).orElse(0L);
      long max = find(notes, Max.class).map(Max::value).orElse((long) Integer.MAX_VALUE);
      return new Converter<>(text -> type.cast(number(name.get(), text, min, max)));
    }
    if (name.isPresent() && type == Boolean.class) {
      return new Converter<>(text -> type.cast(flag(name.get(), text)));
    }
    return null;
  }

  private static int number(String name, String text, long min, long max) {
    long value = text.matches("\\p{Nd}{1,10}") ? Long.parseLong(text) : Long.MIN_VALUE;
    if (value < min || value > max) {
      throw ErrorCode.BAD_REQUEST.because(
          "Parameter \"%s\" must be a whole number from %d to %d.".formatted(name, min, max));
    }
    return (int) value;
  }

  /** Reads {@code true} or {@code false}. */
  public static boolean flag(String name, String text) {
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw ErrorCode.BAD_REQUEST.because("Parameter \"" + name + "\" must be true or false.");
    }
    return Boolean.parseBoolean(text);
  }

  private static <A extends Annotation> Optional<A> find(Annotation[] notes, Class<A> type) {
    return Arrays.stream(notes).filter(type::isInstance).map(type::cast).findFirst();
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
