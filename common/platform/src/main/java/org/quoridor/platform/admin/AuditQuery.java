package org.quoridor.platform.admin;

import jakarta.ws.rs.QueryParam;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * The query parameters that choose entries of an audit log. A name that is given twice matches
 * either value.
 */
public record AuditQuery(
    @QueryParam("admin")
        @Parameter(description = "Who acted: a username or an id.")
        @Schema(implementation = String.class)
        List<String> admin,
    @QueryParam("player")
        @Parameter(description = "Whom it concerned, or who was in the game: a username or an id.")
        @Schema(implementation = String.class)
        List<String> player,
    @QueryParam("since") @Parameter(description = "A date or a time, such as 2027-01-31.")
        @Nullable String since,
    @QueryParam("until") @Parameter(description = "A date or a time, which is not included.")
        @Nullable String until) {}
