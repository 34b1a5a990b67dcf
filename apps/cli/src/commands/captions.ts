import type { Captions as Track, TrackKind } from 'video-style-core';
import { plural, utcTime } from 'video-style-core/internal';
import * as Flags from '@oclif/core/flags';
import { BaseCommand, type Report } from '../base-command.js';
import { confirm, declined, requireYesOrTerminal } from '../input/confirm.js';
import {
  attribution,
  reasonFlag,
  requiredArg,
  textFlag,
  videoArg,
  yesFlag,
} from '../input/flags.js';
import { paragraph } from '../output/print.js';
import { table } from '../output/table.js';
import { asWarnings } from '../output/words.js';

const language = Flags.string({
  helpValue: 'CODE',
  summary: 'The language, such as en or pt-BR.',
  required: true,
});

const describe = ({ kind, language, label, cues }: Track) =>
  `the ${kind} in ${language} ("${label}", ${plural(cues, 'cue')})`;

export class Captions extends BaseCommand {
  static override summary = "List a video's captions.";
  static override hiddenAliases = ['captions:list'];
  static override args = { id: videoArg() };

  protected async report(): Promise<Report> {
    const { args } = await this.parse(Captions);
    const captions = await (await this.open()).videos.listCaptions(args.id);
    const rows = captions.map((each) => [
      each.language,
      each.kind,
      each.cues,
      utcTime(each.updatedAt),
      each.label,
    ]);
    const lines =
      rows.length > 0
        ? table([['Language', 'Kind', 'Cues', 'Updated', 'Label'], ...rows])
        : ['It has no captions. `video-style captions add` adds some.'];
    return { json: { captions }, lines };
  }
}

export class AddCaptions extends BaseCommand {
  static override summary = 'Add captions from an SRT or WebVTT file.';
  static override description =
    'They take the place of those with the same language and kind, and are delivered at once.';
  static override examples = [
    'video-style captions add product-17 desk.en.srt --language en',
    'video-style captions add product-17 desk.de.srt --language de --kind subtitles --encoding windows-1252',
  ];
  static override args = {
    id: videoArg(),
    file: requiredArg('The file, of up to 2 MiB, or - for standard input.'),
  };
  static override flags = {
    language,
    label: textFlag('TEXT', "The name in the player's menu. Default: the language's own name."),
    kind: textFlag('KIND', 'captions (default), or subtitles if they only translate.'),
    encoding: textFlag('NAME', 'The encoding, if it is not UTF-8 or marked UTF-16.'),
    ...reasonFlag,
  };

  protected async report(): Promise<Report> {
    const { args, flags } = await this.parse(AddCaptions);
    const { videos } = await this.open();
    const saved = await videos.setCaptions(args.id, {
      ...(args.file === '-'
        ? { stream: process.stdin, name: 'standard input' }
        : { file: args.file }),
      language: flags.language,
      label: flags.label,
      // The library checks this, like every other value.
      kind: flags.kind as TrackKind | undefined,
      encoding: flags.encoding,
      ...attribution(flags),
    });
    return {
      json: saved,
      lines: [`Saved ${describe(saved)}.`, paragraph(asWarnings(saved.warnings))],
    };
  }
}

export class RemoveCaptions extends BaseCommand {
  static override summary = "Remove a video's captions in one language.";
  static override description = 'It asks first; without a terminal it needs --yes.';
  static override examples = ['video-style captions remove product-17 --language de --yes'];
  static override args = { id: videoArg() };
  static override flags = {
    language,
    kind: textFlag('KIND', 'Only captions, or only subtitles. Default: both.'),
    ...yesFlag,
    ...reasonFlag,
  };

  protected async report(): Promise<Report> {
    const { args, flags } = await this.parse(RemoveCaptions);
    const unchanged = 'Nothing was removed.';
    requireYesOrTerminal(flags, unchanged);
    const { videos } = await this.open();
    const video = await videos.get(args.id);
    const question = `Remove the ${flags.kind ?? 'captions'} in ${flags.language} from "${video.name}"? This cannot be undone.`;
    if (!flags.yes && !(await confirm(question))) return declined(unchanged);
    const removed = await videos.removeCaptions(video.id, {
      language: flags.language,
      kind: flags.kind as TrackKind | undefined,
      ...attribution(flags),
    });
    return { json: { removed }, lines: removed.map((each) => `Removed ${describe(each)}.`) };
  }
}
