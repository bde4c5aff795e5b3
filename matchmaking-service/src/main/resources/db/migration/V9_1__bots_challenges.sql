alter table challenges add column by_bot boolean not null default false;
