alter table queue_state add column reason text not null default '';

-- Tickets are deleted after days, and are then counted here, by the week in which they ended.
create table search_counts (
  week     date primary key,
  searches bigint not null,
  matched  bigint not null
);

create function count_searches() returns trigger language plpgsql set search_path from current as $$
begin
  insert into search_counts as counts
  select date_trunc('week', settled_at at time zone 'UTC'), count(*), count(*) filter (where status = 'MATCHED')
  from deleted where settled_at is not null group by 1 order by 1
  on conflict (week) do update
  set searches = counts.searches + excluded.searches, matched = counts.matched + excluded.matched;
  return null;
end $$;

create trigger count_searches after delete on tickets referencing old table as deleted
for each statement execute function count_searches();

