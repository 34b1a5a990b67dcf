import { expressionBuilder, sql } from 'kysely';
import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres';
import { isServed, isUntriedDeletion } from '../../assets/queries/conditions.js';
import { allStoredSettings } from '../../config/settings/queries.js';
import { planOnce } from '../../database/compile-once.js';
import { idText, isTrue, now, unixMs } from '../../database/expressions.js';
import { onlyRow, type Db, type Row } from '../../database/query.js';
import type { Tables } from '../../database/tables.js';
import { asVideoId } from '../../lib/input/video-key.js';
import { storedStylesUnless } from '../../styles/queries/stored-styles.js';
import { tracksOfVideo } from '../../videos/captions/queries.js';
import { fewBlanksOfVideo } from '../../videos/queries/blanks.js';
import {
  isPublished,
  lastingId,
  linkSalt,
  liveVideoId,
  storedVideo,
} from '../../videos/queries/videos.js';
import { failingProviders } from '../watch/queries.js';

/**
 * What leads to a cut: the id or ref of a `video` to its live one, and otherwise the id of the `cut`
 * itself, of an `asset` or of a `track`.
 */
export interface Lookup {
  kind: 'video' | 'cut' | 'asset' | 'track';
  key: string;
}

const video = expressionBuilder<Tables, 'video_style_video'>();

/** PostgreSQL's own stamp on a row, which any update changes. */
const rowVersion = sql<string>`video_style_video.xmin::text`;

const assetsOfVideo = jsonArrayFrom(
  video
    .selectFrom('video_style_asset')
    .select(['provider', 'variant', 'status', 'spec', 'remote'])
    .select((eb) => [
      idText(eb.ref('video_style_asset.id')).as('id'),
      isTrue(isUntriedDeletion).as('canRevive'),
      // This is the environment that wrote the asset's files, if `/media` may serve them.
      eb.case().when(isServed).then(eb.ref('environment')).end().as('servedFrom'),
    ])
    .whereRef('video_id', '=', 'video_style_video.id'),
);

function cutOfLookup(db: Db) {
  const id = sql<string>`wanted.id`;
  const key = sql<string>`wanted.key`;
  const ofAsset = db.selectFrom('video_style_asset').select('video_id');
  const ofTrack = db.selectFrom('video_style_track').select('video_id');
  const cutId = sql<string>`case wanted.kind
    when 'video' then ${liveVideoId(id, key)}
    when 'asset' then ${ofAsset.where('video_style_asset.id', '=', sql<string>`${key}::bigint`)}
    when 'track' then ${ofTrack.where('video_style_track.id', '=', id)}
    else ${id} end`;
  return db
    .selectFrom('video_style_video')
    .select([
      storedVideo.as('stored'),
      assetsOfVideo.as('assets'),
      tracksOfVideo.as('tracks'),
      fewBlanksOfVideo.as('blanks'),
      lastingId.as('firstId'),
      linkSalt.as('linkSalt'),
      isTrue(video('cut', 'is', null)).as('isLive'),
      rowVersion.as('version'),
    ])
    .where('video_style_video.id', '=', cutId)
    .where(isPublished);
}

/** A cut, with all that deliveries, `/media` and links need of it. */
export type Deliverable = Row<ReturnType<typeof cutOfLookup>>;

/**
 * Gives the function that reads all that some deliveries need, in one query. `cuts` is in the order
 * of the lookups, with null for each that finds nothing.
 */
export function deliverablesIn(environment: string) {
  const read = planOnce((db, input: { wanted: string; stylesRevision: string }) => {
    const cuts = sql<(Deliverable | null)[]>`array(
      select ${jsonObjectFrom(cutOfLookup(db))}
      from rows from (json_to_recordset(${input.wanted}::json) as (kind text, key text, id uuid))
        with ordinality as wanted (kind, key, id, position)
      order by position)`;
    return db.selectNoFrom([
      unixMs(now).as('nowMs'),
      allStoredSettings.as('settings'),
      storedStylesUnless(db, input.stylesRevision).as('storedStyles'),
      failingProviders(db, environment).as('failing'),
      cuts.as('cuts'),
    ]);
  });
  return (db: Db, lookups: Lookup[], stylesRevision: string) => {
    const wanted = lookups.map(({ kind, key }) => ({ kind, key, id: asVideoId(key) }));
    return read(db, { wanted: JSON.stringify(wanted), stylesRevision });
  };
}

/** A cut's synced assets and its tracks' files come and go without a change to its own row. */
const filesOf = ({ assets, tracks }: Deliverable) =>
  [
    ...assets.flatMap(({ id, status }) => (status === 'synced' ? id : [])),
    ...tracks.map(({ storageKey }) => storageKey),
  ]
    .sort()
    .join(' ');

/** What `filesOf` would give for the cut if it were read now. */
const currentFiles = sql<string>`array_to_string(array(
  select id::text collate "C" from video_style_asset where video_id = known.id and status = 'synced'
  union all select storage_key from video_style_track where video_id = known.id
  order by 1), ' ')`;

/** Tells which of some cuts have changed or are no longer deliverable, and brings the stored styles along. */
export function findChangedCuts(db: Db, cuts: Deliverable[], stylesRevision: string) {
  const ids = cuts.map(({ stored }) => stored.video.id);
  const versions = cuts.map(({ version }) => version);
  const files = cuts.map(filesOf);
  const unchanged = db
    .selectFrom('video_style_video')
    .where('video_style_video.id', '=', sql<string>`known.id`)
    .where(rowVersion, '=', sql<string>`known.version`)
    .where(isPublished);
  // The subqueries hide the number of cuts from the planner, which would otherwise use `jit`.
  const changedIds = sql<string[]>`array(
    select known.id
    from unnest((select ${ids}::uuid[]), (select ${versions}::text[]), (select ${files}::text[]))
      as known (id, version, files)
    where not exists ${unchanged} or known.files <> ${currentFiles})`;
  const storedStyles = storedStylesUnless(db, stylesRevision);
  return onlyRow(
    db,
    db.selectNoFrom([changedIds.as('changedIds'), storedStyles.as('storedStyles')]),
  );
}
