package org.quoridor.game.domain;

import java.util.UUID;

/**
 * The tournament that a game belongs to.
 *
 * @param unlisted anyone who knows its id may join it, so only the game's players are shown the id
 */
public record TournamentLink(UUID id, boolean unlisted) {}
