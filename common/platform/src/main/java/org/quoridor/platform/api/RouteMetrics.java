package org.quoridor.platform.api;

import io.micrometer.core.instrument.config.MeterFilter;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;

/** Keeps ids out of the labels of HTTP metrics. */
final class RouteMetrics {
  private static final Pattern ID =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  /** A page or a static file, which is labelled by its first segment. */
  private static final Pattern OUTSIDE_THE_API =
      Pattern.compile("^(/(?!api/|q/|internal/)[^/]+)/.+");

  private RouteMetrics() {}

  /**
   * A request that is shed or dropped before it is routed is labelled with its raw path. Those
   * would use up the 100 labels that Quarkus allows.
   */
  @Produces
  @Singleton
  static MeterFilter withoutIds() {
    return MeterFilter.replaceTagValues(
        "uri",
        uri -> OUTSIDE_THE_API.matcher(ID.matcher(uri).replaceAll("{id}")).replaceFirst("$1/*"));
  }
}
