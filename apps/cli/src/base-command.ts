import { Command } from '@oclif/core/command';
import { createVideoStyle, loadConfig, messageOf, type VideoStyle } from 'video-style-core';
import { imagekit } from 'video-style-imagekit';
import { withFlagNames } from './errors.js';
import { printJson, printLines, type Lines } from './output/print.js';

/** A command's result: `json` is printed with --json, and `lines` without it. */
export interface Report {
  json: unknown;
  lines: Lines;
  /** Set this if the command failed in whole or part. The exit status is then 1. */
  failed?: boolean;
}

export const openVideoStyle = async () =>
  createVideoStyle(await loadConfig({ plugins: [imagekit()] }));

/** A command implements `report`. This class prints the result and closes the connections. */
export abstract class BaseCommand extends Command {
  static override enableJsonFlag = true;

  #videoStyle: VideoStyle | undefined;

  protected abstract report(): Promise<Report>;

  /** Loads the configuration and creates the instance, which is closed when the command ends. */
  protected async open(): Promise<VideoStyle> {
    this.#videoStyle = await openVideoStyle();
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
    throw withFlagNames(error, this.ctor.flags, this.ctor.args);
  }

  /** The result is already printed, so an error while closing goes to standard error. */
  protected override async finally(): Promise<void> {
    await this.#videoStyle?.close().catch((error: unknown) => {
      printLines([`Error: Closing failed: ${messageOf(error)}`], process.stderr);
      process.exitCode = 1;
    });
  }
}
