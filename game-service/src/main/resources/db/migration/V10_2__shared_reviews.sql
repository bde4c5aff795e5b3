-- Who asked for a review, until it is ready (see ReviewQueue).
alter table reviews
  add column address text not null default '',
  add column asker   text not null default '';
