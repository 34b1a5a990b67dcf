import { createVideoStyle } from 'video-style-core';
import { syncOf } from 'video-style-core/internal';
import { ffmpeg } from 'video-style-ffmpeg';

const videoStyle = createVideoStyle({ plugins: [ffmpeg()] });
await syncOf(videoStyle).attempt(process.argv[2]);
await videoStyle.close();
