package org.quoridor.platform.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;

/**
 * A message of a stream. Its {@code type} follows from its class's name: {@code GameStartMessage}
 * is {@code gameStart}. What a client sends is a record named {@code …Command} in the same way.
 * Each has the OpenAPI extension {@link #STREAMS}.
 */
@JsonPropertyOrder("type")
public interface StreamMessage {
  /** The extension that names the unions to which a schema belongs. The gateway builds them. */
  String STREAMS = "x-unions";

  /** Sent on a game's streams, and to the game's subscribers on the player's socket. */
  String ABOUT_A_GAME = "GameMessage SocketMessage";

  /** Sent on a player's streams. */
  String ABOUT_A_PLAYER = "PlayerMessage SocketMessage";

  String ON_ANY_STREAM = "GameMessage PlayerMessage SocketMessage";
  String ON_ANY_SOCKET = "GameMessage SocketMessage";
  String ON_THE_PLAYERS_SOCKET = "SocketMessage";
  String TO_ANY_SOCKET = "GameCommand SocketCommand";
  String TO_THE_PLAYERS_SOCKET = "SocketCommand";

  @JsonProperty
  default String type() {
    return typeOf(getClass().getSimpleName());
  }

  /** The {@code type} of the message or command with this class name. */
  static String typeOf(String name) {
    int suffix = name.lastIndexOf(name.endsWith("Command") ? "Command" : "Message");
    return Character.toLowerCase(name.charAt(0)) + name.substring(1, suffix);
  }
}
