import { execFileSync } from 'node:child_process';

/** A user of the operating system. */
export interface Account {
  uid: number;
  gid: number;
}

export const isRoot = () => process.getuid?.() === 0;

const idOfNobody = (flag: string) =>
  Number(execFileSync('/usr/bin/id', [flag, 'nobody'], { encoding: 'utf8' }));

let nobody: Account | undefined;

/** Returns the account for programs that refuse to run as root, or undefined if we are not root. */
export function unprivilegedAccount(): Account | undefined {
  if (!isRoot()) return undefined;
  return (nobody ??= { uid: idOfNobody('-u'), gid: idOfNobody('-g') });
}
