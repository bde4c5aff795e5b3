alter table tournament_schedules
  add column description        text not null default '',
  add column manual_rounds      boolean not null default false,
  add column first_move_seconds int;

alter table tournaments
  add column description        text not null default '',
  add column manual_rounds      boolean not null default false,
  add column first_move_seconds int,          -- null for the usual time
  add column held_since         timestamptz,  -- while its next round waits for the organiser
  add column step_at            timestamptz;  -- when the director must next step it; null while it waits for results
update tournaments set step_at = starts_at where not over;
create index tournaments_to_step on tournaments (step_at) where not over;
create index tournaments_by_organiser on tournaments (organiser_id, starts_at) where organiser_id is not null;

alter table tournament_pairings
  add column annulled boolean not null default false,  -- a player left the round robin early, so it counts for nobody
  add column retry_at timestamptz;                     -- when its refused game is asked for again
