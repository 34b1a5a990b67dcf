import { invalidInput } from 'video-style-core/internal';
import { z } from 'zod';

/** Checks the shape of a request. Which values are in range is for core to say. */
export function parse<Output>(schema: z.ZodType<Output>, input: unknown, whole = 'body'): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { issues } = result.error;
  // A mistyped name explains the missing field as well.
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (unknown) throw invalidInput(String(unknown.keys[0]).slice(0, 100), 'is not a known field');
  const field = issues[0]?.path.filter((part) => typeof part === 'string').join('.') ?? '';
  throw invalidInput(
    field || whole,
    issues[0]?.message.replace(/^Invalid \w+: /, '') ?? 'is not valid',
  );
}

export const noFields = z.strictObject({});

/** A number in a form or a query. `Number` alone would read a blank as 0. */
export const numberText = z.preprocess(
  (value) => (typeof value === 'string' && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value),
  z.int('must be a whole number'),
);

/** A field of a form that may be left blank, which is the same as leaving it out. */
export const optionalField = <Output>(schema: z.ZodType<Output>) =>
  z.preprocess(
    (value) => (typeof value === 'string' && value.trim() === '' ? undefined : value),
    schema.optional(),
  );

export const optionalText = optionalField(z.string());
