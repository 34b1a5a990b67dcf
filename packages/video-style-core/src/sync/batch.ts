const maxBatchSize = 32;

/**
 * Joins the calls of one turn of the event loop. Planning a statement costs more than running it,
 * so a busy worker saves most of the database's time, and an idle one waits for nothing.
 */
export function batched<Input, Output>(
  run: (inputs: Input[]) => Promise<Output[]>,
): (input: Input) => Promise<Output | undefined> {
  let open: { inputs: Input[]; outputs: Promise<Output[]> } | undefined;
  return async (input) => {
    if (!open || open.inputs.length === maxBatchSize) {
      const inputs: Input[] = [];
      const outputs = new Promise((resolve) => setImmediate(resolve)).then(() => {
        if (open?.inputs === inputs) open = undefined;
        return run(inputs);
      });
      open = { inputs, outputs };
    }
    const position = open.inputs.push(input) - 1;
    return (await open.outputs)[position];
  };
}
