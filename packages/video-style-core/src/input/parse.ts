import { z } from 'zod';
import { invalidInput } from '../errors.js';
import { quote } from './text.js';

/** The first thing wrong with some input, as a field and a phrase. */
export function firstProblem(error: z.ZodError): { field: string; problem: string } {
  const [issue] = error.issues;
  const path = (issue?.path ?? []).filter((part) => typeof part === 'string');
  if (issue?.code === 'unrecognized_keys') {
    return { field: [...path, issue.keys[0]].join('.'), problem: 'is not a known option' };
  }
  const problem = issue?.message.replace(/^Invalid input: /, '') ?? 'is not valid';
  return { field: path.join('.') || 'options', problem };
}

export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { field, problem } = firstProblem(result.error);
  throw invalidInput(field, problem);
}

export function wholeNumber(min: number, max: number) {
  const problem = `must be a whole number from ${min} to ${max.toLocaleString('en')}`;
  return z.int(problem).min(min, problem).max(max, problem);
}

/** One line of users' text that Postgres can store as it is. */
export function line(maxLength: number) {
  return z
    .string('must be text')
    .max(maxLength, `must have at most ${maxLength} characters`)
    .refine((text) => text.trim() !== '', 'must not be empty')
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'must not hold control characters');
}

export function oneOf<const Value extends string>(values: readonly Value[]) {
  return z.enum(values, {
    error: ({ input }) => `must be one of ${values.join(', ')}, not ${quote(String(input))}`,
  });
}

/** Never empty: an empty selection must not widen into "all". */
export function listOf<Item>(item: z.ZodType<Item>, maxLength: number) {
  return z
    .array(item, 'must be a list')
    .min(1, 'must not be empty')
    .max(maxLength, `must have at most ${maxLength.toLocaleString('en')} entries`);
}

export const flag = z.boolean('must be true or false');

export const rowId = z.string('must be text').regex(/^\d{1,18}$/, 'must be an id made of digits');

export const pageSize = wholeNumber(1, 500).default(50);

export const callback = <Callback>() =>
  z.custom<Callback>((value) => typeof value === 'function', 'must be a function');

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
