create table tournament_schedules (
  id                  uuid primary key,
  number              bigint generated always as identity,
  name                text not null,
  system              text not null,
  mode                text not null,
  size                int not null,
  initial_seconds     int not null,
  increment_seconds   int not null,
  rated               boolean not null,
  unlisted            boolean not null,
  bots                boolean not null,
  minutes             int not null,  -- of an arena
  rounds              int not null,  -- of a Swiss
  round_break_seconds int not null,
  every               text not null,
  time_zone           text not null,
  first_starts_at     timestamptz not null,
  latest_starts_at    timestamptz not null  -- of the newest tournament made from it
);

create table tournaments (
  id                  uuid primary key,
  version             int not null,
  name                text not null,
  system              text not null,
  mode                text not null,
  size                int not null,
  initial_seconds     int not null,
  increment_seconds   int not null,
  rated               boolean not null,
  unlisted            boolean not null,
  bots                boolean not null,
  minutes             int not null,
  rounds              int not null,
  round_break_seconds int not null,
  organiser_id        uuid,              -- null if a schedule made it
  schedule_id         uuid,
  status              text not null,
  over                boolean not null,  -- finished or cancelled
  round               int not null,
  players             int not null,
  starts_at           timestamptz not null,
  ends_at             timestamptz,
  next_round_at       timestamptz,
  early_end           text,
  checked_at          timestamptz,       -- when an arena was last known to be playable
  stale               boolean not null   -- a player's account has changed since the standings were computed
);

create index tournaments_listed on tournaments (status, starts_at, id) where not unlisted;
create index tournaments_open on tournaments (starts_at) where not over;
create index tournaments_stale on tournaments (id) where stale;

create table tournament_entries (
  id               uuid primary key,
  tournament_id    uuid not null references tournaments,
  player_id        uuid not null,
  status           text not null,
  banned           boolean not null,
  rating           int not null,       -- on joining
  score            int not null,
  tie_break        int not null,
  sonneborn_berger int not null,
  games            int not null,
  wins             int not null,
  on_streak        boolean not null,
  pairing_id       uuid,               -- their pairing that is not settled yet
  free_at          timestamptz not null,
  joined_at        timestamptz not null,
  rank             int,                -- once the tournament has finished
  unique (tournament_id, player_id)
);

create index tournament_entries_by_player on tournament_entries (player_id, joined_at, id);

create table tournament_pairings (
  id            uuid primary key,
  number        bigint generated always as identity,
  tournament_id uuid not null references tournaments,
  round         int not null,      -- 0 in an arena
  first_id      uuid not null,
  second_id     uuid,              -- null for a bye
  first_rating  int not null,
  second_rating int not null,
  status        text not null,
  game_id       uuid unique,       -- null if no game was played
  winner_id     uuid,
  forfeit       boolean not null,
  absent        uuid[] not null,   -- who was busy, did not show or left the game
  voided        boolean not null,
  refusals      int not null,
  answered_at   timestamptz,       -- when its game ended or was refused
  settled       boolean not null   -- the standings have its outcome
);

create index tournament_pairings_by_number on tournament_pairings (tournament_id, number);
create index tournament_pairings_by_first on tournament_pairings (tournament_id, first_id);
create index tournament_pairings_by_second on tournament_pairings (tournament_id, second_id);
create index tournament_pairings_unsettled on tournament_pairings (status, tournament_id) where not settled;

-- A player without a row has used no stream since they last joined a tournament.
create table tournament_presence (
  player_id uuid primary key,
  seen_at   timestamptz not null
);
