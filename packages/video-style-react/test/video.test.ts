import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it, vi } from 'vitest';
import { HlsVideo } from '../src/hls.js';
import { Video } from '../src/index.js';

const delivery = {
  sources: [
    { url: '/media/small.mp4', type: 'video/mp4', media: '(max-width: 500px)' },
    { url: '/media/large.mp4', type: 'video/mp4' },
  ],
  tracks: [{ url: '/media/en.vtt', language: 'en', label: '<English>', kind: 'captions' }],
  poster: '/media/poster.jpg',
  title: 'A "tour"',
  width: 640,
  height: 360,
  player: {
    controls: true,
    autoplay: true,
    loop: true,
    muted: true,
    playsinline: true,
    preload: 'none',
  },
};

const render = (props, component = Video) => renderToStaticMarkup(createElement(component, props));

it.each([
  ['Video', Video],
  ['HlsVideo', HlsVideo],
])('%s renders a whole delivery on the server, with no warning', (_name, component) => {
  const warn = vi.spyOn(console, 'error');
  expect(render({ delivery }, component)).toBe(
    '<video width="640" height="360" poster="/media/poster.jpg" aria-label="A &quot;tour&quot;"' +
      ' controls="" autoPlay="" loop="" muted="" playsInline="" preload="none">' +
      '<source src="/media/small.mp4" type="video/mp4" media="(max-width: 500px)"/>' +
      '<source src="/media/large.mp4" type="video/mp4"/>' +
      '<track src="/media/en.vtt" srcLang="en" label="&lt;English&gt;" kind="captions"/></video>',
  );
  expect(warn).not.toHaveBeenCalled();
});

it('lets props win over the delivery, and puts children last', () => {
  const html = render({ delivery, controls: false, width: 80, className: 'hero', children: 'Hi' });
  expect(html).toMatch(/^<video width="80".* class="hero">.*Hi<\/video>$/);
  expect(html).not.toContain('controls');
});

it('takes an undefined prop for one that was left out', () => {
  expect(render({ delivery, poster: undefined, controls: undefined })).toBe(render({ delivery }));
});

it('asks for CORS when captions come from an absolute address', () => {
  const tracks = [{ ...delivery.tracks[0], url: 'https://videos.example/media/en.vtt' }];
  expect(render({ delivery: { ...delivery, tracks } })).toContain('crossorigin="anonymous"');
});
