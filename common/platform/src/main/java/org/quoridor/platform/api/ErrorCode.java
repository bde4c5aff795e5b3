package org.quoridor.platform.api;

import java.io.Serializable;
import java.util.Locale;

/** The {@code code} of an error response. Clients rely on codes: add new ones, but change none. */
public interface ErrorCode extends Serializable {
  String name();

  int status();

  String meaning();

  default String code() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Creates an error with this code's default detail. */
  default ApiException error() {
    return new ApiException(this, meaning());
  }

  /** Creates an error with a specific detail. */
  default ApiException because(String detail) {
    return new ApiException(this, detail);
  }
}
