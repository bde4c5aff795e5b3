package org.quoridor.matchmaking;

import static org.quoridor.platform.api.OpenApiConventions.field;

import jakarta.inject.Singleton;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.quoridor.platform.api.ServiceApi;

/** The error codes and limits of matchmaking-service. */
@Singleton
public class MatchmakingApi extends ServiceApi {
  public MatchmakingApi() {
    super(MatchmakingError.values(), MatchmakingLimit.values());
  }

  @Override
  protected Map<String, Schema> problemMembers() {
    return new TreeMap<>(
        Map.of(
            "gameId",
            field(SchemaType.STRING, "With already_playing."),
            "reason",
            field(SchemaType.STRING, "With queue_paused: what the admin said."),
            "ticketId",
            field(SchemaType.STRING, "With already_queued.")));
  }

  @Override
  protected boolean personalised(String path) {
    return path.startsWith("/api/v1/challenges") || path.startsWith("/api/v1/tournaments");
  }
}
