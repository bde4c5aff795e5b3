create table tickets (
  id               uuid primary key,
  number           bigint generated always as identity,
  player_id        uuid not null,
  mode             text not null,
  size             int not null,
  players          int not null,
  rated            boolean not null,
  max_rating_gap   int,
  status           text not null,
  game_id          uuid,
  created_at       timestamptz not null,
  expires_at       timestamptz not null,
  settled_at       timestamptz,
  cancel_requested boolean not null,
  told             boolean not null,  -- the player was sent the match
  released         boolean not null,  -- the player is no longer in the ticket's game
  trace            text
);

create unique index one_open_ticket on tickets (player_id) where status in ('SEARCHING', 'PROPOSED');
create index tickets_by_player on tickets (player_id, number);
create index tickets_by_game on tickets (game_id) where game_id is not null;
create index tickets_settled on tickets (settled_at) where settled_at is not null;

-- What pairing knows of a player, from RatingChanged and GameEnded.
create table opponents (
  player_id      uuid primary key,
  rating         double precision,
  deviation      double precision,
  rating_version bigint not null default 0,
  last_opponent  uuid,
  last_game_at   timestamptz not null default '-infinity'
);

-- No-shows, aborts and abandoned games.
create table desertions (
  player_id uuid not null,
  game_id   uuid not null,
  at        timestamptz not null,
  primary key (player_id, game_id)
);

create table queue_state (
  single boolean primary key default true check (single),
  paused boolean not null
);

insert into queue_state (paused) values (false);
