import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { setUp } from './support/system.js';

/** The kind of value that JSON gives for each of PostgreSQL's types. Any other gives text. */
const jsonKinds = {
  integer: 'number',
  smallint: 'number',
  bigint: 'number',
  real: 'number',
  'double precision': 'number',
  boolean: 'boolean',
  ARRAY: 'array',
  jsonb: 'unknown',
};

/** Reads `Tables` with the compiler, because types do not exist at run time. */
function declaredColumns() {
  const file = fileURLToPath(new URL('../src/database/tables.ts', import.meta.url));
  const program = ts.createProgram([file], {
    strict: true,
    types: [],
    module: ts.ModuleKind.NodeNext,
  });
  const checker = program.getTypeChecker();
  const exports = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(file)),
  );
  const membersOf = (type) =>
    type.getProperties().map((member) => [member.name, checker.getTypeOfSymbol(member)]);
  const takes = (type, value) => checker.isTypeAssignableTo(value, type);

  function kindOf(type) {
    if (takes(type, checker.getNumberType()))
      return takes(type, checker.getBooleanType()) ? 'unknown' : 'number';
    const value = checker.getNonNullableType(type);
    if (checker.isArrayType(value)) return 'array';
    if (takes(checker.getStringType(), value)) return 'string';
    return takes(checker.getBooleanType(), value) ? 'boolean' : 'unknown';
  }

  const tables = checker.getDeclaredTypeOfSymbol(exports.find(({ name }) => name === 'Tables'));
  return membersOf(tables).flatMap(([table, columns]) =>
    membersOf(columns).map(([column, type]) => {
      // Kysely marks a column that an insert may leave out by wrapping its type.
      const wrapped = Object.fromEntries(membersOf(type)).__select__;
      const selected = wrapped ?? type;
      const isNullable = takes(selected, checker.getNullType());
      return {
        table,
        column,
        kind: kindOf(selected),
        isNullable,
        hasDefault: wrapped !== undefined,
      };
    }),
  );
}

// A JSON column can hold JSON's null whatever its constraint says.
const byName = (columns) =>
  Object.fromEntries(
    columns.map(({ table, column, kind, isNullable, hasDefault }) => [
      `${table}.${column}`,
      { kind, hasDefault, ...(kind !== 'unknown' && { isNullable }) },
    ]),
  );

it('has table types that match the migrated schema', async () => {
  const { query } = await setUp();
  const migrated = await query(`
    select table_name as table, column_name as column, data_type, is_nullable = 'YES' as "isNullable",
      column_default is not null or is_identity = 'YES' as "hasDefault"
    from information_schema.columns where table_schema = 'public'`);
  expect(byName(declaredColumns())).toEqual(
    byName(migrated.map((each) => ({ ...each, kind: jsonKinds[each.data_type] ?? 'string' }))),
  );
});
