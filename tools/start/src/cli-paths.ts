import { resolve } from 'node:path';

/** For each command that takes paths: how many words come before the first, its own name included. */
const wordsBeforePaths = { add: 1, import: 1, replace: 2, 'captions add': 3 };

const pathFlags = ['--file', '--report'];

/** Every other flag of those commands takes a value. */
const switches = ['--', '--json', '--dry-run', '--replace'];

/** Leaves addresses as they are, and `-`, which stands for standard input. */
const absolute = (path: string) => (/^(?!-$|\w+:\/\/)./.test(path) ? resolve(path) : path);

/** Makes the paths among the CLI's arguments absolute. */
export function withAbsolutePaths(args: string[]): string[] {
  const [, firstPath = Infinity] =
    Object.entries(wordsBeforePaths).find(([name]) => args.join(' ').startsWith(`${name} `)) ?? [];
  let words = 0;
  return args.map((arg, index) => {
    const before = args[index - 1] ?? '';
    if (pathFlags.includes(before)) return absolute(arg);
    const joined = pathFlags.find((flag) => arg.startsWith(`${flag}=`));
    if (joined) return `${joined}=${absolute(arg.slice(joined.length + 1))}`;
    const isValue = /^--[^=]*$/.test(before) && !switches.includes(before);
    if (isValue || /^-./.test(arg)) return arg;
    return (words += 1) > firstPath ? absolute(arg) : arg;
  });
}
