export { videoStyleAdmin, videoStyleAdmin as default, type AdminOptions } from './plugin.js';
export type { OidcOptions } from './access/oidc-options.js';
export type { Authorize, Verdict } from './pages/access.js';
export { createAdminHandler, type AdminHandler, type AdminHandlerOptions } from './handler.js';
