#pragma once

// The requests that take a message and give one, listed once for the client and the server. A line is
//
//     X(service, method, Request, Reply, traits)       or, without a request,       X0(service, method, Reply, traits)
//
// The requests for views are in server/held_views.cpp.

namespace ty::remote {

enum Traits : unsigned {
  /// It changes something, so it is never made twice.
  kChanges = 0,
  kRepeatable = 1,
  /// The files that it names are not read, and so are not uploaded.
  kReadsNoFiles = 2,
  /// It reads the source of its spec even though that has been imported.
  kImports = 4,
  /// It needs its spec's pretrained model.
  kNeedsBase = 8,
};

}  // namespace ty::remote

// clang-format off
#define TY_DATASET_METHODS(X, X0) \
  X(datasets, add, ImportRequest, api::Dataset, kChanges) \
  X(datasets, add_sample, SampleRequest, api::Dataset, kChanges) \
  X(datasets, add_vectors, RunRef, api::Dataset, kChanges) \
  X(datasets, preview, ImportRequest, api::Preview, kRepeatable) \
  X(datasets, list, Value, api::DatasetList, kRepeatable) \
  X(datasets, show, Value, api::Dataset, kRepeatable) \
  X(datasets, rename, ChangeDatasetRequest, api::Dataset, kChanges) \
  X(datasets, refresh, ChangeDatasetRequest, api::Dataset, kChanges) \
  X(datasets, remove, Value, api::Value, kChanges) \
  X(datasets, put_back, Value, void, kChanges)
#define TY_GUIDE_METHODS(X, X0) \
  X(guide, goals, Value, api::GoalList, kRepeatable) \
  X(guide, data_use, RunSpec, api::DataUse, kRepeatable)
#define TY_PLAN_METHODS(X, X0) \
  X(plans, read, SpecRequest, api::RunSpec, kRepeatable) \
  X(plans, open, OpenRequest, api::RunSpec, kRepeatable) \
  X(plans, clone, SpecRequest, api::RunSpec, kRepeatable) \
  X(plans, import_data, RunSpec, api::RunSpec, kRepeatable | kImports) \
  X(plans, plan, PlanRequest, api::Plan, kRepeatable | kNeedsBase) \
  X(plans, base, RunSpec, api::Pretrained, kRepeatable | kReadsNoFiles) \
  X(plans, fetch_base, RunSpec, api::Pretrained, kRepeatable | kNeedsBase) \
  X(plans, layers, RunSpec, api::LayerList, kRepeatable | kNeedsBase)
#define TY_TRAINING_METHODS(X, X0) \
  X(training, create, CreateRequest, api::RunQueue, kNeedsBase) \
  X(training, announce, RunQueue, void, kRepeatable) \
  X(training, send, CommandRequest, api::Run, kChanges)
#define TY_SWEEP_METHODS(X, X0) \
  X(sweeps, preview, SweepRequest, api::Sweep, kRepeatable | kReadsNoFiles) \
  X(sweeps, advise, RunSpec, api::SweepRequest, kRepeatable | kNeedsBase) \
  X(sweeps, create, SweepRequest, api::RunQueue, kNeedsBase) \
  X(sweeps, rest, ResumeSweepRequest, api::RunQueue, kRepeatable) \
  X0(sweeps, list, api::SweepList, kRepeatable)
#define TY_RUN_METHODS(X, X0) \
  X(runs, list, Value, api::RunList, kRepeatable) \
  X(runs, show, RunRef, api::RunDetails, kRepeatable) \
  X(runs, compare, CompareRequest, api::Comparison, kRepeatable) \
  X(runs, edit_notes, NotesEdit, api::Run, kChanges) \
  X(runs, rename, RenameRunRequest, api::Run, kChanges) \
  X(runs, remove, RemoveRunRequest, api::Value, kChanges) \
  X(runs, take_from_trash, Value, void, kChanges) \
  X(runs, discard, Value, void, kChanges)
