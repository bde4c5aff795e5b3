package org.quoridor.matchmaking.match;

import java.util.List;
import java.util.UUID;

/** Fired within this service, in the transaction that marks the players' tickets as matched. */
public record QueueGameStarted(List<UUID> players) {}
