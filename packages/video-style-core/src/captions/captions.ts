import { z } from 'zod';
import { trackKinds, type VideoCaptions } from '../contracts/captions.js';
import { VideoStyleError } from '../errors.js';
import { attributionFields } from '../history/history.js';
import { oneOf, parseInput } from '../input/parse.js';
import { quote } from '../input/text.js';
import { noSuchVideo, parseVideoKey } from '../input/video-key.js';
import { deleteTracks, readTracks } from '../repositories/tracks.js';
import { findVideo } from '../repositories/videos.js';
import { editTracks, toCaptions, type CaptionsContext } from './edit.js';
import { languageSchema } from './language.js';
import { setCaptions } from './set.js';

const removal = z.strictObject({
  ...attributionFields,
  language: languageSchema,
  kind: oneOf(trackKinds).optional(),
});

export function createCaptions(context: CaptionsContext): VideoCaptions {
  return {
    setCaptions: (idOrRef, options) => setCaptions(context, idOrRef, options),
    async listCaptions(idOrRef) {
      const key = parseVideoKey(idOrRef);
      const stored = await context.database.use((db) => findVideo(db, key));
      if (!stored) throw noSuchVideo(key);
      return (await context.database.use((db) => readTracks(db, stored.video.id))).map(toCaptions);
    },
    async removeCaptions(idOrRef, options) {
      const key = parseVideoKey(idOrRef);
      const { language, kind, ...by } = parseInput(removal, options);
      const removed = await editTracks(context, key, {
        action: 'remove-captions',
        by,
        async change(db, video) {
          const outdated = await deleteTracks(db, video.id, language, kind);
          const changed = outdated.filter(({ videoId }) => videoId === video.id);
          if (changed.length > 0) return { changed, outdated };
          const message = `The video ${quote(key)} has no ${kind ?? 'captions'} in ${language}.`;
          throw new VideoStyleError('not_found', message);
        },
      });
      return removed.map(toCaptions);
    },
  };
}
