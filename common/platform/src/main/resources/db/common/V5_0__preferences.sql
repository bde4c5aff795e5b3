-- Each player's Preferences, for those who have changed any. rating-service's rows are the originals.
create table preferences (
  player_id uuid primary key,
  version   int not null,
  settings  jsonb not null
);
