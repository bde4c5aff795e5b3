alter table known_players add column bot boolean not null default false;
