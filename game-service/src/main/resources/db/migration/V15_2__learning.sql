-- Themes are worked out from the solution, so the service fills them in (see PuzzleRepository).
alter table puzzles add column themes text[];
create index puzzles_without_themes on puzzles (id) where themes is null;

-- Whether a puzzle that was failed at first has been solved since.
alter table puzzle_attempts add column solved_later boolean not null default false;
-- Failed puzzles come back in the order in which they were last tried.
alter table puzzle_attempts add column tried_at timestamptz;

-- An exercise of a lesson, or a mistake of one's own as "<game id>:<ply>".
create table completed_exercises (
  player_id    uuid not null,
  exercise     text not null,
  completed_at timestamptz not null,
  primary key (player_id, exercise)
);
