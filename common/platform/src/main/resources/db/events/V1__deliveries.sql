-- One row per event and subscriber, written in the transaction that causes the event and deleted in
-- the one that handles it.
create table deliveries (
  id           bigint generated always as identity primary key,
  subscriber   text not null,
  type         text not null,
  version      int not null,
  payload      text not null,
  trace        text,
  created_at   timestamptz not null,
  attempts     int not null default 0,
  retry_at     timestamptz,
  parked       boolean not null default false,
  last_error   text
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000);

create index deliveries_pending on deliveries (subscriber, id) where not parked;
