import { vi } from 'vitest';

export const listed = async (videoStyle, query = {}) =>
  (await videoStyle.events.list(query)).events;

/** Writes a `video.added` for each ref, without the cost of adding videos. */
export const emit = (query, refs) =>
  query(
    `insert into video_style_event (type, data)
    select 'video.added', jsonb_build_object('ref', ref) from unnest($1::text[]) ref`,
    [refs],
  );

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });
