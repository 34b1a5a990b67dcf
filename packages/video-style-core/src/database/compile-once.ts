import type { CompiledQuery } from 'kysely';
import { asJsonRows, parseRows, type Db, type JsonRow, type Query, type Row } from './query.js';

/** Stands for one field of the input among the parameters of a compiled query. */
class Placeholder<Input> {
  readonly field: keyof Input;

  constructor(field: keyof Input) {
    this.field = field;
  }
}

/**
 * Does what `rows` does for a hot statement, whose building would cost more than running it. `build`
 * is called once, with placeholders, so it may only pass the input's fields on as parameters.
 */
export function compileOnce<Input extends object, Built extends Query>(
  build: (db: Db, input: Input) => Built,
): (db: Db, input: Input) => Promise<Row<Built>[]> {
  let compiled: CompiledQuery<JsonRow> | undefined;
  return async (db, input) => {
    if (!compiled) {
      const fields = Object.keys(input) as (keyof Input)[];
      const placeholders = Object.fromEntries(
        fields.map((field) => [field, new Placeholder(field)]),
      );
      compiled = asJsonRows(build(db, placeholders as Input)).compile(db);
    }
    const parameters = compiled.parameters.map((value) =>
      value instanceof Placeholder ? input[(value as Placeholder<Input>).field] : value,
    );
    return parseRows<Built>((await db.executeQuery<JsonRow>({ ...compiled, parameters })).rows);
  };
}
