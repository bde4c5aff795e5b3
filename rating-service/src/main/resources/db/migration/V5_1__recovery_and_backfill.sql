alter table accounts add column recovery_hash text;  -- the digest of the recovery code

-- How far RatingBackfill has come. It deletes the row when it is done.
create table rating_backfill (
  single       boolean primary key default true check (single),
  after_player uuid not null,
  below_line   bigint not null  -- an id of the ledger
);

insert into rating_backfill (after_player, below_line)
select '00000000-0000-0000-0000-000000000000', coalesce(max(id), 0) + 1 from ledger
having exists (select from ratings);
