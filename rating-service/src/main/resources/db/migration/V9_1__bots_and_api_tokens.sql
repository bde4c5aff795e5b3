alter table accounts add column bot boolean not null default false;

create table api_tokens (
  id uuid primary key,
  account_id uuid not null references accounts,
  name text not null,
  hash text not null unique,
  created_at timestamptz not null,
  last_used_at timestamptz
);
create index api_tokens_by_account on api_tokens (account_id);
