-- Run once by psql 15 or later, as a superuser, in the server's database. Each service gets a role
-- that can reach only its own schema and the shared one. The services make their own tables.
\getenv game_password GAME_DB_PASSWORD
\getenv rating_password RATING_DB_PASSWORD
\getenv matchmaking_password MATCHMAKING_DB_PASSWORD

create role events;
create role game login password :'game_password' in role events;
create role rating login password :'rating_password' in role events;
create role matchmaking login password :'matchmaking_password' in role events;

create schema authorization events;
create schema authorization game;
create schema authorization rating;
create schema authorization matchmaking;

-- A service that hangs inside a transaction must not hold its locks for ever.
alter database :"DBNAME" set idle_in_transaction_session_timeout = '60s';
-- Compiling a query costs more than any of ours takes to run.
alter database :"DBNAME" set jit = off;
-- A failed statement's detail can quote the row, and rows hold hashes and keys.
alter database :"DBNAME" set log_error_verbosity = terse;
