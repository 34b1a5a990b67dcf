// For applications.
export { createVideoStyle } from './video-style.js';
export type { VideoStyle } from './instance.js';
export type { VideoStyleOptions } from './config/options.js';
export { loadConfig } from './config/load.js';
export { migrations } from './database/migrate.js';
export type { HostTransaction, PgClient } from './database/host-transaction.js';
export type { HostDb } from './database/query.js';
export { VideoStyleError, type ErrorCode } from './lib/errors.js';
export type { NextStep, Warning } from './lib/next-step.js';
export type { Asset, AssetPage, AssetQuery, Assets, AttemptRecord } from './assets/model.js';
export {
  assetStatuses,
  causes,
  type AssetStatus,
  type Cause,
  type LocationState,
} from './database/states.js';
export type { Delivery, DeliveryLinks } from './delivery/model.js';
export { videoObject, type VideoObject } from './delivery/video-object.js';
export { renderVideo, type VideoAttributes } from './delivery/render.js';
export type { TroubledTask } from './health/tasks.js';
export type { Activity } from './health/activity.js';
export type { Check, QueueCheck } from './plugins/contracts/check.js';
export type { Diagnosis } from './health/doctor.js';
export type { ProviderStatus, Status } from './health/status.js';
export type { AssetCounts, CauseGroup } from './health/summaries.js';
export {
  roles,
  type ApiToken,
  type CreateTokenOptions,
  type Role,
  type Tokens,
} from './access/model.js';
export type { Attribution } from './events/history/model/attribution.js';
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
} from './events/model/events.js';
export type { WebhookOptions, Webhooks, WebhookTest } from './events/model/webhooks.js';
export type { HistoryEntry, HistoryPage, HistoryQuery } from './events/history/model/entry.js';
export type { ReleasedAssetSummary, ResetOutcome } from './events/history/model/entry.js';
export type {
  HourOfAttempts,
  Incident,
  ManualPause,
  PauseResult,
  Providers,
} from './recovery/model.js';
export { historyActions } from './events/history/model/entry.js';
export { resetSucceeded } from './recovery/reset/manager.js';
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
} from './recovery/reset/model.js';
export type { SettingSource } from './config/settings/resolve.js';
export type { Setting, Settings } from './config/settings/settings.js';
export type {
  Codec,
  CollectionOptions,
  OutputSettings,
  PlayerAttributes,
  ResponsiveStyle,
  ResponsiveStyleOptions,
  Style,
  StyleOptions,
} from './plugins/contracts/style.js';
export type { ClaimOptions, ClaimResult } from './storage/ownership/claim.js';

