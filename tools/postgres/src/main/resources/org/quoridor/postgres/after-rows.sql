-- The statements that finish a schema once its rows are in, in the order to run them.
with tables as (
  select oid as id from pg_class where relnamespace = ?::regnamespace and relkind = 'r'
)
select statement from (
  -- Foreign keys need the unique indexes that they refer to.
  select case contype when 'f' then 3 else 1 end as step, oid as id,
    format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
      as statement
  from pg_constraint where conrelid in (table tables) and contype in ('p', 'u', 'x', 'c', 'f')
  union all
  select 2, indexrelid, pg_get_indexdef(indexrelid)
  from pg_index where indrelid in (table tables) and indisvalid
    and not exists (select from pg_constraint where conindid = indexrelid and contype in ('p', 'u', 'x'))
  union all
  select 4, oid, pg_get_triggerdef(oid)
  from pg_trigger where tgrelid in (table tables) and not tgisinternal
  union all
  select 5, oid, pg_get_statisticsobjdef(oid)
  from pg_statistic_ext where stxrelid in (table tables)
  union all
  select 6, id, format('analyze %s', id::regclass) from tables
) statements
order by step, id
