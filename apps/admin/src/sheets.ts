import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Imports } from 'video-style-core';
import { z } from 'zod';
import { Upload } from './upload.js';

export const sheetField = z.instanceof(Upload, { error: 'choose a spreadsheet to import' });

/** Sends an import's report as a file to download. */
export async function sendReport(reply: FastifyReply, imports: Imports, id: string) {
  const report = await imports.report(id);
  return reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename="import-${id}.csv"`)
    .header('cache-control', 'no-store')
    .send(Readable.from(report, { objectMode: false }));
}
