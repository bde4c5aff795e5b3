package org.quoridor.game.domain;

import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;

/**
 * A move that a player has sent.
 *
 * @param ply the number of moves that the client has seen played, if sent
 * @param takebacks the number of takebacks that it has seen, if sent
 * @param roundTrip the connection's round-trip time as measured by the server; zero if unknown
 */
public record PlayerMove(
    UUID player,
    Move move,
    @Nullable Integer ply,
    @Nullable Integer takebacks,
    Duration roundTrip,
    Contact contact) {}
