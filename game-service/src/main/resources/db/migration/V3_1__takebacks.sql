alter table games
  add column taken_back          text[] not null default '{}',  -- each takeback as "ply move move …"
  add column takeback_offer      int[] not null default '{}',   -- version, ply, and the seats that agree
  add column removals            text[] not null default '{}',  -- by seat: BANNED, ERASED or null
  add column rematch_declined_by int;
