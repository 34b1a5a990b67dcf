import { z } from 'zod';
import { invalidInput, VideoStyleError } from '../errors.js';
import { hideSecrets } from '../secrets.js';
import { formatDuration, parseDuration } from './duration.js';
import { quote } from './text.js';

/** What a message calls the input, and one of its parts. */
const optionTerms = { whole: 'options', part: 'option' };

/** One thing wrong with some input, as a field and a phrase. */
function toProblem(issue: z.core.$ZodIssue | undefined, terms: typeof optionTerms) {
  const path = (issue?.path ?? []).filter((part) => typeof part === 'string');
  if (issue?.code === 'unrecognized_keys') {
    const field = [...path, issue.keys[0]?.slice(0, 100)].join('.');
    return { field, problem: `is not a known ${terms.part}` };
  }
  const problem = issue?.message.replace(/^Invalid \w+: /, '') ?? 'is not valid';
  return { field: path.join('.') || terms.whole, problem };
}

/** A mistyped name goes first, because it also explains why the real field is missing. */
const mistypedFirst = ({ issues }: z.ZodError) => [
  ...issues.filter(({ code }) => code === 'unrecognized_keys'),
  ...issues.filter(({ code }) => code !== 'unrecognized_keys'),
];

const firstProblem = (error: z.ZodError, terms = optionTerms) =>
  toProblem(mistypedFirst(error)[0], terms);

/** Everything that is wrong with some options. */
export const problemsIn = (error: z.ZodError) =>
  mistypedFirst(error).map((issue) => toProblem(issue, optionTerms));

export function parseInput<Output>(
  schema: z.ZodType<Output>,
  input: unknown,
  terms = optionTerms,
): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { field, problem } = firstProblem(result.error, terms);
  throw invalidInput(field, problem);
}

/** Throws `invalid_config` for bad input. `describe` names the field as its user knows it. */
export function parseConfig<Output>(
  schema: z.ZodType<Output>,
  input: unknown,
  describe: (field: string) => string,
): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { field, problem } = firstProblem(result.error);
  throw new VideoStyleError('invalid_config', `${describe(field)}: ${problem}`);
}

/**
 * Validates the options of a plugin or storage with a zod 4 schema. Throws `invalid_config` with a
 * message such as `s3(): bucket: must be text`, where `s3()` is the `owner`.
 */
export function parseOptions<Output>(
  owner: string,
  schema: z.ZodType<Output>,
  options: unknown,
): Output {
  return parseConfig(schema, options, (field) => `${owner}: ${field}`);
}

/** A zod 4 schema for a whole number from `min` to `max`, whose message states both limits. */
export function wholeNumberSchema(min: number, max: number): z.ZodType<number> {
  const problem = `must be a whole number from ${min} to ${max.toLocaleString('en')}`;
  return z.int(problem).min(min, problem).max(max, problem);
}

/** One line of users' text that Postgres can store as it is, with known secrets redacted. */
export function line(maxLength: number) {
  return z
    .string('must be text')
    .max(maxLength, { error: `must have at most ${maxLength} characters`, abort: true })
    .refine((text) => text.trim() !== '', 'must not be empty')
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'must not hold control characters')
    .overwrite(hideSecrets);
}

export function oneOf<const Value extends string>(values: readonly Value[]) {
  return z.enum(values, {
    error: ({ input }) => `must be one of ${values.join(', ')}, not ${quote(String(input))}`,
  });
}

/** A list whose length is checked first, so that a huge one is refused without reading its entries. */
export function listUpTo<Item>(item: z.ZodType<Item>, maxLength: number) {
  const tooLong = `must have at most ${maxLength.toLocaleString('en')} entries`;
  return z
    .custom<unknown>((value) => !Array.isArray(value) || value.length <= maxLength, tooLong)
    .pipe(z.array(item, 'must be a list'));
}

/** A list that may not be empty, because an empty selection must not widen into "all". */
export const listOf = <Item>(item: z.ZodType<Item>, maxLength: number) =>
  listUpTo(item, maxLength).refine((list) => list.length > 0, 'must not be empty');

export const flag = z.boolean('must be true or false');

export const rowId = z.string('must be text').regex(/^\d{1,18}$/, 'must be an id made of digits');

export const pageSize = wholeNumberSchema(1, 500).default(50);

export const callback = <Callback>() =>
  z.custom<Callback>((value) => typeof value === 'function', 'must be a function');

export const abortSignal = z.instanceof(AbortSignal, { error: 'must be an AbortSignal' });

/** An object that is known by a method, since it may come from another copy of its library. */
export const objectWith = <Value>(method: string, problem: string) =>
  z.custom<Value>((value) => typeof value === 'object' && !!value && method in value, problem);

/** Lets a parser that throws `invalid_input` serve as a step of a schema. */
export function parsedBy(parse: (text: string, field: string) => unknown) {
  return (value: unknown, context: z.RefinementCtx): unknown => {
    try {
      return typeof value === 'string' ? parse(value, '') : value;
    } catch (error) {
      context.addIssue((error as Error).message.slice(': '.length));
      return z.NEVER;
    }
  };
}

/**
 * A zod 4 schema for a setting or option that is a duration. It takes text such as `10s` or a number
 * of milliseconds, and gives milliseconds. The default maximum is one day.
 */
export function durationSchema(minMs: number, maxMs = 86_400_000): z.ZodType<number> {
  const problem = `must be from ${formatDuration(minMs)} to ${formatDuration(maxMs)}`;
  const ms = z.number('must be a duration such as 10s').min(minMs, problem).max(maxMs, problem);
  return z.preprocess(parsedBy(parseDuration), ms);
}
