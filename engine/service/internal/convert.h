#pragma once

// Between the engine's own types and the messages that several services use.

#include "engine/family/model_table.h"
#include "engine/runner/plan.h"
#include "engine/service/call.h"
#include "engine/service/messages.h"
#include "engine/workspace/dataset_record.h"
#include "engine/workspace/run_folder.h"

namespace ty {

void put(const std::vector<Text>& texts, Repeated<api::Text>* into);
void put(const Metrics& metrics, Repeated<api::Metric>* into);
void put(const Score& score, api::Run* into);
/// Takes the values that are set.
void put(const Settings& settings, Values* into);

api::Picture to_message(const Thumbnail& picture);
api::RunSpec to_message(const RunSpec& spec);
api::Run to_message(const RunRecord& record, const ModelTable& models);
api::Layer to_message(const LayerOutline& layer);
api::SnapshotList to_message(const std::vector<SnapshotInfo>& snapshots);
/// The result's notices go to the call.
api::Files to_message(const ExportResult& result, const Call& call, int64_t step = 0);

/// Throws InputError for an unknown model, key or value.
RunSpec spec_from(const api::RunSpec& message, const ModelTable& models);
ExportOptions options_from(const api::Output& output);

}  // namespace ty
