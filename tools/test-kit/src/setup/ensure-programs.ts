import { ensureProgram, type ProgramName } from 'video-style-services';

/**
 * Installs the missing programs before any test's time limit runs, and returns all paths. Rejects
 * with every program that cannot be installed, so that the user can fix them in one go.
 */
export async function ensurePrograms(names: ProgramName[]): Promise<string[]> {
  const paths = names.map(ensureProgram);
  const problems = (await Promise.allSettled(paths))
    .filter((outcome) => outcome.status === 'rejected')
    .map((outcome) => (outcome.reason as Error).message);
  if (problems.length > 0) throw new Error(problems.join('\n\n'));
  return Promise.all(paths);
}
