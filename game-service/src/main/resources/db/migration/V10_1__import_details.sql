-- What an imported game's record or its importer said of it (see ImportDetails).
alter table games
  add column title      text,
  add column played_on  text,
  add column seat_names text[] not null default '{}';  -- by seat; null for one without a name

-- A digest of what was sent, by which a repeat is known. Earlier imports have it as their id.
alter table games add column import_digest uuid;
update games set import_digest = id where kind = 'IMPORT';

create index games_by_importer on games (host_id, import_digest) where kind = 'IMPORT';
