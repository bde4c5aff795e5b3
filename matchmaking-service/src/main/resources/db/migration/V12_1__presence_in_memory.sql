-- When players were last seen is kept in memory. What stays is whether they use a stream, and so can be away.
alter table tickets drop column heard_at, drop column expires_at;

alter table challenges add column uses_stream boolean not null default false;
update challenges set uses_stream = true where stream_seen_at is not null;
alter table challenges drop column stream_seen_at;

-- The players who have had a stream open since they last joined a tournament.
alter table tournament_presence rename to stream_users;
alter table stream_users drop column seen_at;
