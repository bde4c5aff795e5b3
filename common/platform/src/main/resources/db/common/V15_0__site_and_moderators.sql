alter table known_players add column moderator boolean not null default false;

-- The SiteSettings, once any has been changed. rating-service's row is the original.
create table site (
  single   boolean primary key default true check (single),
  revision int not null,
  settings text not null
);
