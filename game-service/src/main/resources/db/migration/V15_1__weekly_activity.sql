-- A week is counted when the overview first shows it after its end.
create table weekly_activity (
  week           date primary key,
  games          bigint not null,
  active_players bigint not null,
  new_players    bigint not null
);
