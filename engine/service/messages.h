#pragma once

#include <exception>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.h"
#include "engine/service/datasets.pb.h"
#include "engine/service/runs.pb.h"

namespace ty {

// Helpers that make and read the services' messages. None of them blocks.

template <class Item>
using Repeated = google::protobuf::RepeatedPtrField<Item>;
/// The values of settings or options, by key.
using Values = google::protobuf::Map<std::string, std::string>;

/// The seed of a run that is given none.
inline constexpr uint64_t kDefaultSeed = 1;

template <class Range>
auto vector_of(const Range& items) {
  return std::vector(items.begin(), items.end());
}

/// Appends to a repeated field of strings or numbers.
template <class Field, class Range>
void add_all(Field* field, const Range& items) {
  field->Add(items.begin(), items.end());
}

api::Value value_of(std::string_view value);
api::RunRef run_ref(std::string_view name, std::optional<int64_t> step = {});
api::RunRef run_ref(const api::Run& run);
api::RunSpec::Data link_to(const api::Dataset& dataset);

api::Text to_message(const Text& text);
Text text_of(const api::Text& text);
inline std::string english(const api::Text& text) { return text_of(text).str(); }

api::Failure failure_of(const std::exception_ptr& failure);
/// Throws it again, with its class.
[[noreturn]] void rethrow(const api::Failure& failure);
/// The cause, with its place.
Text text_of(const api::Failure& failure);
bool is_bad_input(const api::Failure& failure);

std::map<std::string, double> metrics_of(const Repeated<api::Metric>& metrics);
std::optional<double> find_metric(const Repeated<api::Metric>& metrics, std::string_view name);
/// The result has that very key and a label, even if no family declares the metric.
api::MetricInfo metric_info(const api::ModelList& list, const std::string& key);

/// As the JSON spells it: "finished" ...
std::string status_name(api::Run::Status status);
inline bool is_live(api::Run::Status status) { return status == api::Run::RUNNING || status == api::Run::PAUSED; }
/// Whether each word of `search` is in the run's name, model, dataset, status, sweep, tags or note, or in `more`.
bool run_matches(const api::Run& run, std::string_view search, const std::string& more = {});
/// "2 × H100, A100"
std::string device_names_text(const Repeated<std::string>& names);

/// Gives four significant digits, or all those before the point: "0.9312", "54120".
std::string figure(double value);
/// Also takes "1e3" and "5.0", as a setting does.
std::optional<int64_t> whole_number(std::string_view typed);
/// Reads a cap such as "16GiB". Throws InputError.
int64_t gpu_memory_bytes(std::string_view typed);
/// Returns a run's or a dataset's name without blanks around it. Throws InputError if it is not valid.
std::string valid_name(std::string_view typed);

/// In a batch, {name} in a run's name or an output's path stands for each dataset's or run's own name.
inline constexpr std::string_view kPlaceholder = "{name}";
inline bool has_placeholder(std::string_view pattern) { return pattern.find(kPlaceholder) != std::string_view::npos; }
std::string with_name(std::string pattern, const std::string& name);
/// Makes sure that the name, which is any text, does not lead to another folder.
std::string path_with_name(const std::string& pattern, std::string name);

/// Finds it in any letter case. Throws InputError, which lists the known ones.
const api::ModelInfo& find_model(const api::ModelList& list, std::string_view name);
bool takes_kind(const api::ModelInfo& model, std::string_view kind);
/// The value that is set, else the default, else nothing.
std::optional<std::string> setting_value(const api::Setting& setting, const Values& values);
/// What a person typed, in the spelling that a run stores. Returns nothing for an automatic value. Throws InputError
/// for a value of the wrong type or out of range.
std::optional<std::string> settled_value(const api::Setting& setting, std::string_view typed);
/// The value of the import option that lists the columns of `type`, given a type for each as Preview has them.
std::string columns_of_type(const std::vector<std::string>& names, const std::vector<std::string>& types,
                            std::string_view type);

}  // namespace ty
