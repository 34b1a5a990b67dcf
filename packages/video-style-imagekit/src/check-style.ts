import type { Style } from 'video-style-core';
import { rungs } from './ladder.js';

const heights = rungs.map(({ height }) => height);

/** Lists the parts of a style that ImageKit cannot produce. All of them concern HLS. */
export function checkStyle({ output }: Style): { field: string; problem: string }[] {
  if (!output.hls) return [];
  const sizedByLadder = 'cannot go with hls on ImageKit, where the ladder decides it';
  const problems = {
    'hls.ladder':
      output.hls.ladder.some((height) => !heights.includes(height)) &&
      `may hold only ImageKit's heights: ${heights.join(', ')}`,
    width: output.width !== undefined && sizedByLadder,
    height: output.height !== undefined && sizedByLadder,
    quality: output.quality !== undefined && sizedByLadder,
    codecs: output.codecs.some((codec) => codec !== 'h264') && 'must be h264 for hls on ImageKit',
    audio: !output.audio && 'cannot be dropped from hls on ImageKit',
  };
  return Object.entries(problems).flatMap(([field, problem]) =>
    problem ? { field, problem } : [],
  );
}
