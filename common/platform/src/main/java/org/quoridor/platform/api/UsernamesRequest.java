package org.quoridor.platform.api;

import com.fasterxml.jackson.annotation.JsonFormat;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** A list of players. */
@Schema(examples = "{\"usernames\": [\"Ada Lovelace\", \"Omid\"]}")
public record UsernamesRequest(
    @NotNull
        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
        @Schema(
            description =
                "Up to 100, as an array or as one pasted text. Numbers and bullets before a name"
                    + " are dropped, and its spaces become `_`.")
        List<@NotNull String> usernames)
    implements JsonRequest {
  public NameList names() {
    return NameList.parse(usernames);
  }
}
