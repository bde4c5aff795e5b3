package org.quoridor.workbench.chaos;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.quoridor.workbench.client.DatabaseClient;

/** Compares what clients were told with what is stored, once all play has stopped. */
public final class Audit {
  /** Each query finds what must not exist. */
  private static final Map<String, String> FORBIDDEN =
      Map.of(
          "a game is stuck",
          "select id from game.games where status in ('WAITING', 'PLAYING')",
          "a ticket is stuck",
          "select id from matchmaking.tickets where status in ('SEARCHING', 'PROPOSED')",
          // Background work, such as the analysis of games, goes on publishing during the audit.
          "an event is stuck",
          """
          select type || ' for ' || subscriber from events.deliveries
          where attempts > 0 or created_at < now() - interval '30 seconds'
          """,
          "a player lost on time",
          "select id from game.games where reason = 'TIMEOUT'",
          "a rated game is not in the ledger once, with its winner",
          """
          select coalesce(game.id, ledger.game_id)
          from (select * from game.games where rated and status = 'FINISHED') game
            full join rating.ledger on ledger.game_id = game.id
          group by 1 having count(*) > 1
            or not coalesce(bool_and(ledger.winner_id = game.player_ids[game.winner + 1]), false)
          """,
          "a rating does not count each game once",
          """
          select player from (select unnest(player_ids) as player, case when daily then 'DAILY' else 'LIVE' end as rated_in, count(*) as played from game.games
                              where rated and status = 'FINISHED' group by 1, 2) counted
            left join rating.ratings on player_id = player and category = rated_in where games is distinct from played
          """,
          "the queue gave two players a second daily game",
          """
          select player_ids from (
            select player_ids, created_at, lag(ended_at) over (
              partition by least(player_ids[1], player_ids[2]), greatest(player_ids[1], player_ids[2]) order by created_at) as free_at
            from game.games where daily and kind = 'QUEUE') games
          where created_at < free_at
          """,
          "a player was in two exclusive games",
          """
          select player from (
            select player, created_at, lag(ended_at) over (partition by player order by created_at) as free_at
            from game.games, unnest(player_ids) as player where exclusive) stays
          where created_at < free_at
          """);

  /** The same for challenges, rematches and what players are told. */
  private static final Map<String, String> FORBIDDEN_IN_OFFERS =
      Map.of(
          "a challenge is stuck",
          "select id from matchmaking.challenges where settled_at is null",
          "a stream would replay what has ended",
          """
          select key from game.notices where open
            and key not in (select 'tournament:' || id from matchmaking.tournaments where not over)
            and not exists (select from events.deliveries where type = 'PlayersNotified' and strpos(payload, key) > 0)
          """,
          "an accepted challenge has not one game, with its players",
          """
          select coalesce(challenge.id, game.id) from (select * from matchmaking.challenges where status = 'ACCEPTED') challenge
            full join (select * from game.games where kind = 'CHALLENGE') game on game.id = game_id
          where not coalesce(player_ids @> array[challenger_id, acceptor_id], false)
          """,
          "an agreed rematch has not one game",
          """
          select coalesce(agreed.id, rematch.id) from (select * from game.games where rematch_game_id is not null) agreed
            full join (select * from game.games where kind = 'REMATCH') rematch on rematch.id = agreed.rematch_game_id
          where agreed.id is null or rematch.id is null
          """,
          "an inbox has a turn in a game that has ended",
          "select subject from rating.notifications join game.games on games.id = subject where"
              + " type = 'YOUR_TURN' and status <> 'PLAYING' and not exists (select from"
              + " events.deliveries where type = 'Happened')",
          "a rated game lacks its rating changes",
          "select id from game.games where rated and status = 'FINISHED' and rating_changes[1]"
              + " is null",
          "too little was tested",
          "select 'no game of the kind ' || kind from"
              + " unnest('{QUEUE,CHALLENGE,REMATCH}'::text[]) as kind where kind not in (select"
              + " kind from game.games)");

  private Audit() {}

  /** The violated guarantees, one line each. */
  public static List<String> violations(DatabaseClient stored, ClientLog told) {
    List<String> found = new ArrayList<>();
    told.unexpected.forEach(response -> found.add("a client was surprised: " + response));
    for (Transport transport : Transport.values()) {
      if (!told.transports.contains(transport)) {
        found.add("too little was tested: no move was played over " + transport);
      }
    }
    Map<String, List<String>> moves =
        stored.moves(told.moves.stream().map(ClientLog.Acknowledged::game).distinct());
    for (ClientLog.Acknowledged move : told.moves) {
      List<String> game = moves.getOrDefault(move.game(), List.of());
      if (move.ply() >= game.size() || !game.get(move.ply()).equals(move.move())) {
        found.add("an acknowledged move is lost: " + move);
      }
    }
    Set<ClientLog.Result> results =
        stored.rows("select id, winner, lower(reason) from game.games").stream()
            .map(row -> new ClientLog.Result(row.get(0), row.get(1), row.get(2)))
            .collect(Collectors.toSet());
    told.results.stream()
        .filter(result -> !results.contains(result))
        .forEach(result -> found.add("a game has a second result: " + result));
    Set<List<String>> challenges =
        Set.copyOf(stored.rows("select id, game_id from matchmaking.challenges"));
    told.challenges.stream()
        .filter(challenge -> !challenges.contains(challenge))
        .forEach(challenge -> found.add("a challenge has a second outcome: " + challenge));
    for (Map<String, String> queries :
        List.of(FORBIDDEN, FORBIDDEN_IN_OFFERS, TournamentAudit.FORBIDDEN)) {
      queries.forEach(
          (fault, query) ->
              stored.column(query).forEach(subject -> found.add(fault + ": " + subject)));
    }
    return found.stream().sorted().toList();
  }
}
