package org.quoridor.game.preview;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.netty.handler.codec.http.QueryStringEncoder;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.BoardPicture;
import org.quoridor.engine.Position;
import org.quoridor.game.GameLimit;
import org.quoridor.game.domain.Pictures;
import org.quoridor.game.domain.WrittenGame;
import org.quoridor.platform.api.Costly;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;

/** Pictures of positions. */
@Path(PictureResource.PATH)
@Tag(name = "Analysis")
public class PictureResource {
  static final String PATH = "/api/v1/analysis/picture";
  private static final String PNG = "image/png";

  private final Caller caller;
  private final RateLimiter limiter;

  PictureResource(Caller caller, RateLimiter limiter) {
    this.caller = caller;
    this.limiter = limiter;
  }

  /** The path of a position's picture, which holds all that it shows. */
  static String pathOf(Position position) {
    QueryStringEncoder path = new QueryStringEncoder(PATH);
    path.addParam("mode", WireFormat.of(position.setup().mode()));
    path.addParam("size", String.valueOf(position.setup().size()));
    path.addParam("players", String.valueOf(position.setup().players()));
    path.addParam("position", position.toString());
    return path.toString();
  }

  @GET
  @Costly
  @PermitAll
  @Produces(PNG)
  @Operation(summary = "Get a picture of a position")
  @APIResponse(
      responseCode = "200",
      description = "The board, from the first seat's side.",
      content =
          @Content(mediaType = PNG, schema = @Schema(type = SchemaType.STRING, format = "binary")))
  @Extension(name = ERRORS, value = "unknown_setup bad_notation illegal_position")
  public byte[] getPicture(
      @QueryParam("mode") @Schema(enumeration = {"classic", "center", "race"})
          @Nullable String mode,
      @QueryParam("size") @Nullable Integer size,
      @QueryParam("players") @Nullable Integer players,
      @QueryParam("position") @Parameter(description = "By default the start.")
          @Nullable String position) {
    limiter.consume(GameLimit.PICTURES_BY_ADDRESS, caller.address());
    return BoardPicture.png(
        Pictures.of(
            WrittenGame.read(new WrittenGame.Text(mode, size, players, position, null, null)).end(),
            0,
            null));
  }
}
