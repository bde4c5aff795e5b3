package org.quoridor.matchmaking.queue;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;

/**
 * Who asks for a ticket.
 *
 * @param token it is passed on to game-service if an earlier game may be in progress
 * @param endedGame a game of theirs that game-service says is over
 */
record Requester(Player player, String token, @Nullable UUID endedGame) {}
