/** A trigger looks in its table's schema first. That may have been renamed, or be off the writer's path. */
const useOwnSchema = `perform set_config('search_path',
    format('%I, %s', tg_table_schema, current_setting('search_path')), true);`;

export const counts = `
-- An asset's stage is as much of its state as the counts tell apart. One that is under way has none.
create function video_style_stage(status text, environment text) returns text
language sql immutable parallel safe as $$
  select case
    when status = 'synced' then 'synced ' || coalesce(environment, '')
    when status in ('failed', 'pending_delete') then status end
$$;

-- Videos are counted by their facts: 'live', and one of these for each asset.
create function video_style_fact(provider text, variant text, stage text) returns text
language sql immutable parallel safe as $$
  select provider || ' ' || variant || ' ' || coalesce(split_part(stage, ' ', 1), 'pending_sync')
$$;

-- Existing rows take the default without being rewritten, and nearly all of them are synced.
do $$ begin
  execute format('alter table video_style_asset add column counted_as text default %L', (
    select video_style_stage(status, environment) from video_style_asset
    where status = 'synced' order by id desc limit 1));
end $$;
alter table video_style_asset alter column counted_as drop default;

-- Writers only append to these two tables, so none waits for another. The keys are random, because a
-- restore could set a sequence back below those that its own inserts have just taken.
create table video_style_synced_count (
  key uuid primary key default gen_random_uuid(),
  provider text not null,
  variant text not null,
  stage text not null,
  count bigint not null
);
create table video_style_fact_change (
  video_id uuid not null,
  key uuid default gen_random_uuid(),
  fact text not null,
  sign integer not null,
  primary key (video_id, key)
);

create table video_style_video_count (
  digest bytea primary key,
  facts text[] not null,
  count bigint not null
);

create function video_style_stage_new_asset() returns trigger
language plpgsql set search_path from current as $$ begin
  ${useOwnSchema}
  new.counted_as := video_style_stage(new.status, new.environment);
  return new;
end $$;
create trigger stage_new_asset before insert on video_style_asset for each row
  when (new.counted_as is distinct from video_style_stage(new.status, new.environment))
  execute function video_style_stage_new_asset();

create function video_style_count_assets() returns trigger
language plpgsql set search_path from current as $$
declare
  sign integer := case tg_op when 'INSERT' then 1 else -1 end;
begin
  ${useOwnSchema}
  insert into video_style_synced_count (provider, variant, stage, count)
  select provider, variant, counted_as, sign * count(*) from changed
  where counted_as ^@ 'synced' group by 1, 2, 3;
  insert into video_style_fact_change (video_id, fact, sign)
  select video_id, video_style_fact(provider, variant, counted_as), sign from changed;
  return null;
end $$;
-- The asset table has no update trigger, since even one that never fires looks at each row of a reset.
create trigger count_inserts after insert on video_style_asset
  referencing new table as changed execute function video_style_count_assets();
create trigger count_deletes after delete on video_style_asset
  referencing old table as changed execute function video_style_count_assets();

create function video_style_count_video() returns trigger
language plpgsql set search_path from current as $$
declare
  sign integer := (tg_op <> 'DELETE' and new.removed_at is null and new.cut is null)::int
    - (tg_op <> 'INSERT' and old.removed_at is null and old.cut is null)::int;
begin
  if sign <> 0 then
    ${useOwnSchema}
    insert into video_style_fact_change (video_id, fact, sign)
    values (coalesce(new.id, old.id), 'live', sign);
  end if;
  return null;
end $$;
create trigger count_changes after insert or delete or update of removed_at, cut
  on video_style_video for each row execute function video_style_count_video();

-- A truncation does not say which rows it drops, so they are deleted first.
create function video_style_delete_all() returns trigger language plpgsql as $$ begin
  execute format('delete from %s', tg_relid::regclass);
  return null;
end $$;
create trigger count_truncation before truncate on video_style_asset
  execute function video_style_delete_all();
create trigger count_truncation before truncate on video_style_video
  execute function video_style_delete_all();

-- When a dump is loaded into existing tables, the triggers above count its videos and assets, so its
-- own counts must stay out. Only a dump's script writes with an empty search path.
create function video_style_skip_row() returns trigger language plpgsql as $$ begin
  return null;
end $$;
create trigger skip_restored before insert on video_style_synced_count for each row
  when (current_setting('search_path') = '') execute function video_style_skip_row();
create trigger skip_restored before insert on video_style_fact_change for each row
  when (current_setting('search_path') = '') execute function video_style_skip_row();
create trigger skip_restored before insert on video_style_video_count for each row
  when (current_setting('search_path') = '') execute function video_style_skip_row();

-- Each statement replaces what its snapshot shows, so writers can go on meanwhile.
create function video_style_rebuild_counts() returns void
language sql as $$
  select pg_advisory_xact_lock(hashtextextended('video_style:counts', 0));

  with dropped as (delete from video_style_synced_count)
  insert into video_style_synced_count (provider, variant, stage, count)
  select provider, variant, counted_as, count(*) from video_style_asset
  where counted_as ^@ 'synced' group by 1, 2, 3;

  delete from video_style_video_count;
  with dropped as (delete from video_style_fact_change)
  insert into video_style_video_count (digest, facts, count)
  select sha256(convert_to(facts::text, 'UTF8')), facts, count(*) from (
    select array_agg(fact order by fact collate "C") as facts from (
      select id, 'live' as fact from video_style_video where removed_at is null and cut is null
      union all
      select video_id, video_style_fact(provider, variant, counted_as) from video_style_asset
    ) known group by id
  ) video where 'live' = any(facts) group by facts;
$$;
`;
