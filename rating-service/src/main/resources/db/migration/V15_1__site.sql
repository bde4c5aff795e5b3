create table site_logo (
  size int primary key,
  png  bytea not null
);

create table site_pages (
  name     text not null,
  language text not null,
  markdown text not null,
  primary key (name, language)
);

create table invitations (
  id         uuid primary key,
  code_hash  text not null unique,
  uses_left  int not null,
  created_at timestamptz not null,
  expires_at timestamptz not null
);

-- The shapes of a name that was replaced stay taken, also once its account is erased.
alter table name_shapes
  add column retired boolean not null default false,
  alter column account_id drop not null;

alter table accounts add column made_by_admin boolean not null default false;
