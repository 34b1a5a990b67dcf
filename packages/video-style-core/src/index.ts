// For applications.
export { createVideoStyle } from './video-style.js';
export type { VideoStyle } from './instance.js';
export type { VideoStyleOptions } from './config/options.js';
export { loadConfig } from './config/load.js';
export { migrations } from './database/migrate.js';
export type { HostTransaction, PgClient } from './database/host-transaction.js';
export type { HostDb } from './database/query.js';
export { VideoStyleError, type ErrorCode } from './errors.js';
export type { Asset, AssetPage, AssetQuery, Assets, AttemptRecord } from './assets/asset.js';
export { assetStatuses, causes, type AssetStatus, type Cause } from './database/states.js';
export type { Delivery } from './delivery/deliver.js';
export { renderVideo, type VideoAttributes } from './delivery/render.js';
export type { Activity } from './health/activity.js';
export type { Check, QueueCheck } from './contracts/check.js';
export type { Diagnosis } from './health/doctor.js';
export type { ProviderStatus, Status } from './health/status.js';
export type { AssetCounts, CauseGroup, StatusCounts } from './health/summaries.js';
export {
  roles,
  type ApiToken,
  type CreateTokenOptions,
  type Role,
  type Tokens,
} from './contracts/access.js';
export type { Attribution } from './contracts/attribution.js';
export {
  eventTypes,
  type EventData,
  type EventPage,
  type EventQuery,
  type Events,
  type EventType,
  type SubscribeOptions,
  type Subscription,
  type VideoStyleEvent,
} from './contracts/events.js';
export type { WebhookOptions, Webhooks, WebhookTest } from './contracts/webhooks.js';
export type { HistoryEntry, HistoryPage, HistoryQuery } from './contracts/history.js';
export type { ReleasedAssetSummary, ResetOutcome } from './contracts/history.js';
export type {
  HourOfAttempts,
  Incident,
  ManualPause,
  PauseResult,
  Providers,
} from './contracts/recovery.js';
export { historyActions } from './contracts/history.js';
export { resetSucceeded } from './retry-reset/manager.js';
export type {
  MakeDueNowOptions,
  ProviderCount,
  ProviderOutcome,
  ResetResult,
  Retries,
  RetryCount,
  RetryOptions,
  RetrySelection,
  Watched,
} from './contracts/retries.js';
export type { SettingSource } from './settings/resolve.js';
export type { Setting, Settings } from './settings/settings.js';
export type {
  Codec,
  OutputSettings,
  PlayerAttributes,
  ResponsiveStyle,
  ResponsiveStyleOptions,
  Style,
  StyleOptions,
} from './contracts/style.js';
export type { ClaimOptions, ClaimResult } from './ownership/claim.js';
export type { PruneOptions, PruneResult } from './upkeep/prune.js';
export type {
  ProviderReadiness,
  RetireOptions,
  RetireResult,
  StyleReadiness,
} from './contracts/moving.js';
export type {
  StyleChangeOptions,
  StyleEntry,
  StyleObjection,
  StylePreview,
} from './contracts/stored-styles.js';
export type { StartedWarm } from './style-editing/background-warm.js';
export type { Styles } from './upkeep/styles.js';
export type { WarmOptions, WarmResult } from './upkeep/warm.js';
export type { IncomingWebhook, WebhookAnswer } from './sync/incoming-webhook.js';
export type { AttemptReport } from './sync/attempt.js';
export type { AddAllOptions, AddAllResult, NotAdded } from './videos/add-all.js';
export type { AddOptions } from './videos/add.js';
export type { AddedVideo } from './videos/register.js';
export type { RemovedVideo, RemoveOptions } from './videos/remove.js';
export type {
  BrokenAsset,
  BrokenOriginal,
  ResyncOptions,
  ResyncResult,
  Verification,
  VerifyOptions,
  VerifyResult,
} from './contracts/verification.js';
export type { SelftestOptions, SelftestResult, SelftestStep } from './contracts/selftest.js';
export type { DeliveryWatch } from './health/delivery.js';
export type {
  CutChange,
  CutFailure,
  PreviousCut,
  RevertOptions,
  VideoCuts,
  WaitingCut,
} from './contracts/cuts.js';
export type { ListedVideo, VideoPage, VideoQuery } from './contracts/video-list.js';
export type { ReplaceOptions } from './videos/replace.js';
export type { Video } from './contracts/video.js';
export type { UpdateOptions } from './videos/update.js';
export {
  trackKinds,
  type Captions,
  type DeliveryTrack,
  type RemoveCaptionsOptions,
  type SavedCaptions,
  type SetCaptionsOptions,
  type TrackKind,
} from './contracts/captions.js';
export type { Videos } from './videos/videos.js';

// For authors of plugins and storages.
export { messageOf } from './errors.js';
export { byteSizeSchema, formatBytes } from './input/bytes.js';
export { formatDuration, parseDuration, type Duration } from './input/duration.js';
export { durationSchema, parseOptions, wholeNumberSchema } from './input/parse.js';
export type { Finding } from './contracts/check.js';
export type { Plugin, PluginContext } from './contracts/plugin.js';
export type {
  CheckContext,
  Cost,
  DeliveryRequest,
  DeliverySource,
  Provider,
  WebhookRequest,
} from './contracts/provider.js';
export type { PosterRequest } from './contracts/poster.js';
export type { Registry } from './plugins/registry.js';
export type {
  AssetRepository,
  FollowedRelease,
  RetryProgress,
  RetryRequest,
  RetryResetHandler,
} from './contracts/handler.js';
export { countScheduledRetries, resetScheduledRetries } from './retry-reset/shared-table.js';
export type { SettingDefinition, SettingDefinitions } from './contracts/setting.js';
export type { ReadOptions, Storage, StoredObject } from './contracts/storage.js';
export type { OutputPlan, Size } from './contracts/style.js';
export { planOutput } from './styles/plan.js';
export { sourceType } from './styles/source-type.js';
export type {
  Attempt,
  InspectAttempt,
  InspectOutcome,
  PollAttempt,
  ProcessingOutcome,
  RemoveOutcome,
  Setback,
  Source,
  SyncAttempt,
  SyncOutcome,
} from './contracts/attempt.js';
export type { ProbeRequest, ProbeResult, VideoProperties } from './contracts/probe.js';
export { mainVideoTrack, type VideoTrackSummary } from './probe/main-track.js';
export type { Uploads, UploadTicket, UploadTicketOptions } from './contracts/uploads.js';
export {
  importOutcomes,
  type FileImportOptions,
  type ImportOptions,
  type ImportOutcome,
  type ImportResult,
  type ImportRow,
  type ImportRowQuery,
  type ImportSummary,
  type StartImportOptions,
} from './contracts/imports.js';
export type { Imports } from './imports/imports.js';
