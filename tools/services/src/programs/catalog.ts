export type PackageManager = 'apt-get' | 'dnf' | 'brew';

export interface Software {
  label: string;
  /** They must share a folder. That keeps versions together, and passes over Debian's wrappers. */
  commands: readonly [string, ...string[]];
  /** Other names of the first command. */
  aliases?: readonly string[];
  versionArgument: string;
  /** Where it may be besides PATH. One path segment may end in `*`. */
  folders?: readonly string[];
  refusesRoot?: boolean;
  condaPackage?: string;
  /** What follows `install` for each package manager that has it. */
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
    aliases: ['valkey-server'],
    versionArgument: '--version',
    condaPackage: 'redis-server',
    systemPackages: { 'apt-get': 'redis-server', dnf: 'redis', brew: 'redis' },
  },
  {
    label: 'Chromium',
    commands: ['chromium'],
    aliases: ['chromium-browser', 'google-chrome', 'Chromium', 'Google Chrome'],
    versionArgument: '--version',
    folders: [
      '/Applications/Chromium.app/Contents/MacOS',
      '/Applications/Google Chrome.app/Contents/MacOS',
    ],
    systemPackages: { 'apt-get': 'chromium', dnf: 'chromium', brew: '--cask google-chrome' },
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
] as const satisfies Software[];

export type ProgramName = (typeof catalog)[number]['commands'][number];

export function softwareOf(name: ProgramName): Software {
  const software = catalog.find(({ commands }: Software) => commands.includes(name));
  if (!software) throw new Error(`Unknown program "${name}".`);
  return software;
}
