-- In a daily game: when, in play time, the player to move is next warned that time is short.
alter table games add column warn_at timestamptz;
update games set warn_at = check_at - interval '12 hours' where daily and check_at is not null and status = 'PLAYING';
create index games_to_warn on games (warn_at) where warn_at is not null;
