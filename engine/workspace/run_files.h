#pragma once

// The files in a run's folder, and how each is encoded. docs/workspace.md describes them.

#include <optional>
#include <string>
#include <vector>

#include "engine/workspace/run_folder.h"

namespace ty::run_files {

inline constexpr std::string_view kOrigin = "origin";
inline constexpr std::string_view kStatus = "status";
inline constexpr std::string_view kMetrics = "metrics.csv";
inline constexpr std::string_view kClasses = "classes";
inline constexpr std::string_view kExplanation = "explanation";
/// The id of an evaluation follows each of these two.
inline constexpr std::string_view kEvaluationPrefix = "evaluation-";
inline constexpr std::string_view kScoredPrefix = "scored-";
inline constexpr std::string_view kNotes = "notes";
inline constexpr std::string_view kLog = "log.txt";
inline constexpr std::string_view kPlaces = "snapshot_places";
inline constexpr std::string_view kLock = "lock";
inline constexpr std::string_view kCommands = "commands";
inline constexpr std::string_view kSpec = "spec.run";
inline constexpr std::string_view kSpare = "spare";
inline constexpr std::string_view kJob = "job";
inline constexpr std::string_view kJobScript = "job.sh";
inline constexpr std::string_view kJobLog = "job.log";

/// Whether Trainyard gives that name to a file in a run's folder.
bool is_own_file(std::string_view name);
/// Whether Trainyard made the folder: it has an origin or, if that is damaged, a run's number, settings and lock.
bool is_run_folder(const fs::path& folder);

std::string encode_origin(const RunOrigin& origin);
/// Throws Error if the file is absent, damaged or of a later version.
RunOrigin read_origin(const fs::path& folder, std::vector<std::string>* former_names = nullptr);
/// Replaces the names in the folder's origin, and keeps all else that it holds.
void write_names(const fs::path& folder, const std::string& name, const std::vector<std::string>& former_names);

std::string encode_notes(const RunNotes& notes);
/// Returns empty notes if the bytes are damaged.
RunNotes decode_notes(const std::string& bytes);

/// The fields of the record that its origin does not hold.
std::string encode_status(const RunRecord& record);
/// Returns false, and leaves the record alone, if the bytes are damaged.
bool decode_status(const std::string& bytes, RunRecord& record);

inline constexpr std::string_view kMetricsHeader =
    "step,train_seconds,loss,samples_per_second,held_bytes,device_used_bytes,validation\n";
std::string encode_point(const MetricPoint& point);
/// Returns nothing for the header and for a damaged line.
std::optional<MetricPoint> decode_point(std::string_view line);

std::string encode_order(const RunOrder& order);
std::optional<RunOrder> decode_order(std::string_view line);

}  // namespace ty::run_files
