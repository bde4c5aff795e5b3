-- {games} rated daily games in progress, written straight into the tables. Each of the accounts has about twenty,
-- and the player {reader} has the first fifty. The players to move have used up to all three of their days.
set synchronous_commit = off;
set work_mem = '256MB';

insert into rating.accounts (id, username, name_key, password_hash, status, token_epoch, version, created_at)
select md5('d' || n)::uuid, 'd' || n, 'd' || n, 'none', 'ACTIVE', 0, 1, now() - interval '100 days'
from generate_series(0, {games} / 10 + 1) n;

insert into rating.known_players
select id, username, name_key, status, false, false, 0, 1, created_at from rating.accounts where password_hash = 'none';
insert into game.known_players select * from rating.known_players on conflict do nothing;
insert into matchmaking.known_players select * from rating.known_players on conflict do nothing;

create temporary table waiting as
select md5('daily' || n)::uuid as id, now() - interval '30 days' + interval '1 second' * n as at,
  case when n <= 50 then '{reader}'::uuid else md5('d' || 2 * (n % ({games} / 20)))::uuid end as first,
  md5('d' || 1 + 2 * (n * 7919 % ({games} / 20 + 1)))::uuid as second,
  date_trunc('milliseconds', (select play_time from game.heartbeat) - interval '3 days' * random()) as turn_since
from generate_series(1, {games}::int8) n;

insert into game.games (id, version, kind, rated, exclusive, reported, first_move_seconds, no_show_forfeits, mode, size,
  start_position, initial_seconds, increment_seconds, daily, player_ids, bot_levels, created_at, position, moves, movers,
  move_clocks, clocks, lag_quotas, lag_credits, turn_since, check_at, warn_at, status, started, departures, rematch_offers, voided)
select id, 15, 'QUEUE', true, false, true, 259200, false, 'classic', 9,
  ' /  / e1 e9 / 10 10 / 1', 259200, 0, true, array[first, second], '{0,0}', at, 'a2g2a4g4a6 /  / e4 d4 / 6 9 / 1',
  'e2 d9 e3 d8 a2h d7 a4h d6 a6h d5 g2h g4h e4 d4', '01010101010101', array_fill(691200000, '{14}'), '{691200000,691200000}',
  '{1000,1000}', '{0,0}', turn_since, turn_since + interval '192 hours 200 milliseconds',
  turn_since + case when turn_since > now() - interval '60 hours' then interval '60 hours' else interval '180 hours' end,
  'PLAYING', true, '{}', '{}', false
from waiting;

insert into game.participants (player_id, created_at, game_id, exclusive, active, daily)
select player, at, id, false, true, true from waiting, unnest(array[first, second]) player order by id;
