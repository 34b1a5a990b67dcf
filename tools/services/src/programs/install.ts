import { softwareOf, type ProgramName, type Software } from './catalog.js';
import { installFromConda } from './conda.js';
import { findProgram } from './find.js';
import { onPath } from './path.js';
import { shellText } from './run.js';
import { installFromSystem, systemCommandLines } from './system-packages.js';

/** Installations take turns: package managers hold a lock, and may ask a question. */
let lastInstallation: Promise<unknown> = Promise.resolve();

/** The path of the program, which is installed first if the machine lacks it. */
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
  const obstacles: string[] = [];
  for (const installer of installersOf(software)) {
    try {
      await installer();
      const installed = await findProgram(name);
      if (installed) return installed;
      obstacles.push(`The installed ${name} does not run.`);
    } catch (error) {
      obstacles.push((error as Error).message);
    }
  }
  const summary = `${software.label} is missing and could not be installed.`;
  throw new Error(`${[summary, ...obstacles].join(' ')}\n${advice(software)}`);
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
