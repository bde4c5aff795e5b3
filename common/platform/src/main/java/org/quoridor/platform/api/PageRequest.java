package org.quoridor.platform.api;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.QueryParam;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** The query parameters of every list. */
public record PageRequest(
    @QueryParam("limit") @DefaultValue("50") @Min(1) @Max(200) Integer limit,
    @QueryParam("cursor") @Parameter(description = "The `next` of the page before.")
        @Nullable String cursor) {

  /** The row after which the page starts. */
  public Optional<Cursor> after() {
    return Optional.ofNullable(cursor).filter(text -> !text.isEmpty()).map(Cursor::parse);
  }

  /** For a list in descending order of a number: the exclusive upper bound for this page. */
  public long below() {
    return after().map(Cursor::key).orElse(Long.MAX_VALUE);
  }

  /** The rows to fetch, so that {@link Page#of} can tell whether more follow. */
  public int rows() {
    return limit + 1;
  }
}
