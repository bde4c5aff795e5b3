package org.quoridor.matchmaking.queue;

import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What decides whether a player gets a new ticket. It speaks only of tickets of the pace that they
 * ask for.
 *
 * @param lastNumber the number of their newest ticket; 0 if they have none
 * @param ticketGame that ticket's game, which may still be on
 * @param otherGame a challenge, rematch or tournament game that may still be on
 * @param deserted they have a desertion on record, and so may be in a cooldown
 */
record Applicant(
    UUID player,
    long lastNumber,
    boolean searching,
    @Nullable UUID ticketGame,
    @Nullable UUID otherGame,
    int rating,
    boolean deserted,
    boolean queuePaused) {
  boolean mayBePlayingOtherThan(@Nullable UUID endedGame) {
    return !searching
        && Stream.of(ticketGame, otherGame)
            .anyMatch(game -> game != null && !game.equals(endedGame));
  }
}
