import { existsSync, readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';
import { messageOf, VideoStyleError } from '../errors.js';
import { decodeText, unquote } from '../input/text.js';

/** One place that variables come from. An empty variable is unset. */
export interface VariableLayer {
  source: 'environment' | '.env';
  get(name: string): string | undefined;
}

/** What `exposeDotenv` copied. Those copies must not hide later edits of the file. */
const exposed = new Map<string, string>();

function readDotenv(): Record<string, string> {
  try {
    // A folder of that name is usually a Python virtual environment.
    if (!existsSync('.env') || statSync('.env').isDirectory()) return {};
    return parse(decodeText(readFileSync('.env')));
  } catch (error) {
    throw new VideoStyleError('invalid_config', `Cannot read .env: ${messageOf(error)}`);
  }
}

/** The environment, then `.env` as it is now. */
export function variableLayers(): VariableLayer[] {
  let dotenv: Record<string, string> | undefined;
  const clean = (value: string | undefined) => unquote(value ?? '') || undefined;
  return [
    {
      source: 'environment',
      get: (name) =>
        process.env[name] === exposed.get(name) ? undefined : clean(process.env[name]),
    },
    { source: '.env', get: (name) => clean((dotenv ??= readDotenv())[name]) },
  ];
}

/** A variable from the environment or else `.env`, without quotes or outer space. Empty is unset. */
export function readVariable(name: string): string | undefined {
  const [environment, dotenv] = variableLayers();
  return environment?.get(name) ?? dotenv?.get(name);
}

/** Lets a config file and the SDKs it uses see `.env` in `process.env`. */
export function exposeDotenv(): void {
  for (const [name, value] of Object.entries(readDotenv())) {
    if (process.env[name] || !value) continue;
    process.env[name] = value;
    exposed.set(name, value);
  }
}
