-- What an imported game's record or its importer said of it (see ImportDetails).
alter table games
  add column title      text,
  add column played_on  text,
  add column seat_names text[] not null default '{}';  -- by seat; null for one without a name

create index games_by_importer on games (host_id) where kind = 'IMPORT';
