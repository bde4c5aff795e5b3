-- The rated games that wait for the fair-play analysis.
create table analysis_jobs (
  game_id      uuid primary key,
  priority     int not null,
  requested_at timestamptz not null,
  leased_until timestamptz not null default 'epoch'
);

create index analysis_jobs_in_order on analysis_jobs (priority, requested_at);

-- The last days' requests for a best move.
create table engine_requests (
  id        bigint generated always as identity primary key,
  at        timestamptz not null,
  player_id uuid not null,
  position  text not null,
  move      text not null
);

create index engine_requests_by_position on engine_requests (position, at);
create index engine_requests_by_time on engine_requests (at);
create index engine_requests_by_player on engine_requests (player_id);