#define TY_SNAPSHOT_METHODS(X, X0) \
  X(snapshots, list, RunRef, api::SnapshotList, kRepeatable) \
  X(snapshots, verify, RunRef, api::Verification, kRepeatable) \
  X(snapshots, inspect, RunRef, api::SnapshotContents, kRepeatable) \
  X(snapshots, compare, SnapshotPair, api::SnapshotComparison, kRepeatable) \
  X(snapshots, restore, RestoreRequest, api::Run, kChanges) \
  X(snapshots, pin, PinRequest, void, kRepeatable) \
  X(snapshots, remove, RunRef, void, kChanges) \
  X(snapshots, copy_to, FolderRequest, api::Files, kChanges) \
  X(snapshots, redirect, FolderRequest, api::Value, kChanges)
#define TY_MODEL_METHODS(X, X0) \
  X(models, evaluate, DataRequest, api::Evaluation, kRepeatable) \
  X(models, predict, DataRequest, api::Files, kRepeatable) \
  X(models, embed, DataRequest, api::Files, kRepeatable) \
  X(models, inspect, DataRequest, api::Inspection, kRepeatable) \
  X(models, export_to, ExportRequest, api::Files, kRepeatable)
#define TY_RESULT_METHODS(X, X0) \
  X(results, list, RunRef, api::AssessmentList, kRepeatable)
#define TY_PREDICTION_METHODS(X, X0) \
  X(predictions, row_form, RunRef, api::RowForm, kRepeatable)
#define TY_VECTOR_METHODS(X, X0) \
  X(vectors, neighbors, NameQuery, api::Ranking, kRepeatable) \
  X(vectors, complete, NameQuery, api::Ranking, kRepeatable) \
  X(vectors, suggest, NameQuery, api::Ranking, kRepeatable) \
  X0(vectors, release_model, void, kRepeatable)
#define TY_LIST_METHODS(X, X0) \
  X(lists, write, ListRequest, api::Files, kRepeatable) \
  X(lists, show, ListRequest, api::ListPage, kRepeatable)
#define TY_REPORT_METHODS(X, X0) \
  X(reports, write, ExportRequest, api::Files, kRepeatable) \
  X(reports, command, RunRef, api::Value, kRepeatable) \
  X(reports, write_script, ScriptRequest, api::Files, kRepeatable) \
  X(reports, save, SaveRequest, void, kRepeatable)
#define TY_STORAGE_METHODS(X, X0) \
  X0(storage, open, api::Value, kRepeatable) \
  X0(storage, disk_use, api::DiskUse, kRepeatable) \
  X(storage, clean_up, CleanUpRequest, api::CleanUp, kRepeatable) \
  X(storage, keep, KeepRequest, api::Value, kRepeatable) \
  X(storage, note, Value, api::Value, kRepeatable) \
  X(storage, browse, Value, api::FolderListing, kRepeatable) \
  X(storage, check_output, Value, void, kRepeatable) \
  X0(storage, diagnostics, api::Value, kRepeatable)
#define TY_DEVICE_METHODS(X, X0) \
  X0(devices, list, api::DeviceList, kRepeatable) \
  X0(devices, topology, api::Topology, kRepeatable) \
  X(devices, select, Value, api::Value, kRepeatable) \
  X(devices, test, SelfTestRequest, api::SelfTest, kRepeatable)

#define TY_PLAIN_METHODS(X, X0) \
  TY_DATASET_METHODS(X, X0) TY_GUIDE_METHODS(X, X0) TY_PLAN_METHODS(X, X0) TY_TRAINING_METHODS(X, X0) \
  TY_SWEEP_METHODS(X, X0) TY_RUN_METHODS(X, X0) TY_SNAPSHOT_METHODS(X, X0) TY_MODEL_METHODS(X, X0) \
  TY_RESULT_METHODS(X, X0) TY_PREDICTION_METHODS(X, X0) TY_VECTOR_METHODS(X, X0) TY_LIST_METHODS(X, X0) \
  TY_REPORT_METHODS(X, X0) TY_STORAGE_METHODS(X, X0) TY_DEVICE_METHODS(X, X0)
// clang-format on
