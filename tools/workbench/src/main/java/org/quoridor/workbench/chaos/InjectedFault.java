package org.quoridor.workbench.chaos;

import org.quoridor.workbench.client.DatabaseClient;

/** Deliberate corruption of the stored data, to prove that the audit detects it. */
public enum InjectedFault {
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
  CHALLENGE_WITHOUT_GAME(
      "update matchmaking.challenges set game_id = gen_random_uuid() where status = 'ACCEPTED'"),
  STUCK_CHALLENGE("update matchmaking.challenges set settled_at = null"),
  LOST_REMATCH(
      "update game.games set rematch_game_id = gen_random_uuid() where rematch_game_id is not"
          + " null"),
  SECOND_DAILY_GAME(
      "update game.games set kind = 'QUEUE', ended_at = ended_at + interval '1 day' where daily"),
  ROUND_ROBIN_WITHOUT_GAME(
      "update matchmaking.tournaments set players = players + 1 where system = 'ROUND_ROBIN'"),
  WRONG_SCORE("update matchmaking.tournament_entries set score = score + 1"),
  PAIRING_WITHOUT_GAME("update matchmaking.tournament_pairings set game_id = null"),
  STUCK_EVENT(
      "insert into events.deliveries (subscriber, type, version, payload, created_at) values"
          + " ('rating', 'GameEnded', 1, '{}', now() - interval '1 minute')"),
  STUCK_TICKET(
      "update matchmaking.tickets set status = 'PROPOSED' where number = (select min(number) from"
          + " matchmaking.tickets)");

  private final String statement;

  InjectedFault(String statement) {
    this.statement = statement;
  }

  /** A view of the database with this fault. It is never committed, so no service can repair it. */
  public DatabaseClient in(DatabaseClient tables) {
    return tables.withUncommitted(statement);
  }
}
