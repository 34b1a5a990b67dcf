import { deliveryReply, ReplyError } from './reply.js';

/** What a URL asks for. */
export type Product = 'video' | 'poster' | 'hls' | 'dash';

/** The parameters of one step in a chain. */
export type Step = Partial<Record<string, string>>;

type Check = (value: string) => boolean;

const matches = (pattern: RegExp) => (value: string) => pattern.test(value);
const dimension: Check = (value) => /^(0\.\d+|[1-9]\d*)$/.test(value) && value !== '1';
const seconds = matches(/^\d+(\.\d{1,2})?$/);
const positiveSeconds: Check = (value) => seconds(value) && Number(value) > 0;
const rung = matches(/^(240|360|480|720|1080|1440|2160)$/);

const checks = new Map<string, Check>([
  ['w', dimension],
  ['h', dimension],
  ['ar', matches(/^\d+(\.\d+)?-\d+(\.\d+)?$/)],
  ['c', matches(/^(maintain_ratio|force|at_max|at_least)$/)],
  ['cm', matches(/^(pad_resize|extract)$/)],
  ['bg', matches(/^\w+$/)],
  ['b', matches(/^\d+_\w+$/)],
  ['r', matches(/^(\d+|max)$/)],
  ['fo', matches(/^(center|left|right|(top|bottom)(_left|_right)?)$/)],
  ['q', matches(/^([1-9]\d?|100)$/)],
  ['f', matches(/^(auto|mp4|webm)$/)],
  ['vc', matches(/^(h264|vp9|av1|none)$/)],
  ['ac', matches(/^(aac|opus|none)$/)],
  ['so', seconds],
  ['eo', positiveSeconds],
  ['du', positiveSeconds],
  ['sr', (value) => value.split('_').every(rung)],
  ['orig', matches(/^true$/)],
]);

const notWithStreaming = ['w', 'h', 'ar', 'f', 'vc', 'ac', 'q'];
const refusedKeys: Record<Product, string[]> = {
  video: ['sr'],
  poster: ['q', 'f', 'vc', 'ac', 'eo', 'du', 'sr'],
  hls: notWithStreaming,
  dash: notWithStreaming,
};
const containerOf: Step = { h264: 'mp4', aac: 'mp4', vp9: 'webm', av1: 'webm', opus: 'webm' };

export const invalid = (text: string) => new ReplyError(deliveryReply(400, 'EINVALID', text));

function parseStep(text: string, product: Product): Step {
  const step: Step = {};
  for (const parameter of text.split(',')) {
    const [, key = '', value = ''] = /^([a-z]+)-(.+)$/.exec(parameter) ?? [];
    if (!checks.get(key)?.(value)) throw invalid(`Invalid parameter ${parameter}`);
    if (refusedKeys[product].includes(key)) throw invalid(`${key} does not apply to ${product}`);
    step[key] = value;
  }
  if (step.ar && !step.w && !step.h) throw invalid('ar needs w or h');
  return step;
}

/** Checks a `tr` value, and gives the parameters of its steps, later ones winning. */
export function parseTransformation(text: string, product: Product): Step {
  const steps = text ? text.split(':').map((step) => parseStep(step, product)) : [];
  const all = steps.reduce<Step>((merged, step) => ({ ...merged, ...step }), {});
  const { f, vc = '', ac = '' } = all;
  const containers = [f === 'auto' ? undefined : f, containerOf[vc], containerOf[ac]];
  if (new Set(containers.filter(Boolean)).size > 1 || (vc === 'none' && ac === 'none')) {
    throw invalid('The format and codecs do not go together');
  }
  if ((product === 'hls' || product === 'dash') && !all.sr) throw invalid('Streaming needs sr');
  return all;
}

export function checkOffsets({ so = '0', eo, du = '0' }: Step, length: number): void {
  if (Number(so) >= length || Number(eo ?? 0) >= length || Number(du) > length) {
    throw invalid('An offset lies past the end of the video');
  }
  if (eo && Number(eo) <= Number(so)) throw invalid('eo must come after so');
}
