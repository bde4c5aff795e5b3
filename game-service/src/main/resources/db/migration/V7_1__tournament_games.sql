alter table games
  add column tournament_id       uuid,
  add column tournament_unlisted boolean not null default false;
