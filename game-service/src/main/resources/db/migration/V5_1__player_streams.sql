set local maintenance_work_mem = '256MB';

alter table games
  add column ratings            int[] not null default '{}',      -- by seat, at the start; null if unknown
  add column provisional        boolean[] not null default '{}',
  add column rating_changes     int[] not null default '{}',
  add column rematch_offered_at timestamptz,                      -- null unless an offer is open
  add column rematch_rated      boolean not null default false,
  add column rematch_lapsed     boolean not null default false;

create index games_by_rematch_offer on games (rematch_offered_at) where rematch_offered_at is not null;
create index games_with_rematch_offers on games using gin (player_ids) with (fastupdate = off)
  where rematch_offered_at is not null;

-- The games between two players (see PlayerGameQuery).
create index games_of_pair on games ((player_ids[1]), (player_ids[2]), created_at, id)
  where player_ids[1] is not null and player_ids[2] is not null;

analyze games (player_ids, rematch_offered_at);

-- From RatingChanged.
create table known_ratings (
  player_id        uuid primary key,
  rating           int,  -- null until rating-service has sent it
  provisional_from timestamptz,
  version          bigint not null
);

insert into known_ratings (player_id, version)
select id, 0 from known_players
where not guest and exists (select from participants where player_id = id and queued);

-- The latest message about each subject for each player's stream (see NoticeRepository).
create table notices (
  player_id uuid not null,
  key       text not null,
  version   int not null,
  open      boolean not null,
  message   text not null,
  sent_at   timestamptz not null,
  stored_at timestamptz not null,
  primary key (player_id, key)
) with (autovacuum_vacuum_scale_factor = 0.05);

create index notices_closed on notices (stored_at) where not open;

-- The players who have a stream open at a replica. A row holds only while that replica is seen.
create table online (
  player_id  uuid not null,
  replica_id uuid not null,
  primary key (player_id, replica_id)
);
