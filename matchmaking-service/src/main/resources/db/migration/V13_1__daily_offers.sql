-- A clock whose initial_seconds is a day or more is daily (see ClockSpec).

-- A player may have a live ticket and a daily one.
alter table tickets add column pace text not null default 'LIVE';
drop index one_open_ticket, tickets_by_player;
create unique index one_open_ticket on tickets (pace, player_id) where status in ('SEARCHING', 'PROPOSED');
create index tickets_by_player on tickets (player_id, pace, number);

create index challenges_by_expiry on challenges (expires_at) where settled_at is null;

-- From RatingChanged.
create table known_ratings (
  player_id uuid not null,
  category  text not null,
  rating    double precision not null,
  deviation double precision not null,
  version   bigint not null,
  primary key (player_id, category)
);
insert into known_ratings select player_id, 'LIVE', rating, deviation, rating_version from opponents where rating is not null;
alter table opponents drop column rating, drop column deviation, drop column rating_version;
