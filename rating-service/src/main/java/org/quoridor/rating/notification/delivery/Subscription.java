package org.quoridor.rating.notification.delivery;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;

/**
 * A player's browser or Telegram chat.
 *
 * @param address the push endpoint, or the chat's id
 * @param browser null for a chat
 */
public record Subscription(
    Player player, String channel, String lane, String address, @Nullable Browser browser) {
  /**
   * What a push needs beside the endpoint.
   *
   * @param login the family of refresh tokens with which it ends
   * @param site the host at which the browser reaches this server
   */
  public record Browser(UUID login, String publicKey, String authSecret, String site) {}
}
