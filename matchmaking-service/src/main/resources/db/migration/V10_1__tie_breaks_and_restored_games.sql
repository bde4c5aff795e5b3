alter table tournament_entries
  alter column tie_break type double precision,
  alter column sonneborn_berger type double precision;

alter table tournaments
  add column stopped_ms             bigint,
  add column counts_unplayed_rounds boolean not null default true;

-- A tournament that is over keeps its standings.
update tournaments set counts_unplayed_rounds = false where over;

-- The director's next step takes erased players out of these.
update tournaments set stale = true where status = 'CREATED';

alter table tournament_pairings add column restorations int not null default 0;  -- see VoidState
