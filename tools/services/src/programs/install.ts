import { softwareOf, type ProgramName, type Software } from './catalog.js';
import { installFromConda } from './conda.js';
import { findProgram } from './find.js';
import { onPath } from './path.js';
import { shellText } from './run.js';
import { installFromSystem, systemCommandLines } from './system-packages.js';

/** Installations run one at a time, because package managers hold a lock and may prompt the user. */
let lastInstallation: Promise<unknown> = Promise.resolve();

/**
 * Returns the path of the program, and installs it first if the machine lacks it. If that fails, it
 * rejects with the reasons and a command for the user to run.
 */
export async function ensureProgram(name: ProgramName): Promise<string> {
  const found = await findProgram(name);
  if (found) return found;
  const installation = lastInstallation.then(
    async () => (await findProgram(name)) ?? install(name),
  );
  lastInstallation = installation.catch(() => undefined);
  return installation;
}

async function install(name: ProgramName): Promise<string> {
  const software = softwareOf(name);
  const reasons: string[] = [];
  for (const installer of installersOf(software)) {
    try {
      await installer();
      const installed = await findProgram(name);
      if (installed) return installed;
      reasons.push(`The installed ${name} does not run.`);
    } catch (error) {
      reasons.push((error as Error).message);
    }
  }
  const summary = `${software.label} is missing and could not be installed.`;
  throw new Error(`${[summary, ...reasons].join(' ')}\n${advice(software)}`);
}

function installersOf(software: Software): (() => Promise<void>)[] {
  const { label, condaPackage, systemPackages } = software;
  const installers = [];
  if (condaPackage) {
    installers.push(async () => {
      if (!onPath('micromamba')) throw new Error('micromamba is not on PATH.');
      console.error(`${label} is missing: installing it from conda-forge.`);
      await installFromConda(software, condaPackage);
    });
  }
  if (Object.keys(systemPackages).length > 0) {
    installers.push(async () => {
      console.error(`${label} is missing: trying the system's package manager.`);
      await installFromSystem(software);
    });
  }
  return installers;
}

function advice(software: Software): string {
  const lines = systemCommandLines(software);
  if (lines.length > 0) {
    const choice = lines.length > 1 ? 'the one that fits this system' : 'this';
    return [`Run ${choice}, then try again:`, ...lines].join('\n  ');
  }
  const folder = `"$HOME/${software.commands[0]}"`;
  const source = shellText([
    '--override-channels',
    '-c',
    'conda-forge',
    software.condaPackage ?? '',
  ]);
  return [
    'Install micromamba (https://mamba.readthedocs.io) and try again, or with conda run:',
    `conda create -y -p ${folder} ${source} && export PATH="$PATH":${folder}/bin`,
  ].join('\n  ');
}
