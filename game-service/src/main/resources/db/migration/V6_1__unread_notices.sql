alter table notices add column unread boolean not null default false;  -- kept until a stream has had it
