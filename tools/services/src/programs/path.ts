import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

export const pathFolders = () => (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Returns the path of a command on PATH, or undefined. */
export function onPath(command: string): string | undefined {
  return pathFolders()
    .map((folder) => join(folder, command))
    .find(isExecutable);
}
