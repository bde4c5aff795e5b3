-- With these a player's history can be replayed alone (see LedgerSide).
alter table ledger
  add column winner_deviation      double precision,
  add column winner_volatility     double precision,
  add column winner_last_played_at timestamptz,
  add column winner_exact          boolean not null default false,
  add column loser_deviation       double precision,
  add column loser_volatility      double precision,
  add column loser_last_played_at  timestamptz,
  add column loser_exact           boolean not null default false,
  add column winner_moved_first    boolean;

create index ledger_refunds_by_winner on ledger (winner_id) where refund;
create index ledger_refunds_by_loser on ledger (loser_id) where refund;

-- LedgerBackfill deletes the row when it is done.
create table ledger_backfill (
  single    boolean primary key default true check (single),
  last_line bigint not null
);

insert into ledger_backfill (last_line) select max(id) from ledger having max(id) is not null;

alter table voided_games add column pending_line bigint;  -- the game's id in the ledger, until it is refunded
create index voided_games_pending on voided_games (pending_line) where pending_line is not null;

-- A banned player's wins are void if they ended by this time, even those that are not yet in the ledger.
create table voided_winners (
  player_id uuid primary key references accounts on delete cascade,
  until     timestamptz not null
);

alter table ratings add column opponents text;  -- see RatingEntity
