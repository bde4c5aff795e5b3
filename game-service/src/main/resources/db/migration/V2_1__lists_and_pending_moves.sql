-- Lists of games (see GameSearch). Every filter is answered from an index, so one that matches
-- nothing reads no game. The indexes that are dropped would tempt the planner into a scan.
set local maintenance_work_mem = '256MB';

drop index games_newest;
drop index participants_newest;

-- bot_levels has an entry for each seat. Including it allows an index-only scan.
create index games_by_category
  on games (size, cardinality(bot_levels), rated, mode, kind, status, created_at, id) include (bot_levels);

create index games_of_seat_1
  on games ((player_ids[1]), created_at, id, size, cardinality(bot_levels), rated, mode, kind, status)
  where player_ids[1] is not null;
create index games_of_seat_2
  on games ((player_ids[2]), created_at, id, size, cardinality(bot_levels), rated, mode, kind, status)
  where player_ids[2] is not null;
create index games_of_seat_3
  on games ((player_ids[3]), created_at, id, size, cardinality(bot_levels), rated, mode, kind, status)
  where player_ids[3] is not null;
create index games_of_seat_4
  on games ((player_ids[4]), created_at, id, size, cardinality(bot_levels), rated, mode, kind, status)
  where player_ids[4] is not null;

analyze games;

-- What each replica has received and is yet to judge (see PendingMoves).
create table pending_moves (
  replica_id  uuid primary key,
  reported_at timestamptz not null,
  play_time   bigint not null,    -- of the report, in milliseconds
  games       uuid[] not null,
  arrivals    bigint[] not null   -- for each game, the play time of its oldest such move
) with (fillfactor = 20);

alter table refused_matches add column refused_at timestamptz not null default now();
create index refused_matches_by_age on refused_matches (refused_at);

drop index reviews_pending;
create index reviews_pending on reviews (leased_until) where not ready;
