-- 0 for a game. Its refunds count from 1, and an even one takes back the one before it.
alter table ledger add column correction int not null default 0;
update ledger set correction = 1 where refund;

alter table ledger
  drop constraint ledger_game_id_refund_key,
  add unique (game_id, correction);

-- A row stays when its game is restored (see VoidState).
alter table voided_games
  add column voided        boolean not null default true,
  add column restorations  int not null default 0,
  add column banned_winner uuid;  -- the player whose ban voided it

create index voided_games_by_ban on voided_games (banned_winner) where banned_winner is not null;

-- A player's last ban voided those of their wins that had not been refunded when it began.
with last_ban as (
  select player_id, until, (
    select min(at) from audit_log where action = 'ban' and subject = player_id::text and at > all (
      select at from audit_log where action = 'unban' and subject = player_id::text
        and at < (select max(at) from audit_log where action = 'ban' and subject = player_id::text))) as since
  from voided_winners)
update voided_games set banned_winner = game.winner_id
from ledger game join last_ban on last_ban.player_id = game.winner_id
where game.game_id = voided_games.game_id and not game.refund and game.at <= last_ban.until
  and not exists (select from ledger earlier where earlier.game_id = game.game_id and earlier.refund and earlier.at < last_ban.since);
