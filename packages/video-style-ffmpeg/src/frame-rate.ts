/** A frame rate as a fraction, which keeps rates such as 30000/1001 exact. */
export type FrameRate = [frames: number, seconds: number];

export const perSecond = ([frames, seconds]: FrameRate) => frames / seconds;

const maxRate = 61;
/** A phone's clock drifts against any constant rate. That is no reason to double the rate. */
const toleratedLoss = 0.01;

/** Whether a constant rate has a frame of its own for nearly every picture at these times. */
function keepsMotion(rate: FrameRate, times: number[]): boolean {
  const slots = new Set(times.map((time) => Math.round(time * perSecond(rate))));
  return slots.size >= times.length * (1 - toleratedLoss);
}

/** Whether the pictures are about as many as the nominal rate promises, with no bursts. */
function isSteady(nominal: FrameRate, times: number[]): boolean {
  const span = (times.at(-1) ?? 0) - (times[0] ?? 0);
  const expected = span * perSecond(nominal) + 1;
  return Math.abs(expected - times.length) <= Math.max(0.5, expected * toleratedLoss);
}

/** Divides a rate over 60 by a whole number, so that the motion stays even. */
export const capped = ([frames, seconds]: FrameRate): FrameRate => [
  frames,
  seconds * Math.ceil(frames / seconds / maxRate),
];

/**
 * Chooses a rendition's constant rate from the times of the original's pictures. The rate that a
 * variable-rate recording states is no guide: it may be its average over long pauses, or the 1000
 * ticks a second of its clock.
 */
export function constantRate(nominal: FrameRate, pictureTimes: number[]): FrameRate {
  const times = pictureTimes.toSorted((a, b) => a - b);
  const stated = perSecond(nominal);
  const fromFirst = times.map((time) => time - (times[0] ?? 0));
  if (stated > 0 && stated <= 240 && isSteady(nominal, times) && keepsMotion(nominal, fromFirst)) {
    return capped(nominal);
  }
  const candidates: FrameRate[] = stated > 23 && stated <= maxRate ? [nominal, [30, 1]] : [[30, 1]];
  return candidates.find((rate) => keepsMotion(rate, times)) ?? [60, 1];
}
