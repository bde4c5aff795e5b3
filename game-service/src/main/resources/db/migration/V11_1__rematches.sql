alter table participants rename column queued to exclusive;
alter index one_queue_game_at_a_time rename to one_exclusive_game_at_a_time;

-- Rematches between people were stored as private tables.
update games set kind = 'REMATCH'
where id in (select rematch_game_id from games) and kind = 'FRIEND' and cardinality(array_remove(player_ids, null)) > 1;
