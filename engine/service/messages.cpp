#include "engine/service/messages.h"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/data/tables/column_lists.h"
#include "engine/family/spec.h"
#include "engine/schema/values.h"
#include "engine/service/internal/data_check.h"
#include "engine/workspace/naming.h"

namespace ty {
namespace {

struct FailureClass {
  api::Failure::Kind kind;
  bool (*is)(const std::exception_ptr&);
  std::exception_ptr (*make)(const Location&, const Text&);
};

template <class Class>
constexpr FailureClass failure_class(api::Failure::Kind kind) {
  return {kind, failure_is<Class>,
          [](const Location& where, const Text& text) { return std::make_exception_ptr(Class(where, text)); }};
}

/// Each class stands before those that it derives from.
constexpr std::array kFailureClasses = {
    FailureClass{api::Failure::CANCELLED, failure_is<Cancelled>,
                 [](const Location&, const Text&) { return std::make_exception_ptr(Cancelled()); }},
    failure_class<DataChanged>(api::Failure::DATA_CHANGED),
    failure_class<HasPinnedSnapshots>(api::Failure::PINNED),
    failure_class<BadRow>(api::Failure::BAD_ROW),
    failure_class<InputError>(api::Failure::INPUT),
    failure_class<WriteError>(api::Failure::WRITE),
    failure_class<DeviceFault>(api::Failure::DEVICE_FAULT),
    failure_class<DeviceError>(api::Failure::DEVICE),
    failure_class<RankLost>(api::Failure::RANK_LOST)};

void add_answer(const Answer& answer, api::Failure& failure) {
  api::Failure::Answer& entry = *failure.add_answers();
  *entry.mutable_label() = to_message(answer.label);
  entry.set_key(answer.key);
  entry.set_value(answer.value);
}

}  // namespace

api::Value value_of(std::string_view value) {
  api::Value message;
  message.set_value(std::string(value));
  return message;
}

api::RunRef run_ref(std::string_view name, std::optional<int64_t> step) {
  api::RunRef run;
  run.set_name(std::string(name));
  if (step) run.set_step(*step);
  return run;
}

api::RunRef run_ref(const api::Run& run) {
  api::RunRef known = run_ref(run.name());
  known.set_path(run.path());
  return known;
}

api::RunSpec::Data link_to(const api::Dataset& dataset) {
  api::RunSpec::Data link;
  link.set_name(dataset.name());
  link.set_source(dataset.source());
  link.set_fingerprint(dataset.fingerprint());
  *link.mutable_options() = dataset.options();
  return link;
}

api::Text to_message(const Text& text) {
  api::Text message;
  store_text(text, message);
  return message;
}

Text text_of(const api::Text& text) { return load_text(text); }

api::Failure failure_of(const std::exception_ptr& failure) {
  api::Failure message;
  const auto* known = std::ranges::find_if(kFailureClasses, [&](const FailureClass& one) { return one.is(failure); });
  if (known != kFailureClasses.end()) message.set_kind(known->kind);
  try {
    std::rethrow_exception(failure);
  } catch (const Error& error) {
    message.set_file(error.where().file.native());
    message.set_line(error.where().line);
    *message.mutable_text() = to_message(error.text());
    if (message.kind() == api::Failure::BAD_ROW)
      add_answer({TY_TEXT("Skip bad rows"), "skip_bad_rows", "true"}, message);
    if (const auto* question = dynamic_cast<const Question*>(&error)) {
      message.set_kind(api::Failure::QUESTION);
      for (const Answer& answer : question->answers) add_answer(answer, message);
    }
  } catch (const std::exception&) {
    *message.mutable_text() = to_message(failure_text(failure));
  }
  return message;
}

void rethrow(const api::Failure& failure) {
  const Location where{failure.file(), failure.line()};
  if (failure.kind() == api::Failure::QUESTION) {
    std::vector<Answer> answers;
    for (const auto& answer : failure.answers())
      answers.push_back({text_of(answer.label()), answer.key(), answer.value()});
    throw Question(where, text_of(failure.text()), std::move(answers));
  }
  const auto* known = std::ranges::find(kFailureClasses, failure.kind(), &FailureClass::kind);
  if (known == kFailureClasses.end()) throw Error(where, text_of(failure.text()));
  std::rethrow_exception(known->make(where, text_of(failure.text())));
}

Text text_of(const api::Failure& failure) {
  return Text::of(Error({failure.file(), failure.line()}, text_of(failure.text())));
}

bool is_bad_input(const api::Failure& failure) {
  return (failure.kind() >= api::Failure::DATA_CHANGED && failure.kind() <= api::Failure::INPUT) ||
         failure.kind() == api::Failure::QUESTION;
}

std::map<std::string, double> metrics_of(const Repeated<api::Metric>& metrics) {
  std::map<std::string, double> by_name;
  for (const api::Metric& metric : metrics) by_name[metric.name()] = metric.value();
  return by_name;
}

std::optional<double> find_metric(const Repeated<api::Metric>& metrics, std::string_view name) {
  const auto found = std::ranges::find(metrics, name, &api::Metric::name);
  return found == metrics.end() ? std::nullopt : std::optional(found->value());
}

api::MetricInfo metric_info(const api::ModelList& list, const std::string& key) {
  const auto fits = [&](const api::MetricInfo& one) { return ::fnmatch(one.key().c_str(), key.c_str(), 0) == 0; };
  auto found = std::ranges::find(list.metrics(), key, &api::MetricInfo::key);
  if (found == list.metrics().end()) found = std::ranges::find_if(list.metrics(), fits);
  api::MetricInfo info = found == list.metrics().end() ? api::MetricInfo() : *found;
  info.set_key(key);
  if (!info.has_label()) *info.mutable_label() = to_message(Text::verbatim(key));
  return info;
}

std::string status_name(api::Run::Status status) { return lower_case(api::Run::Status_Name(status)); }

bool run_matches(const api::Run& run, std::string_view search, const std::string& more) {
  const std::vector<std::string> words = split_at(search, ' ');
  if (words.empty()) return true;
  const std::string text = joined({run.name(), run.model(), run.dataset(), status_name(run.status()), run.sweep(),
                                   joined(vector_of(run.tags()), " "), run.note(), more},
                                  " ");
  return std::ranges::all_of(words, [&](const std::string& word) { return contains_ignoring_case(text, word); });
}

std::string device_names_text(const Repeated<std::string>& names) { return counted_names(vector_of(names)); }

std::string figure(double value) {
  const bool is_long = std::abs(value) >= 9999.5 && std::abs(value) < 1e15;
  return is_long ? fmt::format("{:.0f}", value) : fmt::format("{:.4g}", value);
}

std::optional<int64_t> whole_number(std::string_view typed) { return parse_integer(typed); }

int64_t gpu_memory_bytes(std::string_view typed) { return parse_gpu_memory(typed); }

std::string valid_name(std::string_view typed) { return checked_name(typed); }

std::string with_name(std::string pattern, const std::string& name) {
  for (size_t at = 0; (at = pattern.find(kPlaceholder, at)) != std::string::npos; at += name.size())
    pattern.replace(at, kPlaceholder.size(), name);
  return pattern;
}

std::string path_with_name(const std::string& pattern, std::string name) {
  std::ranges::replace(name, '/', '_');
  return with_name(pattern, name == "." || name == ".." ? "_" + name : name);
}

const api::ModelInfo& find_model(const api::ModelList& list, std::string_view name) {
  std::vector<std::string> known;
  for (const api::ModelInfo& model : list.models()) {
    if (canonical_name(model.name()) == canonical_name(name)) return model;
    known.push_back(model.name());
  }
  throw InputError(TY_TEXT("There is no model \"{0}\". The models are: {1}."), name, joined(known));
}

bool takes_kind(const api::ModelInfo& model, std::string_view kind) {
  return kind == model.kind() || std::ranges::count(model.other_kinds(), kind) > 0;
}

std::optional<std::string> setting_value(const api::Setting& setting, const Values& values) {
  if (const auto found = values.find(setting.key()); found != values.end()) return found->second;
  return setting.has_default_value() ? std::optional(setting.default_value()) : std::nullopt;
}

std::optional<std::string> settled_value(const api::Setting& setting, std::string_view typed) {
  Field field{
      .key = setting.key(), .type = static_cast<FieldType>(setting.type()), .choices = vector_of(setting.choices())};
  if (setting.has_min()) field.min = setting.min();
  if (setting.has_max()) field.max = setting.max();
  if (setting.has_default_value()) field.default_value = setting.default_value();
  const bool no_file = field.type == FieldType::path && trimmed(typed).empty();
  if (!field.default_value && (no_file || canonical_name(typed) == "auto")) return std::nullopt;
  const SettingValue value = parse_setting(field, typed);
  if (field.type == FieldType::choice) return field.choices.at(std::get<int64_t>(value));
  return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

std::string columns_of_type(const std::vector<std::string>& names, const std::vector<std::string>& types,
                            std::string_view type) {
  return data::list_of_type(names, {types.begin(), types.end()}, type);
}

}  // namespace ty
