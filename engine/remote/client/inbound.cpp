#include "engine/remote/client/inbound.h"

#include "engine/remote/client/base_relay.h"
#include "engine/remote/client/message_paths.h"
#include "engine/remote/views.pb.h"
#include "engine/service/internal/find_data.h"

namespace ty::remote {

void rewrite_reply(google::protobuf::Message& reply, const PathMap& paths, Downloader& downloader) {
  // The same key may hold a column's name or a model's. Those stay, unless they would lead into a folder here.
  const PathChange value = [&](const std::string& text) {
    const bool is_path =
        text.starts_with('/') || (text.find('/') != std::string::npos && path_exists(settled_locally(text)));
    return is_path ? paths.spelled(text) : text;
  };
  const auto output = [&](const std::string& path) -> std::string {
    return path.empty() ? path : downloader.expected(paths, path).value_or(paths.prefixed(path)).native();
  };
  const Settings options = import_options();

  for_each_part<api::Text>(reply, [&](api::Text& text) {
    for (std::string& argument : *text.mutable_arguments()) argument = paths.with_originals(argument);
  });
  for_each_part<api::Failure>(reply, [&](api::Failure& failure) {
    if (!failure.file().empty())
      failure.set_file(paths.original_of(failure.file()).value_or(paths.prefixed(failure.file())).native());
    for (api::Failure::Answer& answer : *failure.mutable_answers()) answer.set_value(value(answer.value()));
  });
  for_each_part<api::Dataset>(reply, [&](api::Dataset& dataset) {
    dataset.set_source(paths.spelled(dataset.source()));
    change_paths(*dataset.mutable_options(), options, value);
    if (dataset.source().starts_with('/') && paths.has_changed_since_sent(dataset.source()))
      dataset.set_source_state(api::Dataset::CHANGED);
  });
  for_each_part<api::RunSpec>(reply, [&](api::RunSpec& spec) {
    if (spec.model().empty()) return;
    spec.mutable_dataset()->set_source(paths.spelled(spec.dataset().source()));
    if (spec.has_wanted_data()) spec.set_wanted_data(value(spec.wanted_data()));
    change_paths(*spec.mutable_dataset()->mutable_options(), options, value);
    change_paths(*spec.mutable_settings(), own_models().blank_spec(spec.model()).settings, value);
    for (std::string& file : *spec.mutable_exports()) file = output(file);
  });
  for_each_part<api::Output>(reply, [&](api::Output& asked) { asked.set_path(output(asked.path())); });
  for_each_part<api::Preview>(reply,
                              [&](api::Preview& preview) { change_paths(*preview.mutable_options(), options, value); });
  for_each_part<api::Goal>(reply, [&](api::Goal& goal) { change_paths(*goal.mutable_set(), value); });
  for_each_part<api::TrainRequest>(reply,
                                   [&](api::TrainRequest& asked) { change_paths(*asked.mutable_changes(), value); });
  for_each_part<api::SweepRequest>(reply,
                                   [&](api::SweepRequest& asked) { change_paths(*asked.mutable_axes(), value); });
  for_each_part<api::Assessment::Warning>(
      reply, [&](api::Assessment::Warning& warning) { change_paths(*warning.mutable_assignments(), value); });
  for_each_part<api::KeptEvaluation>(reply,
                                     [&](api::KeptEvaluation& kept) { kept.set_data(paths.spelled(kept.data())); });
  for_each_part<api::Pretrained>(reply, [&](api::Pretrained& base) { base.set_name(value(base.name())); });
  for_each_part<api::Comparison::Entry>(reply, [&](api::Comparison::Entry& run) {
    for (auto& setting : *run.mutable_settings()) setting.second = paths.with_originals(setting.second);
  });
  for_each_part<wire::Table>(reply, [&](wire::Table& table) { table.set_source(paths.spelled(table.source())); });
}

}  // namespace ty::remote
