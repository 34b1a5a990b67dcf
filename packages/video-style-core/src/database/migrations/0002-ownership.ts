export const ownership = `
-- A dump that is restored elsewhere gets another cluster id or another database oid.
create function video_style_database_identity() returns text language plpgsql stable as $$
declare
  database_oid text := (select oid::text from pg_database where datname = current_database());
begin
  return (select system_identifier from pg_control_system()) || '/' || database_oid;
exception when insufficient_privilege or undefined_function or feature_not_supported then
  return database_oid;
end $$;

-- The default is worked out once for the existing rows, so the table is not rewritten.
alter table video_style_video
  add column added_in text not null default video_style_database_identity(),
  add column added_by text;

alter table video_style_asset add column progressed_at timestamptz;

create table video_style_environment (
  name text primary key,
  database_identity text not null,
  claimed_at timestamptz,
  storage_marker uuid not null default gen_random_uuid(),
  is_storage_marked boolean not null default false
);
`;
