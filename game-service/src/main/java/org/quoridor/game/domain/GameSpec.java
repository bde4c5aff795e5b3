package org.quoridor.game.domain;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.Source;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.TimeControl;

/**
 * Everything that a source of games decides about a new one.
 *
 * @param clock null for an untimed game
 * @param seats in order of play. With a free seat, the game is a table that waits for players
 * @param host who may add bots to the table, and close it
 */
public record GameSpec(
    UUID id,
    Source source,
    Position start,
    @Nullable TimeControl clock,
    List<Seat> seats,
    GamePolicy policy,
    @Nullable UUID host,
    @Nullable TournamentLink tournament) {

  public GameSpec with(List<Seat> next) {
    return new GameSpec(id, source, start, clock, next, policy, host, tournament);
  }

  public Pace pace() {
    return Setups.pace(clock);
  }

  /** The rating that its seats show. */
  public RatingCategory category() {
    return RatingCategory.shownIn(Setups.key(start.setup()), pace(), policy.rated());
  }
}
