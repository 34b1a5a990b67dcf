import { freePort } from 'video-style-services';
import type { Lab } from './lab.js';
import { until } from './measure.js';

const token = 'a-token-for-benchmarks-that-is-long-enough';

/** Starts the admin app, signs in, and returns functions that load the asset page and the metrics. */
export async function openAdmin(lab: Lab, databaseUrl: string) {
  const [port, password] = [await freePort(), 'a password for benchmarks'];
  const admin = lab.start('admin', {
    DATABASE_URL: databaseUrl,
    PORT: `${port}`,
    VIDEO_STYLE_ADMIN_PASSWORD: password,
    VIDEO_STYLE_API_TOKEN: token,
  });
  const cookies = new Map<string | undefined, string>();

  async function request(path: string, body?: URLSearchParams): Promise<string> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      ...(body && { method: 'POST', body }),
      headers:
        path === '/metrics'
          ? { authorization: `Bearer ${token}` }
          : { cookie: [...cookies.values()].join('; ') },
      redirect: 'manual',
    });
    for (const [pair = ''] of response.headers.getSetCookie().map((cookie) => cookie.split(';'))) {
      cookies.set(pair.split('=')[0], pair);
    }
    if (response.status !== (body ? 303 : 200))
      throw new Error(`${path} answered ${response.status}.`);
    return response.text();
  }

  await until(() => request('/readyz').then(Boolean, () => false));
  const _csrf = /name="_csrf" value="([^"]+)"/.exec(await request('/login'))?.[1] ?? '';
  await request('/login', new URLSearchParams({ password, _csrf }));
  return {
    stop: admin.stop,
    metrics: () => request('/metrics'),
    assetPage: (query = '') => request(`/admin/config/media/video-styles/assets${query}`),
  };
}
