/** Where an asset is at ImageKit. Every asset row stores one, so unused fields are left out. */
export interface Remote {
  path: string;
  private?: true;
  /** ImageKit's `fileId`. Like `endpoint`, it is known once the asset is synced. */
  id?: string;
  endpoint?: string;
  /** When the last upload was sent that ImageKit never confirmed, in Unix milliseconds. */
  sentAt?: number;
  /** How many uploads got no answer, and so may be stored at any moment. */
  unanswered?: number;
}
