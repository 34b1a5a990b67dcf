import * as Flags from '@oclif/core/flags';
import { roles, type Role } from 'video-style-core';
import { utcTime } from 'video-style-core/internal';
import { BaseCommand, type Report } from '../base-command.js';
import { confirm, declined } from '../input/confirm.js';
import { attribution, reasonFlag, requiredArg, yesFlag } from '../input/flags.js';
import { table } from '../output/table.js';

export class Tokens extends BaseCommand {
  static override summary = 'List the named tokens of the JSON API.';

  protected async report(): Promise<Report> {
    await this.parse(Tokens);
    const tokens = await (await this.open()).tokens.list();
    const rows = tokens.map(({ name, role, createdAt, lastUsedAt }) => [
      name,
      role,
      utcTime(createdAt),
      lastUsedAt ? utcTime(lastUsedAt) : 'never',
    ]);
    return {
      json: { tokens },
      lines:
        rows.length > 0
          ? table([['Name', 'Role', 'Created', 'Last used'], ...rows])
          : ['There is no named token. `video-style tokens create` makes one.'],
    };
  }
}

export class CreateToken extends BaseCommand {
  static override summary = 'Make a named token for the JSON API, and print it once.';
  static override description =
    'Only its hash is stored. The first token turns the API on, even without VIDEO_STYLE_API_TOKEN.';
  static override examples = ['video-style tokens create shop --role editor'];
  static override args = { name: requiredArg('Who uses it, for the history.') };
  static override flags = {
    role: Flags.string({
      helpValue: 'ROLE',
      summary: `What it may do: ${roles.join(', ')}.`,
      required: true,
    }),
    ...reasonFlag,
  };

  protected async report(): Promise<Report> {
    const { args, flags } = await this.parse(CreateToken);
    // The library checks it, like every other value.
    const options = { role: flags.role as Role, ...attribution(flags) };
    const created = await (await this.open()).tokens.create(args.name, options);
    return {
      json: created,
      lines: [
        `Made the token ${created.name}, with the role ${created.role}. Copy it now: it cannot be shown again.`,
        created.token,
      ],
    };
  }
}

export class RevokeToken extends BaseCommand {
  static override summary = 'End a named token at once, on every server.';
  static override description = 'It asks first if there is a terminal.';
  static override args = { name: requiredArg('A name that `video-style tokens` lists.') };
  static override flags = { ...yesFlag, ...reasonFlag };

  protected async report(): Promise<Report> {
    const { args, flags } = await this.parse(RevokeToken);
    const { tokens } = await this.open();
    const known = (await tokens.list()).find(({ name }) => name === args.name.toLowerCase());
    if (known && !flags.yes && process.stdin.isTTY) {
      const question = `Revoke ${known.name}? Whatever uses it stops working.`;
      if (!(await confirm(question))) return declined('Nothing was revoked.');
    }
    const revoked = await tokens.revoke(args.name, attribution(flags));
    return { json: revoked, lines: [`Revoked the token ${revoked.name}.`] };
  }
}
