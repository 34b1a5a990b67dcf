const root = '/admin/config/media/video-styles';

export const paths = {
  styles: root,
  assets: `${root}/assets`,
  videos: `${root}/videos`,
  upload: `${root}/upload`,
  imports: `${root}/imports`,
  settings: `${root}/settings`,
  checks: `${root}/checks`,
  verify: `${root}/verify`,
  history: `${root}/history`,
  resets: `${root}/resets`,
  results: `${root}/results`,
  static: `${root}/static`,
  login: '/login',
  oidcLogin: '/login/oidc',
  oidcCallback: '/login/callback',
  logout: '/logout',
};

/** Builds a query string with its leading `?`, or an empty string if no field has a value. */
export function queryString(fields: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined || value === null ? [] : [[name, String(value)] as [string, string]],
  );
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : '';
}
