package org.quoridor.workbench.chaos;

import java.util.Map;

/**
 * The audit's queries about tournaments. They compute the standings from game-service's games, in
 * their own way.
 */
final class TournamentAudit {
  private static final String WRONG_SCORES =
      """
      with results as (
        select tournament_id, player, created_at, player = player_ids[winner + 1] as won
        from game.games join matchmaking.tournaments on tournaments.id = tournament_id, unnest(player_ids) as player
        where winner is not null and not voided and (not tournaments.over or ended_at <= ends_at)),
      streaks as (
        select *, coalesce(lag(won, 1) over earlier and lag(won, 2) over earlier, false) as doubled
        from results window earlier as (partition by tournament_id, player order by created_at)),
      totals as (
        select tournament_id, player as player_id, count(*) as played, count(*) filter (where won) as won,
          count(*) filter (where won and doubled) as doubled
        from streaks group by 1, 2),
      byes as (
        select tournament_id, first_id as player_id, count(*) as byes
        from matchmaking.tournament_pairings where second_id is null group by 1, 2)
      select player_id || ' in ' || tournament_id
      from matchmaking.tournament_entries full join totals using (tournament_id, player_id)
        left join byes using (tournament_id, player_id)
        join matchmaking.tournaments on tournaments.id = tournament_id
      where (games, score) is distinct from (coalesce(played, 0), case system
        when 'ARENA' then 2 * coalesce(won + doubled, 0) else coalesce(won, 0) + coalesce(byes, 0) end)
      """;

  /** Each query finds what must not exist. */
  static final Map<String, String> FORBIDDEN =
      Map.of(
          "a score does not follow from the games",
          WRONG_SCORES,
          "a pairing is stuck",
          "select id from matchmaking.tournament_pairings where not settled",
          "a Swiss or a round robin is stuck",
          "select id from matchmaking.tournaments where system <> 'ARENA' and status ="
              + " 'RUNNING'",
          "a player forfeited a tournament game",
          "select id from matchmaking.tournament_pairings where forfeit",
          "a pairing has not one game, with its players",
          """
          select coalesce(pairing.id, game.id)
          from (select * from matchmaking.tournament_pairings where second_id is not null) pairing
          full join (select * from game.games where kind = 'TOURNAMENT') game on game.id = game_id
          where player_ids is distinct from array[first_id, second_id]
          """,
          "a Swiss or a round robin repeated a pairing or a bye",
          """
          select tournament_id from matchmaking.tournament_pairings where round > 0
          group by 1, least(first_id, second_id), greatest(first_id, second_id) having count(*) > 1
          """,
          "a round robin lacks a game",
          """
          select id from matchmaking.tournaments where system = 'ROUND_ROBIN' and status = 'FINISHED'
          and players * (players - 1) / 2 <> (select count(*) from game.games where tournament_id = tournaments.id)
          """,
          "too little was tested",
          """
          select 'no game in the system ' || wanted from unnest('{ARENA,SWISS,ROUND_ROBIN}'::text[]) as wanted
          where wanted not in (select system from matchmaking.tournaments join game.games on tournament_id = tournaments.id)
          """);

  private TournamentAudit() {}
}
