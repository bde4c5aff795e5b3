-- The statements that make a schema's functions, sequences and tables, in the order to run them.
with schema as (select ?::regnamespace as id),
sequences as (
  select seqrelid::regclass as name, seqtypid, owner.deptype, owner.refobjid, owner.refobjsubid,
    format('start %s increment %s minvalue %s maxvalue %s cache %s %s', seqstart, seqincrement,
      seqmin, seqmax, seqcache, case when seqcycle then 'cycle' else 'no cycle' end) as options
  from pg_sequence
  join pg_class on pg_class.oid = seqrelid
  left join pg_depend owner
    on owner.classid = 'pg_class'::regclass and owner.objid = seqrelid and owner.deptype in ('a', 'i')
  where relnamespace = (table schema)
),
columns as not materialized (
  select attrelid, attnum, concat_ws(' ',
    quote_ident(attname),
    format_type(atttypid, atttypmod),
    case when attcollation <> typcollation then 'collate ' || attcollation::regcollation end,
    case when attnotnull then 'not null' end,
    case attgenerated
      when '' then 'default ' || pg_get_expr(adbin, adrelid)
      when 's' then 'generated always as (' || pg_get_expr(adbin, adrelid) || ') stored'
      else 'generated always as (' || pg_get_expr(adbin, adrelid) || ')'
    end,
    (select format('generated %s as identity (sequence name %s %s)',
        case attidentity when 'a' then 'always' else 'by default' end, name, options)
      from sequences where deptype = 'i' and refobjid = attrelid and refobjsubid = attnum)) as definition
  from pg_attribute
  join pg_type on pg_type.oid = atttypid
  left join pg_attrdef on adrelid = attrelid and adnum = attnum
  where attnum > 0 and not attisdropped
)
select statement from (
  select 1 as step, name::oid as id,
    format('create sequence %s as %s %s', name, seqtypid::regtype, options) as statement
  from sequences where deptype is distinct from 'i'
  union all
  -- A column's default may call a function, and a function may take or return a table's row.
  select case when exists (
      select from pg_depend where classid = 'pg_proc'::regclass and objid = pg_proc.oid
        and refclassid in ('pg_class'::regclass, 'pg_type'::regclass)) then 4 else 2 end,
    oid, pg_get_functiondef(oid)
  from pg_proc where pronamespace = (table schema)
  union all
  select 3, oid, format(E'create %s %s (\n  %s\n)%s',
    case relpersistence when 'u' then 'unlogged table' else 'table' end,
    oid::regclass,
    (select string_agg(definition, E',\n  ' order by attnum) from columns where attrelid = pg_class.oid),
    ' with (' || array_to_string(reloptions, ', ') || ')')
  from pg_class where relnamespace = (table schema) and relkind = 'r'
  union all
  select 5, name::oid, format('alter sequence %s owned by %s.%I', name, attrelid::regclass, attname)
  from sequences join pg_attribute on attrelid = refobjid and attnum = refobjsubid
  where deptype = 'a'
) statements
order by step, id
