-- Where an account has logged in from (see KnownLogins).
create table known_logins (
  account_id uuid not null references accounts on delete cascade,
  digest     text not null,  -- of an address or of a device's token
  used_at    timestamptz not null,
  primary key (account_id, digest)
);
create index known_logins_by_age on known_logins (used_at);

-- See GuestSweeper.
alter table accounts
  add column abandoned_at timestamptz,
  add column abandonment_announced boolean not null default false;
create index accounts_of_guests on accounts (created_at)
  where password_hash is null and status <> 'ERASED' and not abandonment_announced;

-- The admin's search (see AccountSearch).
drop index accounts_newest;
create index accounts_by_status on accounts (status, created_at, id, name_key);

-- The overview counts these without reading a row.
create index accounts_registered on accounts (status) where password_hash is not null;
create index accounts_unregistered on accounts (status) where password_hash is null;

create table rebuilds (
  id           bigint generated always as identity primary key,
  apply        boolean not null,
  status       text not null,
  requested_at timestamptz not null,
  ended_at     timestamptz,
  worker       uuid,                  -- the replica that holds the lease
  leased_until timestamptz not null,
  done         bigint not null,       -- lines of the ledger and ratings, of
  total        bigint not null,
  outcome      text,                  -- as JSON, once it is done
  error        text
);
create unique index one_rebuild_of_a_kind on rebuilds (apply) where status = 'RUNNING';
