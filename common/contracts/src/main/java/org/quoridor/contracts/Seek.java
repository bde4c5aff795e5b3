package org.quoridor.contracts;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A {@code seek} or {@code cancelSeek} from a player's socket, which game-service passes on to
 * matchmaking-service.
 *
 * @param token the player's access token
 * @param request the JSON body of {@code POST /queue/tickets}; null to cancel
 * @param ticketId the ticket to cancel
 * @param endedGame the last game whose end the player was told, which matchmaking-service may not
 *     have heard of yet
 */
public record Seek(
    String token, @Nullable String request, @Nullable String ticketId, @Nullable UUID endedGame) {
  /**
   * Either the ticket's message, or a refusal.
   *
   * @param problem JSON, as REST would answer
   */
  public record Answer(Event.@Nullable PlayersNotified ticket, @Nullable String problem) {}
}
