package org.quoridor.rating;

import static org.quoridor.platform.api.OpenApiConventions.field;

import jakarta.inject.Singleton;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.quoridor.platform.api.ServiceApi;

/** The error codes and limits of rating-service. */
@Singleton
public class RatingApi extends ServiceApi {
  public RatingApi() {
    super(RatingError.values(), RatingLimit.values());
  }

  @Override
  public boolean takesUpload(String path) {
    return path.equals("/api/v1/admin/site/logo");
  }

  @Override
  protected Map<String, Schema> problemMembers() {
    String rules =
        "too_short, too_long, space, character, accent, mixed_scripts, forbidden, reserved or"
            + " taken.";
    return new TreeMap<>(
        Map.of(
            "rule",
            field(SchemaType.STRING, "What a name or a password breaks: " + rules),
            "limit",
            field(SchemaType.INTEGER, "With too_short, too_long and list_full."),
            "character",
            field(SchemaType.STRING, "With the rule character."),
            "username",
            field(SchemaType.STRING, "With the rule renamed: the name to log in with.")));
  }
}
