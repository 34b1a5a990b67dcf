/** Containers that hold their own media. Playlists and the like could name other files. */
const demuxers = 'mov,matroska,ogg,mpegts,mpeg,avi,flv,asf,mxf,dv';

/** The arguments that open a local file. */
export function inputArguments(file: string): string[] {
  return [
    ...['-protocol_whitelist', 'file', '-format_whitelist', demuxers],
    // Above 7.1, a layout guessed from the number of channels is more often wrong than right.
    ...['-guess_layout_max', '8', '-i', `file:${file}`],
  ];
}
