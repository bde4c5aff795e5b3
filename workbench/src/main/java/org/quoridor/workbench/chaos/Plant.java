package org.quoridor.workbench.chaos;

import org.quoridor.workbench.stack.Tables;

/** Damage done on purpose to a stack's data, to show that the audit finds it. */
public enum Plant {
  LOST_MOVE(
      "update game.games set moves = regexp_replace(moves, ' \\S+$', '') where id = (select id from"
          + " game.games order by length(moves) desc limit 1)"),
  SECOND_RESULT(
      "update game.games set winner = 1 - winner where id = (select id from game.games where winner"
          + " is not null limit 1)"),
  RATED_TWICE(
      "update rating.ratings set games = games + 1 where player_id = (select player_id from"
          + " rating.ratings limit 1)"),
  NOT_RATED("delete from rating.ledger where id = (select min(id) from rating.ledger)"),
  TWO_GAMES(
      "update game.games set ended_at = ended_at + interval '1 day', player_ids = (select"
          + " player_ids from game.games order by id limit 1)"),
  STUCK_TICKET(
      "update matchmaking.tickets set status = 'PROPOSED' where number = (select min(number) from"
          + " matchmaking.tickets)");

  private final String statement;

  Plant(String statement) {
    this.statement = statement;
  }

  /** The tables with this fault alone. The services never see it, so they cannot mend it. */
  public Tables in(Tables tables) {
    return tables.supposing(statement);
  }
}
