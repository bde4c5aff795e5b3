-- Bulk events, such as those of a rebuild of the ratings, are delivered after all others.
alter table deliveries add column bulk boolean not null default false;

drop index deliveries_pending;
create index deliveries_pending on deliveries (subscriber, bulk, id) where not parked;
create index deliveries_parked on deliveries (subscriber, id) where parked;
