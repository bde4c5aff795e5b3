package org.quoridor.platform.admin;

import jakarta.validation.constraints.Size;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.JsonRequest;

/** The body of an admin action that needs nothing but a note for the audit log. */
// The dashboard fills in the example, and the audit log would record any words in it.
@Schema(examples = "{\"reason\": \"\"}")
public record ReasonRequest(
    @Size(max = 500) @Schema(description = "Kept in the audit log.") @Nullable String reason)
    implements JsonRequest {

  public String text() {
    return Objects.requireNonNullElse(reason, "");
  }
}
