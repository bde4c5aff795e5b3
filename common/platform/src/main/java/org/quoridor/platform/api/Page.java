package org.quoridor.platform.api;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** One page of a list. */
public record Page<T>(
    List<T> items,
    @Schema(nullable = true, description = "The cursor of the next page; null on the last.")
        @Nullable String next) {

  /** Builds a page from up to {@code limit + 1} rows. The extra row shows that more follow. */
  public static <T> Page<T> of(List<T> rows, int limit, Function<T, Cursor> after) {
    return rows.size() > limit
        ? new Page<>(rows.subList(0, limit), after.apply(rows.get(limit - 1)).toString())
        : new Page<>(rows, null);
  }

  public <R> Page<R> map(Function<T, R> view) {
    return new Page<>(items.stream().map(view).toList(), next);
  }

  /** The page may then be short, or empty, though more follow. */
  public Page<T> filter(Predicate<T> wanted) {
    return new Page<>(items.stream().filter(wanted).toList(), next);
  }
}
