/** Where an asset is. It sits on a hot table, so what does not apply is left out. */
export interface Remote {
  path: string;
  private?: true;
  /** Known once it is synced, like `endpoint`. */
  id?: string;
  endpoint?: string;
  /** When the last upload left that ImageKit may have stored unconfirmed, in Unix milliseconds. */
  sentAt?: number;
  /** How many uploads got no answer, and so may be stored at any moment. */
  unanswered?: number;
}
