-- A player's part of each of their latest analysed games.
create table game_evidence (
  player_id uuid not null references accounts on delete cascade,
  game_id   uuid not null,
  ended_at  timestamptz not null,
  thrown    boolean not null,
  analysis  text not null,  -- a SeatAnalysis as JSON
  primary key (player_id, game_id)
);

create table reports (
  id          uuid primary key,
  reporter_id uuid not null references accounts on delete cascade,
  player_id   uuid not null references accounts on delete cascade,
  reason      text not null,
  game_id     uuid,
  text        text not null,
  at          timestamptz not null,
  open        boolean not null
);

create index reports_by_player on reports (player_id, at);
create index reports_by_reporter on reports (reporter_id);
create index reports_open on reports (player_id) where open;

create table suspects (
  player_id    uuid primary key references accounts on delete cascade,
  score        int,  -- null while the player is not listed
  flags        text[] not null,
  dismissed_at timestamptz
);

create index suspects_in_order on suspects (score, player_id) where score is not null;
