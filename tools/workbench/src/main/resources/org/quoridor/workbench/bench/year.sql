-- A year of play, written straight into the tables: {accounts} accounts and {games} finished games, half
-- of them rated. p1 is in one game of a hundred. One game in twenty is of another set-up, though none
-- is a race, so that there are filters which match much, little and nothing.
set synchronous_commit = off;
set work_mem = '256MB';
set session_replication_role = replica;

insert into rating.accounts (id, username, name_key, password_hash, status, token_epoch, version, created_at)
select md5('p' || n)::uuid, 'p' || n, 'p' || n, 'none', case when n % 5000 = 0 then 'BANNED' else 'ACTIVE' end,
  0, 1, now() - interval '365 days' * (1 - n::float8 / {accounts})
from generate_series(1, {accounts}) n;

insert into rating.known_players
select id, username, name_key, status, false, false, 0, 1, created_at from rating.accounts where password_hash = 'none';
insert into game.known_players select * from rating.known_players on conflict do nothing;
insert into matchmaking.known_players select * from rating.known_players on conflict do nothing;

create temporary table played as
select n, md5('game' || n)::uuid as id, now() - interval '365 days' * (1 - n::float8 / {games}) - interval '1 hour' as at,
  md5('p' || case when n % 100 = 0 then 1 else 2 + n * 7919 % ({accounts} / 2 - 1) end)::uuid as first,
  md5('p' || {accounts} / 2 + 1 + n * 104729 % ({accounts} / 2))::uuid as second,
  n % 10 < 5 as rated, n % 10 < 7 as queued, n % 20 = 6 as center
from generate_series(1, {games}::int8) n;

insert into game.games (id, version, kind, rated, mode, size, start_position, initial_seconds, increment_seconds,
  player_ids, bot_levels, created_at, position, moves, movers, move_clocks, clocks, lag_quotas, lag_credits,
  turn_since, status, started, departures, reason, winner, culprit, ended_at, rematch_offers, voided)
select id, 16, case when queued then 'QUEUE' else 'FRIEND' end, rated, case when center then 'center' else 'classic' end,
  9, ' /  / e1 e9 / 10 10 / 1', 180, 0, array[first, second], '{0,0}', at, 'a2g2a4g4a6 /  / e4 d4 / 6 9 / 1',
  'e2 d9 e3 d8 a2h d7 a4h d6 a6h d5 g2h g4h e4 d4', '01010101010101', array_fill(170000, '{14}'), '{170000,170000}',
  '{1000,1000}', '{0,0}', 'epoch', 'FINISHED', true, '{}', 'RESIGNATION', n % 2, 1 - n % 2, at + interval '2 min', '{}', false
from played order by n;

insert into game.participants
select player, at, id, queued, false from played, unnest(array[first, second]) player order by id;

insert into rating.ledger (game_id, refund, winner_id, loser_id, plies, at, flagged, winner_before, winner_after, loser_before, loser_after)
select id, false, case when n % 2 = 0 then first else second end, case when n % 2 = 0 then second else first end,
  14, at + interval '2 min', n % 1000 = 0, 1500, 1510, 1500, 1490
from played where rated order by n;

-- These are not what the ledger gives, so a rebuild has every one to change.
insert into rating.ratings
select id, rating, 120, 0.06, 7, 3, now() - interval '3 days', null, 20000 - rating, 1
from (select id, 1000 + abs(hashtext(username) % 1000) as rating from rating.accounts where password_hash = 'none') drawn;

delete from rating.rank_counts;
insert into rating.rank_counts select ladder, rank_bucket, count(*) from rating.ratings where rank_bucket is not null group by 1, 2;
