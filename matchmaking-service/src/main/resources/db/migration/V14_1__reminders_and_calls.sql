-- When its players are told that it, or its next round, is about to start. Null once they have been.
alter table tournaments add column remind_at timestamptz;
update tournaments set remind_at = starts_at - interval '10 minutes' where not over and status = 'CREATED';
create index tournaments_to_remind on tournaments (remind_at) where remind_at is not null;

alter table tickets
  add column call_requested boolean not null default false,  -- its owner waited alone, and rating-service was asked to call others
  add column others_called  boolean not null default false;  -- someone was told
