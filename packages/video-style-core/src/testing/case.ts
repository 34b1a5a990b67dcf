/** One rule of a contract, for any test framework. `run` rejects if the rule is broken. */
export interface ContractCase {
  name: string;
  run: () => Promise<void>;
}

/** Makes a fresh harness. Each case calls it once, and calls the harness's `close` at its end. */
export type SetUp<Harness> = () => Harness | Promise<Harness>;

export interface Closable {
  close?(): void | Promise<void>;
}

export type Rules<Harness> = Record<string, (harness: Harness) => void | Promise<void>>;

export function casesOf<Harness extends Closable>(
  rules: Rules<Harness>,
  setUp: SetUp<Harness>,
): ContractCase[] {
  return Object.entries(rules).map(([name, rule]) => ({
    name,
    async run() {
      const harness = await setUp();
      try {
        await rule(harness);
      } finally {
        await harness.close?.();
      }
    },
  }));
}