export type {
  ProviderReadiness,
  PruneOptions,
  PruneResult,
  RetireOptions,
  RetireResult,
  StyleReadiness,
} from './assets/pruning/model.js';
export type {
  CollectionEntry,
  StyleChangeOptions,
  StyleEntry,
  StyleObjection,
  StylePreview,
} from './styles/model/stored-styles.js';
export type { StartedWarm } from './assets/warm/warm.js';
export type { Styles } from './styles/styles.js';
export type { WarmOptions, WarmResult } from './assets/warm/warm.js';
export type { IncomingWebhook, WebhookAnswer } from './assets/incoming-webhook.js';
export type {
  PieceAttempt,
  PieceOutcome,
  Pieces,
  SplitOutcome,
} from './plugins/contracts/pieces.js';
export type { AttemptReport } from './assets/attempts/attempt.js';
export type { AddAllOptions, AddAllResult, NotAdded } from './videos/adding/add-all.js';
export type { AddOptions } from './videos/adding/add.js';
export type { AddedVideo } from './videos/adding/register.js';
export type { EraseOptions, Erasure } from './videos/erasure/model.js';
export type {
  ModeratedVideo,
  UnpublishedVideo,
  PublishOptions,
  UnpublishOptions,
} from './videos/moderation.js';
export type { RemovedVideoPage, RestorableVideo } from './videos/list-removed.js';
export type { RemovedVideo, RemoveOptions } from './videos/remove.js';
export type { RestoredVideo, RestoreOptions } from './videos/restore.js';
export type {
  BrokenAsset,
  BrokenOriginal,
  ResyncOptions,
  ResyncResult,
  StartVerificationOptions,
  Verification,
  VerificationReport,
  VerificationRun,
  VerifyOptions,
  VerifyResult,
} from './delivery/verification/model.js';
export type { SelftestOptions, SelftestResult, SelftestStep } from './health/selftest/model.js';
export type { DeliveryWatch } from './health/delivery.js';
export type {
  CutChange,
  CutFailure,
  PreviousCut,
  RevertOptions,
  VideoCuts,
  WaitingCut,
} from './videos/cuts/model.js';
export type { ListedVideo, VideoPage, VideoQuery } from './videos/model.js';
export type { ReplaceOptions } from './videos/cuts/replace.js';
export type { Video } from './plugins/contracts/video.js';
export type { UpdateOptions } from './videos/update.js';
export {
  trackKinds,
  type Captions,
  type DeliveryTrack,
  type RemoveCaptionsOptions,
  type SavedCaptions,
  type SetCaptionsOptions,
  type TrackKind,
} from './videos/captions/model.js';
export type { MoveOptions, MoveResult } from './videos/move.js';
export type { ProtectionChange } from './styles/model/collections.js';
export type { ExposedItem, Exposure } from './delivery/exposure.js';
export type { Videos } from './videos/videos.js';

// For authors of plugins and storages.
export { messageOf } from './lib/errors.js';
export { byteSizeSchema, formatBytes } from './lib/input/bytes.js';
export { formatDuration, parseDuration, type Duration } from './lib/input/duration.js';
export { durationSchema, parseOptions, wholeNumberSchema } from './lib/input/parse.js';
export type { Finding } from './plugins/contracts/check.js';
export type { Plugin, PluginContext } from './plugins/contracts/plugin.js';
export type {
  CheckContext,
  Cost,
  DeliveryRequest,
  DeliverySource,
  Provider,
  WebhookRequest,
} from './plugins/contracts/provider.js';
export type { Adoption, AdoptionCall, RemoteFile } from './plugins/contracts/adoption.js';
export type { PosterRequest } from './plugins/contracts/poster.js';
export type { Registry } from './plugins/registry.js';
export type {
  AssetRepository,
  FollowedRelease,
  ReleasedAsset,
  RetryProgress,
  RetryRequest,
  RetryScope,
  RetryResetHandler,
} from './plugins/contracts/handler.js';
export { countScheduledRetries, resetScheduledRetries } from './recovery/reset/shared-table.js';
export type { SettingDefinition, SettingDefinitions } from './plugins/contracts/setting.js';
export type { ReadOptions, Storage, StoredObject } from './plugins/contracts/storage.js';
export type { OutputPlan, Size } from './plugins/contracts/style.js';
export { planOutput } from './styles/model/plan.js';
export { sourceType } from './styles/model/source-type.js';
export type {
  Attempt,
  InspectAttempt,
  InspectOutcome,
  PollAttempt,
  ProcessingOutcome,
  RemoveOutcome,
  Setback,
  Source,
  StreamedFile,
  SyncAttempt,
  SyncOutcome,
} from './plugins/contracts/attempt.js';
export type { ProbeRequest, ProbeResult, VideoProperties } from './plugins/contracts/probe.js';
export { mainVideoTrack, type VideoTrackSummary } from './videos/probe/main-track.js';
export type { Uploads, UploadTicket, UploadTicketOptions } from './videos/uploads/model.js';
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
} from './videos/imports/model.js';
export type {
  AdoptCounts,
  AdoptedRemoteFile,
  AdoptOptions,
  AdoptResult,
} from './videos/adopting/model.js';
export type { Imports } from './videos/imports/imports.js';
