package org.quoridor.testing;

import java.util.UUID;
import org.quoridor.contracts.Player;

/** A player with a token. */
public record User(Player player, String token) {
  public UUID id() {
    return player.id();
  }

  public String name() {
    return player.username();
  }

  public Http http() {
    return Http.as(token);
  }

  /** The next version of this player, as PlayerChanged would carry it after a ban or an erasure. */
  public Player withStatus(Player.Status status) {
    String name = status == Player.Status.ERASED ? Player.ERASED_NAME : name();
    return new Player(
        id(),
        name,
        status,
        player.guest(),
        false,
        player.tokenEpoch() + 1,
        player.version() + 1,
        player.bot(),
        false);
  }
}
