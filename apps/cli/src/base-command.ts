import { Command } from '@oclif/core/command';
import { createVideoStyle, loadConfig, type VideoStyle } from 'video-style-core';
import { imagekit } from 'video-style-imagekit';
import { inTypedTerms } from './failure.js';
import { printJson, printLines, type Lines } from './output/print.js';

/** What a command has to say, in both forms. */
export interface Report {
  json: unknown;
  lines: Lines;
  /** It failed in whole or part. */
  failed?: boolean;
}

export abstract class BaseCommand extends Command {
  static override enableJsonFlag = true;

  #videoStyle: VideoStyle | undefined;

  protected abstract report(): Promise<Report>;

  protected async open(): Promise<VideoStyle> {
    this.#videoStyle = createVideoStyle(await loadConfig({ plugins: [imagekit()] }));
    return this.#videoStyle;
  }

  async run(): Promise<void> {
    const { json, lines, failed } = await this.report();
    if (this.jsonEnabled()) printJson(json);
    else printLines(lines);
    if (failed) process.exitCode = 1;
  }

  /** Leaves the printing to `main`, which also sees the errors that come before any command. */
  protected override catch(error: Error): never {
    throw inTypedTerms(error, this.ctor.flags, this.ctor.args);
  }

  protected override async finally(): Promise<void> {
    await this.#videoStyle?.close();
  }
}
