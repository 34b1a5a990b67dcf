import type { FastifyPluginCallback } from 'fastify';
import { z } from 'zod';
import { needs } from '../access/roles.js';
import { optionalField, parse } from '../input.js';
import { acceptUploads, uploadField } from '../upload.js';
import { paths } from './paths.js';
import type { Site } from './site.js';

// Spaces come along when a ref is pasted, and would make a second ref that looks like the first.
const uploadForm = z.strictObject({ ref: optionalField(z.string().trim()), file: uploadField });

export const uploadPage: FastifyPluginCallback<{ site: Site }> = (app, { site }, done) => {
  const { videos } = site.videoStyle;
  const { maxFileSize } = videos;
  acceptUploads(app, maxFileSize);

  app.get(paths.upload, needs('editor'), (_request, reply) =>
    site.render(reply, 'upload', { title: 'Upload', section: 'upload', maxFileSize }),
  );

  app.post(paths.upload, needs('editor'), async (request, reply) => {
    const { file, ref } = parse(uploadForm, request.body);
    const { id, name, created } = await videos.add({
      stream: file.stream,
      name: file.name,
      ref,
      ...site.attributionOf(request),
    });
    return site.redirect(reply, `${paths.videos}/${id}`, {
      tone: 'good',
      title: created ? `Added ${name}.` : `This video was already here, as ${name}.`,
      lines: created ? ['The next cron run syncs it.'] : [],
    });
  });
  done();
};
