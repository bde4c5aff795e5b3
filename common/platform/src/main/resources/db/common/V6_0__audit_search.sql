-- The players whom an action concerns: its subject, or those in the game that is its subject.
alter table audit_log add column players uuid[] not null default '{}';

update audit_log set players = array[subject::uuid]
where action in ('ban', 'unban', 'grant_admin', 'revoke_admin', 'reset_password');

create index audit_log_by_player on audit_log using gin (players);
create index audit_log_by_admin on audit_log (admin_id, id);
create index audit_log_by_time on audit_log (at);
