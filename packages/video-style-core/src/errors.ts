/** Stable names of what can go wrong. The list may grow. */
export type ErrorCode =
  | 'invalid_input'
  | 'invalid_config'
  | 'not_found'
  | 'conflict'
  | 'setting_locked'
  | 'too_large'
  | 'empty_file'
  | 'not_a_video'
  | 'audio_only'
  | 'truncated_video'
  | 'unsupported_format'
  | 'unreadable_file'
  | 'forbidden_url'
  | 'download_failed'
  | 'source_missing'
  | 'source_changed'
  | 'storage_unreachable'
  | 'database_unreachable'
  | 'queue_unreachable'
  | 'schema_missing'
  | 'schema_newer';

/** Every expected failure. The message names the cause and is safe to show to an operator. */
export class VideoStyleError extends Error {
  override readonly name = 'VideoStyleError';
  readonly code: ErrorCode;
  /** For `invalid_input`: the field at fault. The message then starts with `<field>: `. */
  readonly field?: string;

  constructor(code: ErrorCode, message: string, options: { field?: string; cause?: unknown } = {}) {
    super(message, 'cause' in options ? { cause: options.cause } : undefined);
    this.code = code;
    if (options.field !== undefined) this.field = options.field;
  }
}

/** The error for a bad argument. */
export function invalidInput(field: string, problem: string): VideoStyleError {
  return new VideoStyleError('invalid_input', `${field}: ${problem}`, { field });
}

/** The `code` of a system, driver or library error. */
export function codeOf(error: unknown): string | undefined {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  return typeof code === 'string' ? code : undefined;
}

/** Readable text for anything that was thrown. */
export function messageOf(error: unknown): string {
  // Node reports a refused connection to a name with several addresses this way, with no message.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message || error.name : String(error);
}
