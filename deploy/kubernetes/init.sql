-- Run once by psql 15 or later, in the server's database, as its owner with CREATEROLE or as a
-- superuser. Each service gets a role that can reach only its own schema and the shared one. The
-- services make their own tables. If anything fails, nothing is changed.
\set ON_ERROR_STOP on

\set game_password ''
\set rating_password ''
\set matchmaking_password ''
\getenv game_password GAME_DB_PASSWORD
\getenv rating_password RATING_DB_PASSWORD
\getenv matchmaking_password MATCHMAKING_DB_PASSWORD

select '' in (:'game_password', :'rating_password', :'matchmaking_password') as password_missing,
  has_parameter_privilege('log_error_verbosity', 'set') as may_set_verbosity \gset

\if :password_missing
  do $$ begin raise 'Set GAME_DB_PASSWORD, RATING_DB_PASSWORD and MATCHMAKING_DB_PASSWORD.'; end $$;
\endif

begin;

create role events;
create role game login password :'game_password' in role events;
create role rating login password :'rating_password' in role events;
create role matchmaking login password :'matchmaking_password' in role events;

-- Only a member of a role may give it a schema, or back that schema up.
grant events, game, rating, matchmaking to current_user;

create schema authorization events;
create schema authorization game;
create schema authorization rating;
create schema authorization matchmaking;

-- A service that hangs inside a transaction must not hold its locks for ever.
alter database :"DBNAME" set idle_in_transaction_session_timeout = '60s';
-- Compiling a query costs more than any of ours takes to run.
alter database :"DBNAME" set jit = off;
-- A failed statement's detail can quote the row, and rows hold hashes and keys.
\if :may_set_verbosity
  alter database :"DBNAME" set log_error_verbosity = terse;
\else
  \warn 'In your provider''s settings, set log_error_verbosity to terse, or the log may quote password hashes.'
\endif

commit;
