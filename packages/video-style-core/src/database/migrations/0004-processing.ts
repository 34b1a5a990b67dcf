export const processing = `
alter table video_style_asset
  add column remote_id text,
  add column processing_until timestamptz,
  add column base_variant text;
`;
