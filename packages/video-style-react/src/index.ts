export type { PlayableDelivery } from './delivery.js';
export { Video, type VideoProps } from './video.js';
