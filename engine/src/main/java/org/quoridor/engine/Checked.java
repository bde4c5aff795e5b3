package org.quoridor.engine;

import java.util.function.Function;

/** A result, or the reason why there is none. Bad input comes back as a value, never thrown. */
public sealed interface Checked<T, E> {
  /** The input was good. */
  record Valid<T, E>(T value) implements Checked<T, E> {}

  /** The input was refused. */
  record Invalid<T, E>(E cause) implements Checked<T, E> {}

  static <T, E> Checked<T, E> valid(T value) {
    return new Valid<>(value);
  }

  static <T, E> Checked<T, E> invalid(E cause) {
    return new Invalid<>(cause);
  }

  default <R> R fold(Function<T, R> ifValid, Function<E, R> ifInvalid) {
    return this instanceof Valid<T, E> valid
        ? ifValid.apply(valid.value())
        : ifInvalid.apply(((Invalid<T, E>) this).cause());
  }

  default T orElseThrow(Function<E, ? extends RuntimeException> failure) {
    return fold(
        value -> value,
        cause -> {
          throw failure.apply(cause);
        });
  }

  /** The value, for input that is known to be good. */
  default T orElseThrow() {
    return orElseThrow(cause -> new IllegalArgumentException(String.valueOf(cause)));
  }
}
