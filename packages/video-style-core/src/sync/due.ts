import { sql } from 'kysely';
import { isDue, isDueForDeletion, isOwnedBy } from '../assets/conditions.js';
import type { Context } from '../context.js';
import { firstRow, rows, type Sql } from '../database/query.js';
import { isPaused, isThrottled } from './breaker.js';

/** An asset to enqueue. */
export interface DueAsset {
  id: string;
  /** Grows with each claim. In a job's id, it keeps an old job from swallowing a new one. */
  claims: number;
  /** It has never been attempted, and goes ahead of retries. */
  isNew: boolean;
}

const pageSize = 500;

/** The due assets of one provider, for one cron run. */
export class DueAssets {
  readonly #context: Context;
  readonly #provider: string;
  /** A run tries each asset once, so that it ends. Unless forced, it also yields to a newer run. */
  readonly #untried: Sql;
  readonly #syncable: Sql;
  #hasChosenProbe = false;

  constructor(context: Context, provider: string, run: { startedAt: string; isForced: boolean }) {
    this.#context = context;
    this.#provider = provider;
    this.#untried = sql`asset.provider = ${provider}
      and (asset.claimed_at is null or asset.claimed_at < ${run.startedAt}::timestamptz)
      and (${run.isForced} or exists (
        select from video_style_cron where scope = ${provider} and started_at = ${run.startedAt}::timestamptz))`;
    this.#syncable = sql`${isDue} and ${isOwnedBy(context.config.environment)}`;
  }

  #select(condition: Sql, limit = pageSize): Promise<DueAsset[]> {
    const query = sql`
      select id::text, claims, sync_attempts = 0 as "isNew" from video_style_asset asset
      where ${this.#untried} and ${condition} order by asset.id limit ${limit}`;
    return this.#context.database.use((db) => rows<DueAsset>(db, query));
  }

  #providerIsNot(state: Sql): Sql {
    return sql`not exists (
      select from video_style_provider state where state.id = ${this.#provider} and (${state}))`;
  }

  /** By id from a cursor, since sync_retry_after has no index: a pass reads each row once. */
  async *#walk(condition: Sql): AsyncGenerator<DueAsset[]> {
    for (let after: string | undefined = '0'; after !== undefined;) {
      const page: DueAsset[] = await this.#select(sql`${condition} and asset.id > ${after}`);
      if (page.length > 0) yield page;
      after = page.length === pageSize ? page.at(-1)?.id : undefined;
    }
  }

  /** The one asset that a paused provider gets: the last one made due, which a canary waits on. */
  async #probe(): Promise<DueAsset[]> {
    const choice = this.#hasChosenProbe
      ? sql`probe_asset_id`
      : sql`(select id from video_style_asset asset where ${this.#untried} and ${this.#syncable}
          order by sync_retry_after desc nulls last, id limit 1)`;
    const choose = sql`
      update video_style_provider state set probe_asset_id = ${choice}
      where id = ${this.#provider} and ${isPaused} and not coalesce(${isThrottled}, false)
      returning probe_asset_id::text as id`;
    const probe = await this.#context.database.use((db) =>
      firstRow<{ id: string | null }>(db, choose),
    );
    this.#hasChosenProbe = true;
    return probe?.id ? this.#select(sql`${this.#syncable} and asset.id = ${probe.id}`, 1) : [];
  }

  /** One pass over what is due, in pages. Assets that are still waiting come again in the next. */
  async *pages(): AsyncGenerator<DueAsset[]> {
    const probe = await this.#probe();
    if (probe.length > 0) yield probe;
    const syncs = sql`${this.#syncable} and ${this.#providerIsNot(sql`${isThrottled} or ${isPaused}`)}`;
    yield* this.#walk(sql`${syncs} and sync_attempts = 0`);
    const deletions = isDueForDeletion(this.#context.config.environment);
    yield* this.#walk(sql`${deletions} and ${this.#providerIsNot(isThrottled)}`);
    yield* this.#walk(sql`${syncs} and sync_attempts > 0`);
  }
}
