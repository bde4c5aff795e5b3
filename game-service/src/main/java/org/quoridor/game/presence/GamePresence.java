package org.quoridor.game.presence;

import io.quarkus.security.spi.runtime.AuthenticationSuccessEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.Contact;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.LastSeen;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.game.domain.Seat;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.presence.Presence;
import org.quoridor.platform.presence.PresenceClock;
import org.quoridor.platform.presence.Visit;
import org.quoridor.platform.presence.Whereabouts;

/**
 * What {@link Presence} says about a game's players. It is kept in play time, and no call blocks.
 */
@Singleton
public class GamePresence {
  private final Presence presence;
  private final PlayClock clock;

  GamePresence(Presence presence, PlayClock clock) {
    this.presence = presence;
    this.clock = clock;
  }

  /** So that an outage is nobody's absence. */
  @Produces
  @Singleton
  static PresenceClock inPlayTime(PlayClock clock) {
    return () -> clock.estimate().instant();
  }

  /** A request shows that a player without a stream is not away. */
  void on(@Observes AuthenticationSuccessEvent event) {
    if (event.getSecurityIdentity().getPrincipal() instanceof Caller.Principal caller) {
      presence.see(caller.player().id(), clock.estimate().instant());
    }
  }

  /**
   * A player who was at the board before this replica started, and has not come back, counts as
   * having left then.
   */
  public PresenceSnapshot of(GameState game) {
    Set<UUID> present = new HashSet<>();
    Map<UUID, PlayTime> leftAt = new HashMap<>();
    for (Seat seat : game.seats()) {
      UUID player = seat.player();
      if (player != null && isAt(game.id(), player)) {
        present.add(player);
      } else if (player != null) {
        presence
            .leftAt(new Visit(game.id(), player))
            .or(
                () ->
                    Optional.of(presence.since()).filter(start -> seat.contact() == Contact.BOARD))
            .ifPresent(at -> leftAt.put(player, new PlayTime(at)));
      }
    }
    return new PresenceSnapshot(present, leftAt);
  }

  public boolean isAt(UUID game, UUID player) {
    return presence.isAt(new Visit(game, player));
  }

  /** Whether the player has any stream open. */
  public boolean isOnline(UUID player) {
    return presence.of(player).connected();
  }

  /**
   * Whether the player is away, if they are known to use a stream. After a restart the grace period
   * begins anew.
   */
  public boolean isSilent(UUID player) {
    Whereabouts known = presence.of(player);
    Instant lastSign = Collections.max(List.of(known.closedAt(), known.seenAt(), presence.since()));
    return !known.connected()
        && !clock.estimate().instant().isBefore(lastSign.plus(LastSeen.AWAY_AFTER));
  }

  /** The seat, with what is known of its player's contact with the game. */
  public Seat withContact(UUID game, Seat seat) {
    UUID player = seat.player();
    return player == null ? seat : seat.with(contact(game, player));
  }

  public Contact contact(UUID game, UUID player) {
    if (isAt(game, player) || presence.leftAt(new Visit(game, player)).isPresent()) {
      return Contact.BOARD;
    }
    return isOnline(player) ? Contact.STREAM : Contact.REQUESTS;
  }

  /** Omits the players who are not known to have had a stream open. */
  public Map<UUID, LastSeen> lastSeen(GameState game, PlayTime now) {
    Map<UUID, LastSeen> seen = new HashMap<>();
    for (Seat seat : game.seats()) {
      UUID player = seat.player();
      if (player != null) {
        Whereabouts known = presence.of(player);
        Instant closedAt =
            known.closedAt().equals(Instant.MIN) && seat.contact() != Contact.REQUESTS
                ? presence.since()
                : known.closedAt();
        if (known.connected() || !closedAt.equals(Instant.MIN)) {
          seen.put(
              player,
              new LastSeen(
                  known.connected() ? now : new PlayTime(closedAt), new PlayTime(known.seenAt())));
        }
      }
    }
    return seen;
  }
}
