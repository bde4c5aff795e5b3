package org.quoridor.platform.events;

import io.opentelemetry.api.GlobalOpenTelemetry;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries a trace through the database, as a W3C {@code traceparent}. */
public final class Traces {
  private static final String HEADER = "traceparent";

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
    StringBuilder stored = new StringBuilder();
    W3CTraceContextPropagator.getInstance()
        .inject(
            Context.current(),
            stored,
            (carrier, key, value) -> stored.append(key.equals(HEADER) ? value : ""));
    return stored.isEmpty() ? null : stored.toString();
  }

  /** Runs the work in a new span, as a child of the stored one. */
  public static void resume(@Nullable String stored, String name, Runnable work) {
    Span span =
        GlobalOpenTelemetry.getTracer("quoridor")
            .spanBuilder(name)
            .setSpanKind(SpanKind.CONSUMER)
            .setParent(
                W3CTraceContextPropagator.getInstance().extract(Context.root(), stored, STORED))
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
