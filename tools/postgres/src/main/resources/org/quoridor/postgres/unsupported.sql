-- Whatever a schema holds that before-rows.sql and after-rows.sql would not make again.
with schema as (select ?::regnamespace as id)
select pg_describe_object(classid, objid, 0)
from pg_depend
where refclassid = 'pg_namespace'::regclass and refobjid = (table schema)
  and not case classid::regclass
    when 'pg_class'::regclass then exists (
      select from pg_class where oid = objid and relkind in ('r', 'S') and not relrowsecurity
        and not exists (select from pg_inherits where objid in (inhrelid, inhparent)))
    when 'pg_proc'::regclass then exists (
      select from pg_proc where oid = objid and prokind in ('f', 'p'))
    -- Grants and publications belong to a server, not to its data.
    else classid in (
      'pg_statistic_ext'::regclass, 'pg_default_acl'::regclass, 'pg_publication_namespace'::regclass)
  end
order by 1
