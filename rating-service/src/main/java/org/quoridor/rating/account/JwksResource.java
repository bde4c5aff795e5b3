package org.quoridor.rating.account;

import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.platform.site.OpenToVisitors;

/** Publishes the keys that verify access tokens. */
@Path("/.well-known/jwks.json")
@Tag(name = "Accounts")
public class JwksResource {
  private final SigningKeys keys;

  JwksResource(SigningKeys keys) {
    this.keys = keys;
  }

  @GET
  @PermitAll
  @OpenToVisitors
  @Produces(MediaType.APPLICATION_JSON)
  @Operation(summary = "Get the public keys that verify access tokens")
  @APIResponse(
      responseCode = "200",
      description = "A JSON Web Key Set. Its member `revoked` has the ids of earlier keys.",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(type = SchemaType.OBJECT)))
  public String getSigningKeys() {
    return keys.publicSet();
  }
}
