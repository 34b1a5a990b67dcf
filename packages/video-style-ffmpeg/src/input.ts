/** Containers that hold their own media. Playlists and the like could name other files. */
const demuxers = 'mov,matroska,ogg,mpegts,mpeg,avi,flv,asf,mxf,dv';

export const loopback = '127.0.0.1';

/** ffmpeg reads through a gap of up to this many bytes, which is cheaper than a new request. */
const shortSeekBytes = 2 ** 22;

/** The arguments that open a local file, or an address from `withAddresses`. */
export function inputArguments(file: string): string[] {
  const isAddress = file.startsWith(`http://${loopback}:`);
  return [
    ...['-protocol_whitelist', isAddress ? 'http,tcp' : 'file', '-format_whitelist', demuxers],
    ...(isAddress ? ['-short_seek_size', String(shortSeekBytes)] : []),
    // Above 7.1, a layout guessed from the number of channels is more often wrong than right.
    ...['-guess_layout_max', '8', '-i', isAddress ? file : `file:${file}`],
  ];
}
