import type { NextStep } from './next-step.js';
import { hideSecrets } from './secrets.js';

/** Stable names of what can go wrong. The list may grow. */
export type ErrorCode =
  | 'invalid_input'
  | 'invalid_config'
  | 'not_found'
  | 'conflict'
  | 'setting_locked'
  | 'style_locked'
  | 'signing_required'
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
  | 'source_archived'
  | 'storage_unreachable'
  | 'database_unreachable'
  | 'queue_unreachable'
  | 'schema_missing'
  | 'schema_newer';

/** Every expected failure. The message names the cause and is safe to show to an operator. */
export class VideoStyleError extends Error {
  override readonly name = 'VideoStyleError';
  /** Says what went wrong, for a program to act on. */
  readonly code: ErrorCode;
  /** For `invalid_input`, the field at fault. The message then starts with `<field>: `. */
  readonly field?: string;
  /** What an operator can do about it, where that is known. The message ends with it too. */
  readonly remedy?: string;
  /** The operation that the remedy calls for, where there is one. */
  readonly nextStep?: NextStep;

  constructor(
    code: ErrorCode,
    message: string,
    options: { field?: string; remedy?: string; nextStep?: NextStep; cause?: unknown } = {},
  ) {
    const { field, remedy, nextStep } = options;
    super(
      hideSecrets(remedy ? `${message} ${remedy}` : message),
      'cause' in options ? { cause: options.cause } : undefined,
    );
    this.code = code;
    if (field !== undefined) this.field = hideSecrets(field);
    if (remedy) this.remedy = hideSecrets(remedy);
    if (nextStep) this.nextStep = nextStep;
  }

  /**
   * Makes `instanceof` true for an error from another copy of this package too. A bundler such as
   * Next.js's makes one, beside the copy that the config file's plugins import.
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    const isFromCopy = value instanceof Error && value.name === 'VideoStyleError';
    return (this === VideoStyleError && isFromCopy) || super[Symbol.hasInstance](value);
  }
}

/** An error's message and remedy as two texts, for output that shows them apart. */
export function explanationOf(error: unknown, defaultRemedy: string) {
  const remedy = error instanceof VideoStyleError ? error.remedy : undefined;
  const message = messageOf(error);
  return remedy
    ? { message: message.slice(0, -remedy.length).trimEnd(), remedy }
    : { message, remedy: defaultRemedy };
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

/** Gives readable text for anything that was thrown, even an error with no message. */
export function messageOf(error: unknown): string {
  // When a host name has several addresses and all refuse, Node throws this with no message.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message || error.name : String(error);
}

/** While one of these lasts, nothing can be read from the database or written to it. */
export const databaseOutages: readonly ErrorCode[] = [
  'database_unreachable',
  'schema_missing',
  'schema_newer',
];
