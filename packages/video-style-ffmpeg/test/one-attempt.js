import { createVideoStyle } from 'video-style-core';
import { syncEngineOf } from 'video-style-core/worker';
import { ffmpeg } from 'video-style-ffmpeg';

const videoStyle = createVideoStyle({ plugins: [ffmpeg()] });
await syncEngineOf(videoStyle).attempt(process.argv[2]);
await videoStyle.close();
