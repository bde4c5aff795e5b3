-- A player has a rating in each category. All that was stored before is LIVE.
alter table ledger add column category text not null default 'LIVE';
create index ledger_of_category on ledger (category, id) where category <> 'LIVE';
create index ledger_of_category_by_winner on ledger (winner_id, category, id) where category <> 'LIVE';
create index ledger_of_category_by_loser on ledger (loser_id, category, id) where category <> 'LIVE';

alter table ratings
  add column category text not null default 'LIVE',
  drop constraint ratings_pkey,
  add primary key (player_id, category);
drop index ratings_in_order;
create index ratings_in_order on ratings (category, ladder, rank_bucket, player_id) where rank_bucket is not null;

alter table rank_counts
  add column category text not null default 'LIVE',
  drop constraint rank_counts_pkey,
  add primary key (category, ladder, rank_bucket);

create or replace function count_ranks() returns trigger language plpgsql set search_path from current as $$
begin
  if old.rank_bucket is not null then
    update rank_counts set players = players - 1
    where category = old.category and ladder = old.ladder and rank_bucket = old.rank_bucket;
  end if;
  if new.rank_bucket is not null then
    insert into rank_counts as counts values (new.ladder, new.rank_bucket, 1, new.category)
    on conflict (category, ladder, rank_bucket) do update set players = counts.players + 1;
  end if;
  return null;
end $$;

analyze ratings;
analyze ledger (category);
