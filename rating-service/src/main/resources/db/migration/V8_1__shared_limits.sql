-- The rate limits that all replicas count together. A row is a token bucket, which is deleted once it is full.
create table shared_limits (
  key     text primary key, -- a digest of the limit and of whom it counts
  full_at timestamptz not null
);

create index shared_limits_by_age on shared_limits (full_at);
