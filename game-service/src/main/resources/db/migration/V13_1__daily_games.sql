set local maintenance_work_mem = '256MB';

-- In a daily game, initial_seconds is the time for each move, and check_at is the deadline itself.
alter table games add column daily boolean not null default false;
alter table participants add column daily boolean not null default false;

-- Daily games may far outnumber the others, so what runs often has indexes without them.
drop index games_due;
create index games_due on games (check_at) where check_at is not null and not daily;
create index daily_games_due on games (check_at) where check_at is not null and daily;
create index live_games_by_rematch_offer on games (rematch_offered_at)
  where rematch_offered_at is not null and initial_seconds is not null and not daily;
create index participants_active_not_daily on participants (player_id) where active and not daily;

alter table known_ratings
  add column category text not null default 'LIVE',
  drop constraint known_ratings_pkey,
  add primary key (player_id, category);
