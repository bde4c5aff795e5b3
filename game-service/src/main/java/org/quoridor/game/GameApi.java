package org.quoridor.game;

import static org.quoridor.platform.api.OpenApiConventions.field;

import jakarta.inject.Singleton;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.quoridor.platform.api.ServiceApi;

/** The error codes, limits and urgent routes of game-service. */
@Singleton
public class GameApi extends ServiceApi {
  private static final Pattern PLAY =
      Pattern.compile("/api/v1/(?:stream|games/[^/]+)/(?:moves|socket|events)");

  public GameApi() {
    super(GameError.values(), GameLimit.values());
  }

  /** Clocks run during an overload, so moves and reconnects are refused last. */
  @Override
  public boolean urgent(String path) {
    return PLAY.matcher(path).matches();
  }

  @Override
  protected boolean personalised(String path) {
    return path.matches("/api/v1/(games|tables).*");
  }

  @Override
  protected Map<String, Schema> problemMembers() {
    return Map.of("gameId", field(SchemaType.STRING, "With already_playing."));
  }
}
