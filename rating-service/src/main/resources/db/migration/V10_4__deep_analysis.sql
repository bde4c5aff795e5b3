alter table game_evidence add column deep boolean not null default false;
