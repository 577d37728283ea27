#pragma once

// From the name or the path that a person gives to a dataset of the catalog.

#include <optional>
#include <string>

#include "engine/service/internal/workspace.h"
#include "engine/service/plans.pb.h"

namespace ty {

/// A glob exists if it matches something.
bool path_exists(const fs::path& path);
/// Returns the dataset that a run file means by `written`. A path comes first, since the file should mean the same in
/// every workspace.
std::optional<DatasetRecord> dataset_of_file(const Catalog& catalog, const std::string& written,
                                             const DatasetLink& link);

/// Says that this release reads the dataset's unchanged source differently, if that is known. Otherwise it is empty.
Text reading_notice(const DatasetRecord& dataset);
/// Notifies the call if a new run on this data would train on an earlier release's reading. It may read the source.
void check_reading(Workspace& workspace, const DatasetLink& link, const Call& call);
/// Does what Catalog::add() does, and names the datasets that hold an earlier release's reading of the source.
DatasetRecord add_source(Catalog& catalog, const fs::path& source, std::string_view name, std::string_view kind,
                         const Settings& options, const Call& call);

/// Returns the kind to import a source as, for this model. Of several it is the one that the source surely is, else a
/// table.
std::string kind_for(const ModelInfo& model, const fs::path& source, const Settings& options);

/// Throws InputError unless the model trains on the dataset's kind.
DatasetLink link_for(const ModelInfo& model, const DatasetRecord& dataset);

/// Returns the dataset that a person means by `typed`, or nothing if that is a path.
std::optional<DatasetRecord> named_dataset(const Catalog& catalog, const std::string& typed, const Call& call);

/// Finds the data that the spec still wants in the catalog, or imports it.
RunSpec with_data(Workspace& workspace, const api::RunSpec& message, const Call& call);

/// If a model of interactions is given a graph or a table, imports that dataset's source again as interactions.
RunSpec with_interactions(Workspace& workspace, RunSpec spec, const Call& call);

/// Keeps the points of a run's newest good snapshot in the workspace, as a dataset of vectors.
DatasetRecord add_vectors_of(Workspace& workspace, const RunFolder& run, const Call& call);

}  // namespace ty
