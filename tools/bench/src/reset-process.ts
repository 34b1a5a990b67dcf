import { createVideoStyle } from 'video-style-core';
import { imagekit } from 'video-style-imagekit';
import { timed } from './measure.js';

// This script runs one reset, so that its memory is measured apart from the benchmark's.
const videoStyle = createVideoStyle({ plugins: [imagekit()] });
await videoStyle.ping();
let total = 0;
const ms = await timed(async () => ({ total } = await videoStyle.retries.makeDueNow()));
console.log(JSON.stringify({ ms, total, memory: process.resourceUsage().maxRSS / 1024 }));
await videoStyle.close();
