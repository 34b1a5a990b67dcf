import { execFileSync } from 'node:child_process';

export interface Account {
  uid: number;
  gid: number;
}

export const isRoot = () => process.getuid?.() === 0;

const idOfNobody = (flag: string) =>
  Number(execFileSync('/usr/bin/id', [flag, 'nobody'], { encoding: 'utf8' }));

let nobody: Account | undefined;

/** Who runs the programs that refuse root; `undefined` when we can run them ourselves. */
export function unprivilegedAccount(): Account | undefined {
  if (!isRoot()) return undefined;
  return (nobody ??= { uid: idOfNobody('-u'), gid: idOfNobody('-g') });
}
