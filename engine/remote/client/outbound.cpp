#include "engine/remote/client/outbound.h"

#include "engine/remote/client/base_relay.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/find_data.h"
#include "engine/service/internal/outputs.h"

namespace ty::remote {
namespace {

/// A path that cannot be looked at is taken for the server's.
bool is_here(const std::string& typed) {
  std::error_code unreadable;
  return !trimmed(typed).empty() && path_exists(settled_locally(typed)) &&
         (fs::exists(settled_locally(typed), unreadable) || !unreadable);
}

template <class Request>
void take_free_name(Request& request) {
  if (!request.to_free_name()) return;
  request.mutable_output()->set_path(free_export_file(request.output().path()).native());
  request.set_to_free_name(false);
}

}  // namespace

Settings options_among(const Repeated<std::string>& assignments) {
  Settings options = import_options();
  for (const std::string& assignment : assignments) {
    try {
      assign_either(options, options, assignment);
    } catch (const InputError&) {
      continue;
    }
  }
  return options;
}

std::string Outbound::place_of(const std::string& typed) const {
  if (const std::optional<fs::path> own = paths.named_on_server(typed)) return *own;
  // A source that was sent and has gone since is still on the server.
  if (is_here(typed) || (typed.starts_with('/') && paths.was_sent(typed))) return paths.copy_of(settled_locally(typed));
  return typed.starts_with("~/") ? paths.named_on_server(paths.prefixed(typed))->native() : typed;
}

std::string Outbound::input(const std::string& typed, const Settings& options) const {
  if ((traits & kReadsNoFiles) == 0 && !paths.named_on_server(typed) && is_here(typed))
    uploader.send_source(paths, settled_locally(typed), options, call);
  return place_of(typed);
}

PathChange Outbound::inputs() const {
  return [this](const std::string& typed) { return input(typed); };
}

std::string Outbound::data(const std::string& typed, const Settings& options) const {
  if (typed.empty() || typed.find('/') != std::string::npos || paths.named_on_server(typed))
    return input(typed, options);
  api::Dataset named;
  try {
    named = connection.ask<api::Dataset>("datasets.show", value_of(typed), Progress(call));
  } catch (const InputError&) {
    return input(typed, options);
  }
  const std::optional<fs::path> source = paths.original_of(named.source());
  const bool is_its_source = is_here(typed) && source == settled_locally(typed);
  // As on one machine, a dataset that only got its name from a namesake in another folder gives way to the path.
  if (is_here(typed) && !is_its_source && fs::path(named.source()).filename() == typed) return input(typed, options);
  if (is_its_source) {
    input(typed, options);
  } else if (source && paths.has_changed_since_sent(*source)) {
    call.notify(
        {TY_TEXT(
             "{0} has changed or moved since it was imported, and \"{1}\" holds the data as it was then. To update it, use trainyard-cli data refresh."),
         *source, typed});
  }
  return typed;
}

std::string Outbound::output(const std::string& typed, Downloader::Kind kind) const {
  if (typed.empty()) return {};
  const std::optional<fs::path> own = paths.named_on_server(typed);
  return own ? *own : downloader.expect(paths, typed, kind, call);
}

void Outbound::rewrite_spec(api::RunSpec& spec) const {
  const RunSpec read = spec_from(spec, own_models());
  api::RunSpec::Data& link = *spec.mutable_dataset();
  const bool is_imported = !spec.has_wanted_data() && (traits & kImports) == 0;
  if (is_imported) {
    link.set_source(place_of(link.source()));
  } else if (!spec.has_wanted_data() || spec.from_file()) {
    link.set_source(input(link.source(), read.dataset.options));
  } else {
    link.set_source(place_of(spec.wanted_data()));
    spec.set_wanted_data(data(spec.wanted_data(), read.dataset.options));
  }
  change_paths(*link.mutable_options(), import_options(),
               [&](const std::string& typed) { return is_imported ? place_of(typed) : input(typed); });
  change_paths(*spec.mutable_settings(), read.settings, inputs());
}

void Outbound::rewrite_outputs(google::protobuf::Message& request) const {
  const auto is_local = [this](const auto& asked) { return !paths.named_on_server(asked.output().path()); };
  for_each_part<api::ExportRequest>(request, [&](api::ExportRequest& asked) {
    if (is_local(asked)) take_free_name(asked);
  });
  for_each_part<api::ListRequest>(request, [&](api::ListRequest& asked) {
    if (is_local(asked)) take_free_name(asked);
  });
  for_each_part<api::Output>(
      request, [this](api::Output& asked) { asked.set_path(output(asked.path(), Downloader::Kind::file_or_folder)); });
  for_each_part<api::RunSpec>(request, [this](api::RunSpec& spec) {
    for (std::string& file : *spec.mutable_exports()) file = output(file, Downloader::Kind::file_or_folder);
  });
  for_each_part<api::CreateRequest>(request, [this](api::CreateRequest& asked) {
    for (std::string& file : *asked.mutable_earlier_outputs())
      file = paths.named_on_server(file).value_or(paths.copy_of(file));
  });
  for_each_part<api::ScriptRequest>(
      request, [this](api::ScriptRequest& asked) { asked.set_path(output(asked.path(), Downloader::Kind::file)); });
}

void Outbound::rewrite(google::protobuf::Message& request) const {
  // An output that cannot be written is refused before a long upload.
  rewrite_outputs(request);
  for_each_part<api::RunSpec>(request, [this](api::RunSpec& spec) { rewrite_spec(spec); });
  for_each_part<api::DataRequest>(request, [this](api::DataRequest& asked) {
    if (asked.has_data()) asked.set_data(data(asked.data(), options_among(asked.assignments())));
    change_paths(*asked.mutable_assignments(), inputs());
  });
  for_each_part<api::ListRequest>(request, [this](api::ListRequest& asked) {
    if (asked.has_data()) asked.set_data(data(asked.data(), options_among(asked.assignments())));
    if (asked.has_titles()) asked.set_titles(data(asked.titles(), import_options()));
  });
  for_each_part<api::SweepRequest>(request, [this](api::SweepRequest& asked) {
    const auto each_value = [this](const std::string& list) {
      std::vector<std::string> values = split_at(list, ',');
      for (std::string& value : values) value = input(value);
      return joined(values, ",");
    };
    change_paths(*asked.mutable_axes(), each_value, asked.spec().model());
  });
  for_each_part<api::RestoreRequest>(request, [this](api::RestoreRequest& asked) {
    if (asked.has_folder()) asked.set_folder(input(asked.folder()));
    change_paths(*asked.mutable_changes(), inputs());
  });
  for_each_part<api::TrainRequest>(
      request, [this](api::TrainRequest& asked) { change_paths(*asked.mutable_changes(), inputs()); });
  for_each_part<api::SpecRequest>(
      request, [this](api::SpecRequest& asked) { change_paths(*asked.mutable_assignments(), inputs()); });
}

}  // namespace ty::remote
