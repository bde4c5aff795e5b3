alter table games add column restorations int not null default 0;  -- see VoidState
