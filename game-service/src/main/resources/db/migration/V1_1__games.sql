-- Play time is time less outages (see PlayClock); turn_since, check_at, seen_at and left_at are in it.
create table heartbeat (
  single    boolean primary key default true check (single),
  beat_at   timestamptz not null,
  resume_at timestamptz not null,
  play_time timestamptz not null
);

insert into heartbeat (beat_at, resume_at, play_time) values ('epoch', 'epoch', 'epoch');

create table games (
  id                uuid primary key,
  version           int not null,
  kind              text not null,
  rated             boolean not null,
  mode              text not null,
  size              int not null,
  start_position    text not null,
  initial_seconds   int,               -- null in an untimed game
  increment_seconds int not null,
  code              text unique,
  host_id           uuid,
  player_ids        uuid[] not null,   -- by seat; null for a free one and a bot's
  bot_levels        int[] not null,    -- by seat; 0 unless it is a bot's
  created_at        timestamptz not null,
  trace             text,

  position          text not null,
  moves             text not null,     -- in notation, with spaces between
  movers            text not null,     -- a digit per move: its seat
  move_clocks       int[] not null,    -- the mover's milliseconds after each move
  clocks            int[] not null,
  lag_quotas        int[] not null,
  lag_credits       int[] not null,
  turn_since        timestamptz not null,
  -- No later than the game's deadline. A move only ever lowers it, so most moves change no indexed
  -- column and PostgreSQL can update the row in place.
  check_at          timestamptz,

  status            text not null,
  started           boolean not null,
  departures        text[] not null,   -- each "seat ply REASON"
  reason            text,
  winner            int,
  culprit           int,
  ended_at          timestamptz,
  rematch_offers    int[] not null,
  rematch_game_id   uuid,
  voided            boolean not null
) with (fillfactor = 70);

create index games_due on games (check_at) where check_at is not null;
create index games_newest on games (created_at, id);
create index games_open on games (created_at, id) where status in ('WAITING', 'PLAYING');

create index games_with_bots on games (id) where status = 'PLAYING' and 0 < any(bot_levels);

create table participants (
  player_id  uuid not null,
  created_at timestamptz not null,  -- the game's
  game_id    uuid not null references games,
  queued     boolean not null,
  active     boolean not null,      -- the game is not over, and the player has not left it
  primary key (game_id, player_id)
);

create index participants_newest on participants (player_id, created_at, game_id);
create index participants_active on participants (player_id) where active;
create unique index one_queue_game_at_a_time on participants (player_id) where queued and active;

-- A review is written a move at a time, by the replica that holds its lease.
create table reviews (
  game_id      uuid primary key references games,
  requested_at timestamptz not null,
  leased_until timestamptz not null,
  moves        text[] not null,  -- each as JSON
  ready        boolean not null
);
create index reviews_pending on reviews (requested_at) where not ready;

-- So that a repeat of a refused proposal makes no game.
create table refused_matches (
  id uuid primary key
);

-- A player's connections to a game through one replica, which hold only while that replica is seen.
create table presence (
  game_id    uuid not null,
  player_id  uuid not null,
  replica_id uuid not null,
  left_at    timestamptz,
  primary key (game_id, player_id, replica_id)
);

create table replicas (
  id      uuid primary key,
  seen_at timestamptz not null
);
