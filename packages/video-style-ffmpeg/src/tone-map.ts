// The usual tone-mapping recipe needs the zscale filter, which many builds lack. This one uses only
// filters that every ffmpeg has.

/** For each HDR transfer curve of ITU-R BT.2100, the formula that turns a signal `V` into nits. */
const nitsOf = {
  smpte2084:
    '10000*pow(max(pow(V,1/78.84375)-0.8359375,0)/(18.8515625-18.6875*pow(V,1/78.84375)),1/0.1593017578)',
  'arib-std-b67':
    '1000*pow(if(lte(V,0.5),V*V/3,(exp((V-0.55991073)/0.17883277)+0.28466892)/12),1.2)',
};

export type HdrTransfer = keyof typeof nitsOf;

export const hdrTransfers = Object.keys(nitsOf) as HdrTransfer[];

const paperWhiteNits = 203;

/** Leaves light up to half of paper white unchanged, and compresses brighter light into the rest. */
const rollOff = (light: string) => `st(0,${light});if(lt(ld(0),0.5),ld(0),1-0.25/ld(0))`;

const bt2020To709 =
  'rr=1.6605:rg=-0.5876:rb=-0.0728:gr=-0.1246:gg=1.1329:gb=-0.0083:br=-0.0182:bg=-0.1006:bb=1.1187';

function eachChannel(formula: string): string {
  const table = `'maxval*(${formula.replaceAll('V', '(val/maxval)')})'`;
  return `lutrgb=r=${table}:g=${table}:b=${table}`;
}

/** Filters that turn an HDR picture into SDR, in RGB. */
export function toneMap(transfer: HdrTransfer): string[] {
  return [
    'format=rgb48le',
    eachChannel(rollOff(`${nitsOf[transfer]}/${paperWhiteNits}`)),
    `colorchannelmixer=${bt2020To709}`,
    eachChannel('pow(V,1/2.4)'),
    'setparams=color_trc=bt709:color_primaries=bt709',
  ];
}
