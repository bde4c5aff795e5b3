-- The latest version of each game, challenge, ticket or tournament that was heard of, since events come in any order.
create table notification_subjects (
  id       uuid primary key,
  version  bigint not null,
  heard_at timestamptz not null
);
create index notification_subjects_by_age on notification_subjects (heard_at);

create table notifications (
  id         uuid primary key,
  player_id  uuid references accounts on delete cascade,  -- null in a public announcement
  subject    uuid not null,
  type       text not null,
  facts      text not null,                               -- Facts, as JSON
  at         timestamptz not null,
  expires_at timestamptz not null,
  read       boolean not null default false,
  seen       boolean not null default false               -- a page has shown it, so it is not pushed
);
create index notifications_by_player on notifications (player_id, at, id);
create index notifications_by_subject on notifications (subject);
create index notifications_by_expiry on notifications (expires_at);

-- Only for the players who have changed any.
create table notification_settings (
  player_id uuid primary key references accounts on delete cascade,
  language  text,                         -- null for English
  switches  jsonb not null default '{}',  -- by type, where the player has chosen
  called_at timestamptz                   -- when they were last told of a seeker
);
create index players_to_call on notification_settings (called_at) where switches @> '{"SEEKER": true}';

-- A browser, or a Telegram chat.
create table subscriptions (
  id          uuid primary key,
  player_id   uuid not null references accounts on delete cascade,
  token_epoch int not null,         -- it ends when the account's rises
  channel     text not null,
  lane        text not null,
  address     text not null,        -- the push endpoint, or the chat's id
  login       uuid,                 -- a browser's family of refresh tokens
  public_key  text,
  auth_secret text,
  site        text,                 -- the host at which the browser reaches this server
  created_at  timestamptz not null,
  unique (channel, address)
);
create index subscriptions_by_player on subscriptions (player_id);
create index subscriptions_by_login on subscriptions (login) where login is not null;

-- What has yet to be sent.
create table notification_deliveries (
  id              bigint generated always as identity primary key,
  notification_id uuid not null references notifications on delete cascade,
  subscription_id uuid references subscriptions on delete cascade,  -- null for the group and the webhook
  channel         text not null,
  lane            text not null,
  attempts        int not null default 0,
  created_at      timestamptz not null,
  due_at          timestamptz not null,  -- also the end of its lease, while it is being sent
  expires_at      timestamptz not null
);
create index notification_deliveries_by_urgency on notification_deliveries (lane, expires_at);
create index notification_deliveries_by_notification on notification_deliveries (notification_id);
create index notification_deliveries_by_subscription on notification_deliveries (subscription_id);

-- A lane or a subscription to which nothing is sent for now.
create table paused_receivers (
  receiver text primary key,
  until    timestamptz not null,
  failures int not null
);

create table channel_status (
  channel       text primary key,
  last_sent_at  timestamptz,
  last_error    text,
  last_error_at timestamptz
);

create table vapid_key (
  single      boolean primary key default true check (single),
  public_key  text not null,
  private_key text not null
);

create table telegram_links (
  player_id   uuid primary key references accounts on delete cascade,
  token_epoch int not null,
  code_hash   text not null unique,
  expires_at  timestamptz not null
);

-- Telegram lets one client at a time ask for a bot's updates.
create table telegram_poller (
  single  boolean primary key default true check (single),
  replica uuid not null,
  until   timestamptz not null
);

create table telegram_group_posts (
  id   bigint generated always as identity primary key,
  type text not null,
  at   timestamptz not null
);

-- For the weekly table.
create index ledger_by_time on ledger using brin (at);
