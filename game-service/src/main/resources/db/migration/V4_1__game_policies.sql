-- A game's GamePolicy. Null in older rows, whose policy follows from their kind.
alter table games
  add column exclusive          boolean,
  add column reported           boolean,
  add column first_move_seconds int,
  add column no_show_forfeits   boolean;
