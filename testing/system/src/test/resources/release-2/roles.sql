-- The roles and schemas of a data directory that commit 4082c1b made.
-- This is a record of a release: never change it.
create role quoridor_postgres_events;
create schema events authorization quoridor_postgres_events;
create role quoridor_postgres_game;
create schema game authorization quoridor_postgres_game;
create role quoridor_postgres_rating;
create schema rating authorization quoridor_postgres_rating;
create role quoridor_postgres_matchmaking;
create schema matchmaking authorization quoridor_postgres_matchmaking;
grant quoridor_postgres_events to quoridor_postgres_game, quoridor_postgres_rating, quoridor_postgres_matchmaking;
