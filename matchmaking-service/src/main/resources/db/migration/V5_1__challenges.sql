alter table tickets
  add column initial_seconds   int not null default 180,
  add column increment_seconds int not null default 0,
  add column also_casual       boolean not null default false,
  add column matched_casual    boolean not null default false,
  add column paused            boolean not null default false,
  add column bot_level         int not null default 3,
  add column heard_at          timestamptz not null default 'epoch',  -- when its owner last had a poll or stream open
  add column version           int not null default 1;

alter table opponents
  add column last_aborted   boolean not null default false,
  add column exclusive_game uuid;  -- a challenge or a rematch that may still be on

create table challenges (
  id                uuid primary key,
  number            bigint generated always as identity,
  version           int not null,
  challenger_id     uuid not null,
  challenger_rating int,               -- null for a guest
  invited_id        uuid,              -- null if it is open to anyone
  acceptor_id       uuid,
  listed            boolean not null,
  rated             boolean not null,
  mode              text not null,
  size              int not null,
  initial_seconds   int,               -- null in an untimed game
  increment_seconds int not null,
  seat              int,               -- the challenger's; null if it is drawn by lot
  status            text not null,
  decline_reason    text,
  cancel_requested  boolean not null,
  game_id           uuid unique,
  created_at        timestamptz not null,
  expires_at        timestamptz not null,
  settled_at        timestamptz,
  stream_seen_at    timestamptz        -- when the challenger last had a stream open; null if they use none
);

create index challenges_by_challenger on challenges (challenger_id) where settled_at is null;
create index challenges_by_invited on challenges (invited_id) where settled_at is null;
create index challenges_open on challenges (number) where settled_at is null;
create index challenges_settled on challenges (settled_at) where settled_at is not null;
