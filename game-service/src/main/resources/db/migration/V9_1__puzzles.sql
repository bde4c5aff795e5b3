create table puzzles (
  id text primary key,
  position text not null,
  solution text not null, -- in notation, with spaces between
  rating double precision not null,
  deviation double precision not null,
  attempts int not null default 0,
  game_id uuid -- null if it came from self-play
);
create index puzzles_by_rating on puzzles (rating);

create table daily_puzzles (
  day date primary key,
  puzzle_id text not null references puzzles
);
create index daily_puzzles_by_puzzle on daily_puzzles (puzzle_id);

create table puzzle_solvers (
  player_id uuid primary key,
  rating double precision not null,
  deviation double precision not null,
  attempts int not null,
  solved int not null
);

-- Only a player's first attempt at a puzzle is stored.
create table puzzle_attempts (
  player_id uuid not null references puzzle_solvers on delete cascade,
  puzzle_id text not null references puzzles,
  solved boolean not null,
  primary key (player_id, puzzle_id)
);
