-- Every service has these in its own schema. They share one line of versions with the service's
-- migrations: N.0 is kept for this folder.

-- The newest PlayerChanged that this service has seen of each player.
create table known_players (
  id          uuid primary key,
  username    text not null,
  name_key    text not null,
  status      text not null,
  guest       boolean not null,
  admin       boolean not null,
  token_epoch int not null,
  version     int not null,
  changed_at  timestamptz not null default clock_timestamp()
);

create index known_players_by_name on known_players (name_key);
create index known_players_by_change on known_players (changed_at);

-- The last JWKS fetched, so that tokens can be verified while rating-service is down.
create table trusted_keys (
  single boolean primary key default true check (single),
  jwks   text not null
);

create table audit_log (
  id       bigint generated always as identity primary key,
  at       timestamptz not null,
  admin_id uuid not null,
  admin    text not null,
  action   text not null,
  subject  text not null,
  detail   text not null
);
