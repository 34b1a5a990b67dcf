export const turns = `
create table video_style_turn (
  provider text not null,
  name text not null,
  free_at timestamptz not null,
  primary key (provider, name)
);
`;
