export type PackageManager = 'apt-get' | 'dnf' | 'brew';

/** How to find and install one piece of software. */
export interface Software {
  label: string;
  /**
   * These must all be in one folder, which keeps their versions alike and skips Debian's wrappers.
   */
  commands: readonly [string, ...string[]];
  /** The names that the first command may have, the preferred one first. Default: its own. */
  names?: readonly string[];
  versionArgument: string;
  /** Folders to search besides PATH. One path segment may end in `*`. */
  folders?: readonly string[];
  refusesRoot?: boolean;
  condaPackage?: string;
  /** The arguments after `install`, for each package manager that offers the software. */
  systemPackages: Partial<Record<PackageManager, string>>;
}

const catalog = [
  {
    label: 'PostgreSQL',
    commands: ['postgres', 'initdb', 'psql', 'pg_dump', 'pg_restore'],
    versionArgument: '--version',
    folders: [
      '/usr/lib/postgresql/*/bin',
      '/usr/pgsql-*/bin',
      '/opt/homebrew/opt/postgresql*/bin',
      '/usr/local/opt/postgresql*/bin',
      '/home/linuxbrew/.linuxbrew/opt/postgresql*/bin',
      '/Applications/Postgres.app/Contents/Versions/*/bin',
    ],
    refusesRoot: true,
    condaPackage: 'postgresql',
    systemPackages: { 'apt-get': 'postgresql', dnf: 'postgresql-server', brew: 'postgresql@17' },
  },
  {
    label: 'Redis',
    commands: ['redis-server'],
    names: ['redis-server', 'valkey-server'],
    versionArgument: '--version',
    condaPackage: 'redis-server',
    systemPackages: { 'apt-get': 'redis-server', dnf: 'redis', brew: 'redis' },
  },
  {
    label: 'Chromium',
    commands: ['chromium'],
    // The headless shell opens a page with a fraction of the full browser's CPU time.
    names: [
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'Chromium',
      'Google Chrome',
    ],
    versionArgument: '--version',
    folders: [
      '/Applications/Chromium.app/Contents/MacOS',
      '/Applications/Google Chrome.app/Contents/MacOS',
    ],
    systemPackages: {
      // Unlike a name, a pattern is no error on a distribution that lacks the package.
      'apt-get': 'chromium ?exact-name(chromium-headless-shell)',
      dnf: 'chromium',
      brew: '--cask google-chrome',
    },
  },
  {
    label: 'Firefox',
    commands: ['firefox'],
    names: ['firefox-esr', 'firefox'],
    versionArgument: '--version',
    folders: ['/Applications/Firefox.app/Contents/MacOS'],
    systemPackages: { 'apt-get': 'firefox-esr', dnf: 'firefox', brew: '--cask firefox' },
  },
  {
    label: 'ffmpeg',
    commands: ['ffmpeg', 'ffprobe'],
    versionArgument: '-version',
    // The LGPL build has no H.264 or H.265 encoder.
    condaPackage: 'ffmpeg=*=gpl*',
    systemPackages: { 'apt-get': 'ffmpeg', dnf: 'ffmpeg', brew: 'ffmpeg' },
  },
  {
    label: 'SeaweedFS',
    commands: ['weed'],
    versionArgument: 'version',
    condaPackage: 'seaweedfs',
    systemPackages: {},
  },
  {
    label: 'PgBouncer',
    commands: ['pgbouncer'],
    versionArgument: '--version',
    folders: ['/usr/sbin'],
    refusesRoot: true,
    systemPackages: { 'apt-get': 'pgbouncer', dnf: 'pgbouncer', brew: 'pgbouncer' },
  },
  {
    label: 'promtool',
    commands: ['promtool'],
    versionArgument: '--version',
    // conda-forge's prometheus package has the server alone.
    systemPackages: {
      // Newer distributions have moved it from the server's package to one of its own.
      'apt-get': '--no-install-recommends prometheus ?exact-name(promtool)',
      brew: 'prometheus',
    },
  },
] as const satisfies Software[];

/** A command that this package can find and install. */
export type ProgramName = (typeof catalog)[number]['commands'][number];

/** Returns the software that provides a command. Throws if the command is unknown. */
export function softwareOf(name: ProgramName): Software {
  const software = catalog.find(({ commands }: Software) => commands.includes(name));
  if (!software) throw new Error(`Unknown program "${name}".`);
  return software;
}
