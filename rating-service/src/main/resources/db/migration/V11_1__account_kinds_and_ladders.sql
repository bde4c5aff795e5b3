-- An account's kind and roles, in place of what its password and two flags implied.
drop index accounts_by_name_parts, accounts_registered, accounts_unregistered, accounts_of_guests;

alter table accounts
  add column kind  text not null default 'PERSON',
  add column roles text[] not null default '{}';
update accounts set
  kind = case when bot then 'BOT' when password_hash is null then 'GUEST' else 'PERSON' end,
  roles = case when admin then array['ADMIN'] else roles end
where bot or admin or password_hash is null;
alter table accounts drop column bot, drop column admin;

create index accounts_by_name_parts on accounts using gin (name_parts(name_key)) where kind <> 'GUEST';
create index accounts_by_kind on accounts (kind, status);
create index accounts_of_guests on accounts (created_at)
  where kind = 'GUEST' and status <> 'ERASED' and not abandonment_announced;

-- People and bots have a ladder each. Before, a bot's bucket had 100,000 added.
drop trigger count_shelves on ratings;
drop function count_shelves;
drop table shelf_counts;
drop index ratings_in_order, ratings_to_demote;

alter table ratings rename column shelf to rank_bucket;
alter table ratings add column ladder text not null default 'PEOPLE';
update ratings set ladder = 'BOTS', rank_bucket = rank_bucket - 100000
where player_id in (select id from accounts where kind = 'BOT');

create index ratings_in_order on ratings (ladder, rank_bucket, player_id) where rank_bucket is not null;
create index ratings_to_demote on ratings (established_until) where rank_bucket < 10000;

-- A rank is a sum over these few thousand rows, however many players there are.
create table rank_counts (
  ladder      text not null,
  rank_bucket int not null,
  players     int not null,
  primary key (ladder, rank_bucket)
) with (fillfactor = 50);

insert into rank_counts select ladder, rank_bucket, count(*) from ratings where rank_bucket is not null group by 1, 2;

create function count_ranks() returns trigger language plpgsql set search_path from current as $$
begin
  if old.rank_bucket is not null then
    update rank_counts set players = players - 1 where ladder = old.ladder and rank_bucket = old.rank_bucket;
  end if;
  if new.rank_bucket is not null then
    insert into rank_counts as counts values (new.ladder, new.rank_bucket, 1)
    on conflict (ladder, rank_bucket) do update set players = counts.players + 1;
  end if;
  return null;
end $$;

create trigger count_ranks after insert or delete or update of ladder, rank_bucket on ratings
for each row execute function count_ranks();

analyze accounts, ratings;
