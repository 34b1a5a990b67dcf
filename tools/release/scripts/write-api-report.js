import { mkdir, rm, writeFile } from 'node:fs/promises';
import { apiReports, reportFolder } from './api-report.js';

const reports = await apiReports();
await rm(reportFolder, { recursive: true, force: true });
await mkdir(reportFolder);
for (const { file, text } of reports) await writeFile(file, text);
