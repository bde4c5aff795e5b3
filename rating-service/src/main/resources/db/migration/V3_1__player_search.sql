-- Finds a name by any part (see PlayerSearch). pg_trgm would too, but installing it takes a privilege
-- that a service's role lacks.
create function name_parts(name_key text) returns text[] language sql immutable parallel safe
return array(select substr(name_key, start, size) from generate_series(1, length(name_key)) start, (values (1), (2)) sizes (size));

create index accounts_by_name_parts on accounts using gin (name_parts(name_key)) where password_hash is not null;

analyze accounts;
