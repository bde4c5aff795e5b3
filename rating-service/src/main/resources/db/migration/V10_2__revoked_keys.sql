-- A retired key is no longer trusted, and only its id is kept.
alter table signing_keys alter column jwk drop not null;
update signing_keys set jwk = null where retired_at is not null;
