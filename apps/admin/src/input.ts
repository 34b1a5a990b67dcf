import { parseInput } from 'video-style-core/internal';
import { z } from 'zod';

/** Checks the shape of a request. Which values are in range is for core to say. */
export const parse = <Output>(schema: z.ZodType<Output>, input: unknown, whole = 'body') =>
  parseInput(schema, input, { whole, part: 'field' });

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
