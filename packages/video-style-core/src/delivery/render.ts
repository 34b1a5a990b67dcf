import type { Delivery } from './deliver.js';

const entities: Partial<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

function attributes(values: Record<string, string | number | boolean | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => {
      if (value === undefined || typeof value === 'boolean') return value ? ` ${name}` : '';
      return ` ${name}="${String(value).replace(/[&<>"']/g, (char) => entities[char] ?? char)}"`;
    })
    .join('');
}

/**
 * Writes a delivery as an escaped `<video>` element, with its size set so that the page does not
 * jump.
 */
export function renderVideo({ sources, poster, width, height, player }: Delivery): string {
  const { controls, autoplay, loop, muted, playsinline, preload } = player;
  return [
    `<video${attributes({ width, height, poster, controls, autoplay, loop, muted, playsinline, preload })}>`,
    ...sources.map(({ url, type, media }) => `  <source${attributes({ src: url, type, media })}>`),
    '</video>',
  ].join('\n');
}
