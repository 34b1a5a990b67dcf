import type { VideoStyle } from 'video-style-core';
import { QueueConnection } from './queue/connection.js';

/**
 * Tests from this process that a job can be written to the queue's server, and takes no job. Pass
 * it to `doctor` as `checkQueue`. It resolves to a line that names the server. It rejects with
 * `queue_unreachable` if the server does not answer, and with `invalid_config` if the server
 * refuses the write, as a replica or Redis Cluster does.
 */
export async function checkQueue(videoStyle: VideoStyle): Promise<string> {
  const connection = new QueueConnection(videoStyle);
  try {
    return await connection.check();
  } finally {
    await connection.close();
  }
}
