create table accounts (
  id            uuid primary key,
  username      text not null,
  name_key      text collate "C" unique,  -- null once erased
  password_hash text,                     -- null for a guest, and once erased
  status        text not null,
  admin         boolean not null,
  token_epoch   int not null,
  version       int not null,
  created_at    timestamptz not null
);

create index accounts_newest on accounts (created_at, id);

-- The shapes that a name can be taken for. Two names that share one look alike.
create table name_shapes (
  shape      text primary key,
  account_id uuid not null references accounts
);

create index name_shapes_by_account on name_shapes (account_id);

-- A family is the chain of tokens that descend from one login.
create table refresh_tokens (
  hash       text primary key,
  family     uuid not null,
  account_id uuid not null references accounts,
  expires_at timestamptz not null,
  used_at    timestamptz
);

create index refresh_tokens_by_family on refresh_tokens (family);
create index refresh_tokens_by_account on refresh_tokens (account_id);
create index refresh_tokens_by_expiry on refresh_tokens (expires_at);

create table signing_keys (
  id         text primary key,
  jwk        text not null,
  retired_at timestamptz
);

create unique index one_signing_key_in_use on signing_keys ((true)) where retired_at is null;

create table ratings (
  player_id         uuid primary key,
  rating            double precision not null,
  deviation         double precision not null,
  volatility        double precision not null,
  games             int not null,
  wins              int not null,
  last_played_at    timestamptz,
  established_until timestamptz,
  shelf             int,  -- the leaderboard's sort key (see Shelf); null for a player who is not on it
  version           bigint not null
);

create index ratings_in_order on ratings (shelf, player_id) where shelf is not null;
create index ratings_to_demote on ratings (established_until) where shelf < 10000;

-- A rank is a sum over these few thousand rows, however many players there are.
create table shelf_counts (
  shelf   int primary key,
  players int not null
) with (fillfactor = 50);

create function count_shelves() returns trigger language plpgsql set search_path from current as $$
begin
  if old.shelf is not null then
    update shelf_counts set players = players - 1 where shelf = old.shelf;
  end if;
  if new.shelf is not null then
    insert into shelf_counts as counts values (new.shelf, 1)
    on conflict (shelf) do update set players = counts.players + 1;
  end if;
  return null;
end $$;

create trigger count_shelves after insert or delete or update of shelf on ratings
for each row execute function count_shelves();

-- Every change of a rating, in the order applied. Replaying it gives the ratings table.
create table ledger (
  id            bigint generated always as identity primary key,
  game_id       uuid not null,
  refund        boolean not null,
  winner_id     uuid not null,
  loser_id      uuid not null,
  plies         int not null,
  at            timestamptz not null,
  flagged       boolean not null,
  winner_before double precision not null,
  winner_after  double precision not null,
  loser_before  double precision not null,
  loser_after   double precision not null,
  unique (game_id, refund)
);

create index ledger_by_winner on ledger (winner_id, id);
create index ledger_by_loser on ledger (loser_id, id);
create index ledger_flagged on ledger (id) where flagged;

-- GameVoided can arrive before the GameEnded that it strikes.
create table voided_games (
  game_id uuid primary key
);
