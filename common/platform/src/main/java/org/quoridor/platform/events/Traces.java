package org.quoridor.platform.events;

import io.opentelemetry.api.GlobalOpenTelemetry;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;
import java.util.List;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jspecify.annotations.Nullable;

/** Carries a trace through the database, as a W3C {@code traceparent}. */
public final class Traces {
  private static final String HEADER = "traceparent";

  /** A disabled SDK still makes spans that count as sampled, and only exports none. */
  private static final boolean ENABLED =
      !ConfigProvider.getConfig().getValue("quarkus.otel.sdk.disabled", Boolean.class);

  private static final TextMapGetter<String> STORED =
      new TextMapGetter<>() {
        @Override
        public Iterable<String> keys(String stored) {
          return List.of(HEADER);
        }

        @Override
        public @Nullable String get(@Nullable String stored, String key) {
          return key.equals(HEADER) ? stored : null;
        }
      };

  private Traces() {}

  /** The current span, to store; null if nothing is being traced. */
  public static @Nullable String current() {
    if (!ENABLED) {
      return null;
    }
    StringBuilder stored = new StringBuilder();
    W3CTraceContextPropagator.getInstance()
        .inject(
            Context.current(),
            stored,
            (carrier, key, value) -> stored.append(key.equals(HEADER) ? value : ""));
    return stored.isEmpty() ? null : stored.toString();
  }

  /** Whether the stored span is being recorded. */
  static boolean sampled(@Nullable String stored) {
    return ENABLED && Span.fromContext(contextOf(stored)).getSpanContext().isSampled();
  }

  private static Context contextOf(@Nullable String stored) {
    return W3CTraceContextPropagator.getInstance().extract(Context.root(), stored, STORED);
  }

  /** Runs the work in a new span, as a child of the stored one. */
  public static void resume(@Nullable String stored, String name, Runnable work) {
    if (!ENABLED) {
      work.run();
      return;
    }
    Span span =
        GlobalOpenTelemetry.getTracer("quoridor")
            .spanBuilder(name)
            .setSpanKind(SpanKind.CONSUMER)
            .setParent(contextOf(stored))
            .startSpan();
    try {
      Context.root().with(span).wrap(work).run();
    } catch (RuntimeException e) {
      span.setStatus(StatusCode.ERROR).recordException(e);
      throw e;
    } finally {
      span.end();
    }
  }
}
