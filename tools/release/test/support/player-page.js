// The script of a page that hydrates a player. It leaves on `window` what a test needs.
import { createElement, createRef, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { HlsVideo } from 'video-style-react/hls';

window.complaints = [];
console.error = (...words) => window.complaints.push(words.join(' '));
window.ref = createRef();

const player = (delivery) =>
  createElement(StrictMode, null, createElement(HlsVideo, { delivery, ref: window.ref }));
const root = hydrateRoot(document.querySelector('main'), player(window.delivery));
window.show = (delivery) => flushSync(() => root.render(player(delivery)));
