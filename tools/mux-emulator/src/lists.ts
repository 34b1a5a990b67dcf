import type { Reply } from 'video-style-emulator-kit';
import type { Asset, Upload } from './account.js';
import type { Call } from './api.js';
import { assetObject, uploadObject } from './objects.js';

function pageOf<Item extends Asset | Upload>({ account, query }: Call, all: Item[]) {
  const { defaultPageSize, listsNewestFirst } = account.unconfirmed;
  const own = all.filter(({ environmentId }) => environmentId === account.environmentId);
  if (listsNewestFirst) own.reverse();
  const limit = Math.min(100, Number(query.get('limit') ?? defaultPageSize));
  const start = Number(query.get('cursor') ?? (Number(query.get('page') ?? 1) - 1) * limit);
  const end = start + limit;
  return { items: own.slice(start, end), nextCursor: end < own.length ? String(end) : null };
}

export function listUploads(call: Call): Reply {
  const { account } = call;
  const { items } = pageOf(call, [...account.uploads.values()]);
  const withUrl = account.unconfirmed.repeatsUploadUrl;
  return { status: 200, body: { data: items.map((each) => uploadObject(account, each, withUrl)) } };
}

/** Filters by `upload_id` alone. Like Mux, it cannot search by `passthrough` or `external_id`. */
export function listAssets(call: Call): Reply {
  const { account, query } = call;
  const uploadId = query.get('upload_id');
  const found = [...account.assets.values()].filter(
    ({ upload }) => upload.id === (uploadId ?? upload.id),
  );
  const { items, nextCursor } = pageOf(call, found);
  const data = items.map((asset) => assetObject(account, asset));
  return { status: 200, body: { data, next_cursor: nextCursor } };
}
