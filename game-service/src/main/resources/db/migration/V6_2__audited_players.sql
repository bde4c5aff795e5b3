update audit_log
set players = coalesce((select array_remove(player_ids, null) from games where id = subject::uuid), '{}')
where action in ('abort', 'adjudicate', 'void');
