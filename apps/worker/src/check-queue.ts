import type { VideoStyle } from 'video-style-core';
import { atMost, within } from 'video-style-core/internal';
import { openBackend, queueFailure, queueTimeoutMs } from './backend.js';
import { queueAnswers } from './queues.js';

/** Tests the queue's server from this process, taking no job. For `doctor`'s `checkQueue`. */
export async function checkQueue(videoStyle: VideoStyle): Promise<string> {
  const backend = openBackend(videoStyle);
  try {
    await within(queueTimeoutMs, backend.connected());
    const producer = backend.producer('check');
    await within(queueTimeoutMs, producer.getJobCounts('waiting')).finally(() =>
      atMost(1000, producer.close()),
    );
    return queueAnswers(backend);
  } catch (error) {
    throw queueFailure(backend, error);
  } finally {
    backend.disconnect();
  }
}
