import { Help } from '@oclif/core/help';

const workflow = `A failed sync waits for its next retry, which may be hours away. To recover sooner:

1. See the cause.
   $ video-style status
2. Fix it: correct the key where the workers run, or change a setting.
   $ video-style settings set imagekit.uploadMethod binary
3. Check that the workers see the fix.
   $ video-style doctor
4. Make the retries due. This uploads nothing: the next cron run syncs them.
   $ video-style retry-due-now`;

const examples = `$ video-style retry-due-now --provider imagekit --cause auth --dry-run
$ video-style retry-due-now --check --canary 5 --spread 10m --reason "new key"
$ video-style retry-due-now --wait --json`;

const conventions = `Every command takes --json and --help.
Exit status: 0 done, 1 failed in whole or part, 2 bad usage.`;

export default class RootHelp extends Help {
  protected override showRootHelp(): Promise<void> {
    const sections = [
      this.formatRoot(),
      this.section('RECOVERY', workflow),
      this.section('EXAMPLES', examples),
      this.formatCommands(this.sortedCommands.filter(({ id }) => id !== 'settings:list')),
      conventions,
    ];
    this.log(sections.join('\n\n'));
    return Promise.resolve();
  }
}
