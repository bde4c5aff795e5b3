-- When players were last seen, in play time (see LastSeenRepository).
alter table online add column left_at timestamptz;  -- null while the stream is open
create index online_now on online (replica_id) where left_at is null;
create index online_by_age on online (left_at) where left_at is not null;
create index presence_by_player on presence (player_id);

create table last_requests (
  player_id uuid primary key,
  at        timestamptz not null
) with (fillfactor = 50);

-- By seat: when its player asked for the game or accepted it, in milliseconds of play time.
alter table games add column agreed_at bigint[] not null default '{}';
