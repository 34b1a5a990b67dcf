/** Earlier releases leave the column empty, which marks their videos for being measured again. */
export const probedBy = `alter table video_style_video add column probed_by text;`;
