-- By seat: 0 if its player has used only requests, 1 if a stream, 2 if a connection to the game (see Contact).
alter table games add column contacts int[] not null default '{}';

update games set contacts = array(
  select case
    when exists (select from presence where game_id = games.id and player_id = player) then 2
    when exists (select from online where player_id = player) then 1
    else 0 end
  from unnest(player_ids) with ordinality as seats (player, seat) order by seat)
where id in (select game_id from participants where active)
  or rematch_offered_at is not null;

drop table presence, online, last_requests, replicas;
