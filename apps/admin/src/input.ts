import { invalidInput, parseInput } from 'video-style-core/internal';
import { z } from 'zod';

const maxFields = 100;

/** Validates the shape and size of a body or query. Core checks that the values are in range. */
export function parse<Output>(schema: z.ZodType<Output>, input: unknown, whole = 'body'): Output {
  // zod would name every unknown field in its message, however many there are.
  const isRecord = typeof input === 'object' && input !== null && !Array.isArray(input);
  if (isRecord && Object.keys(input).length > maxFields) {
    throw invalidInput(whole, `must have at most ${maxFields} fields`);
  }
  return parseInput(schema, input, { whole, part: 'field' });
}

/** zod checks a list's maximum length first. Without one, it would report every bad entry. */
export const boundedList = <Item>(item: z.ZodType<Item>, maxLength: number) =>
  z.array(item).max(maxLength, `must have at most ${maxLength.toLocaleString('en')} entries`);

export const noFields = z.strictObject({});

/** Parses a whole number in a form or a query. `Number` alone would read a blank as 0. */
export const numberText = z.preprocess(
  (value) => (typeof value === 'string' && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value),
  z.int('must be a whole number'),
);

/** Makes a form field optional, and treats a blank value as a missing one. */
export const optionalField = <Output>(schema: z.ZodType<Output>) =>
  z.preprocess(
    (value) => (typeof value === 'string' && value.trim() === '' ? undefined : value),
    schema.optional(),
  );

export const optionalText = optionalField(z.string());

/** Text that is pasted from a table or a log brings tabs and line ends along. */
export const searchText = optionalField(
  z
    .string()
    .transform((text) => text.replace(/[\t\r\n]+/g, ' ').trim())
    .refine((text) => !/\p{Cc}/u.test(text), 'must not hold control characters'),
);
