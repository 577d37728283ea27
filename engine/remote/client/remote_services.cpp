// The requests that need more than forwarding: those with paths of their own, with views, or with work for this
// computer.

#include "engine/remote/client/remote_services.h"

#include "engine/export/output.h"
#include "engine/export/row_writer.h"
#include "engine/hub/offered_models.h"
#include "engine/remote/client/forwarders.h"
#include "engine/remote/client/remote_points.h"
#include "engine/remote/client/remote_scheduler.h"
#include "engine/remote/client/remote_views.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/memory_data.h"
#include "engine/service/internal/outputs.h"
#include "engine/service/internal/write_samples.h"

namespace ty::remote {
namespace {

/// For a file that this computer writes itself. The server knows whether it is a dataset's source.
void check_own_output(Client& client, const fs::path& file, const Call& call) {
  check_local_output(file);
  const PathMap paths = client.paths(call);
  if (const fs::path local = settled_locally(file); paths.was_sent(local))
    client.ask<void>("storage.check_output", value_of(paths.copy_of(local).native()), call);
}

/// Takes a path with or without HOST: before it for the server's.
std::string server_path(Client& client, const std::string& typed, const Call& call) {
  const PathMap paths = client.paths(call);
  return *paths.named_on_server(paths.named_on_server(typed) ? typed : paths.prefixed(typed));
}

struct RemoteDatasets : DatasetForwarder {
  using DatasetForwarder::DatasetForwarder;

  api::Dataset add(const api::ImportRequest& request, const Call& call) const override {
    return about_source<api::Dataset>("datasets.add", request, &Outbound::input, call);
  }

  api::Preview preview(const api::ImportRequest& request, const Call& call) const override {
    return about_source<api::Preview>("datasets.preview", request, &Outbound::data, call);
  }

  api::Dataset refresh(const api::ChangeDatasetRequest& asked, const Call& call) const override {
    api::Dataset dataset = show(value_of(asked.name()), Progress(call));
    api::ChangeDatasetRequest request = asked;
    client->exchange("datasets.refresh", request, dataset, call, kChanges, [&](const Outbound& out) {
      Repeated<std::string> options;
      for (const auto& option : dataset.options()) options.Add(option.first + '=' + option.second);
      options.MergeFrom(request.assignments());
      const std::string source = out.input(asked.to().empty() ? dataset.source() : asked.to(), options_among(options));
      if (!asked.to().empty()) request.set_to(source);
      const PathChange upload = [&out](const std::string& typed) { return out.input(typed); };
      change_paths(*dataset.mutable_options(), import_options(), upload);
      change_paths(*request.mutable_assignments(), upload);
    });
    return dataset;
  }

 private:
  template <class Reply>
  Reply about_source(std::string_view method, api::ImportRequest request,
                     std::string (Outbound::*place)(const std::string&, const Settings&) const,
                     const Call& call) const {
    Reply reply;
    client->exchange(method, request, reply, call, kRepeatable, [&](const Outbound& out) {
      request.set_source((out.*place)(request.source(), options_among(request.assignments())));
      change_paths(*request.mutable_assignments(), [&out](const std::string& typed) { return out.input(typed); });
    });
    return reply;
  }
};

/// A run file is read on the computer that has it, since the paths in it are that one's.
struct RemotePlans : PlanForwarder {
  using PlanForwarder::PlanForwarder;

  api::RunSpec read(const api::SpecRequest& asked, const Call& call) const override {
    const std::optional<fs::path> file =
        asked.has_data() ? std::nullopt : client->paths(call).named_on_server(asked.subject());
    if (!file) return PlanService::read(asked, call);  // NOLINT(bugprone-parent-virtual-call)
    api::SpecRequest request = asked;
    request.set_subject(file->native());
    return PlanForwarder::read(request, call);
  }

  api::RunSpec open(const api::OpenRequest& asked, const Call& call) const override {
    const std::optional<fs::path> file = client->paths(call).named_on_server(asked.file());
    if (!file) return PlanService::open(asked, call);  // NOLINT(bugprone-parent-virtual-call)
    api::OpenRequest request = asked;
    request.set_file(file->native());
    for (api::OpenRequest::Moved& moved : *request.mutable_moved())
      moved.set_path(server_path(*client, moved.path(), call));
    return PlanForwarder::open(request, call);
  }

  /// A folder of this computer is uploaded with the first plan.
  api::Pretrained base(const api::RunSpec& spec, const Call& call) const override {
    const api::Pretrained own = PlanService::base(spec, call);  // NOLINT(bugprone-parent-virtual-call)
    return own.name().empty() || own.is_here() ? own : PlanForwarder::base(spec, call);
  }
};

struct RemoteTraining : TrainingForwarder {
  using TrainingForwarder::TrainingForwarder;

  api::TrainReply train(const api::TrainRequest& request, const Call& call,
                        const std::function<void(const api::TrainReply&)>& /*abandon*/) const override {
    return client->ask<api::TrainReply>("training.train", request, call, kChanges);
  }
};

struct RemoteRuns : RunForwarder {
  using RunForwarder::RunForwarder;

  RunStream watch(const api::WatchRequest& request) const override { return watch_on_server(client, request); }
};

struct RemoteSnapshots : SnapshotForwarder {
  using SnapshotForwarder::SnapshotForwarder;

  api::Files copy_to(const api::FolderRequest& asked, const Call& call) const override {
    const PathMap paths = client->paths(call);
    api::FolderRequest request = asked;
    if (const std::optional<fs::path> own = paths.named_on_server(asked.folder())) {
      request.set_folder(own->native());
      return SnapshotForwarder::copy_to(request, call);
    }
    spare_workspaces(fs::path(asked.folder()) / "manifest");
    wire::Entries staging;
    request.set_folder(paths.copy_of("/.trainyard-" + random_id()).native());
    staging.add_entries()->set_path(request.folder());
    client->connection.ask<wire::Nothing>("files.make_folders", staging, call);
    auto copied = client->connection.ask<api::Files>("snapshots.copy_to", request, call, kChanges);
    for (std::string& copy : *copied.mutable_files())
      copy = client->downloader.fetch_folder(copy, settled_locally(asked.folder()), call);
    client->connection.ask<wire::Nothing>("files.remove", staging, call);
    return copied;
  }

  api::Value redirect(const api::FolderRequest& asked, const Call& call) const override {
    api::FolderRequest request = asked;
    request.set_folder(server_path(*client, asked.folder(), call));
    return value_of(client->paths(call).prefixed(SnapshotForwarder::redirect(request, call).value()));
  }
};

struct RemoteModels : ModelForwarder {
  using ModelForwarder::ModelForwarder;

  api::Files embed(const api::DataRequest& asked, const Call& call) const override {
    api::DataRequest request = asked;
    api::Files files;
    client->exchange("models.embed", request, files, call, kRepeatable, [&](const Outbound& out) {
      const std::string& name = asked.run().name();
      const auto runs = client->ask<api::RunList>("runs.list", value_of(name), Progress(call));
      if (std::ranges::count(runs.runs(), name, &api::Run::name) > 0) return;
      if (name.find_first_of("/@") != std::string::npos || hub::find_offered_model(name) != nullptr)
        client->bases.relay(out.paths, name, call);
      request.mutable_run()->set_name(out.input(name));
    });
    return files;
  }
};

struct RemoteResults : ResultForwarder {
  using ResultForwarder::ResultForwarder;

  ScoredSet scored(const api::ScoredRequest& request, const Call& call) const override {
    return scored_on_server(client, client->ask<wire::Scored>("results.scored", request, call));
  }

  api::Files save(const api::ExportRequest& request, const SampleTable& samples, const Call& call) const override {
    const fs::path wish = request.output().path();
    const fs::path file = request.to_free_name() ? free_export_file(wish) : wish;
    check_export_path(file, row_formats());
    if (same_file(file, samples.source))
      throw InputError({file}, TY_TEXT("This file is an input, and the output would replace it. Choose another name."));
    check_own_output(*client, file, call);
    return write_samples(samples, file, request.output(), call);
  }
};

struct RemotePredictions : PredictionForwarder {
  using PredictionForwarder::PredictionForwarder;

  SampleTable predict(const api::PredictionRequest& request, const Call& call) const override {
    return table_on_server(client, client->ask<wire::Table>("predictions.predict", request, call));
  }
};

struct RemoteVectors : VectorForwarder {
  using VectorForwarder::VectorForwarder;

  PointSet points(const api::RunRef& run, const Call& call) const override {
    return points_on_server(client, client->ask<wire::PointList>("vectors.points", run, call));
  }

  PointSet attach(PointSet points, const std::string& file, const std::vector<std::string>& assignments,
                  const Call& call) const override {
    wire::PointQuery query = query_about(points);
    query.mutable_input()->set_data(file);
    add_all(query.mutable_input()->mutable_assignments(), assignments);
    PointSet joined = points_on_server(client, client->ask<wire::PointList>("vectors.attach", query, call));
    // Clusters are found on this computer.
    if (const PointColumn* clusters = points.column(PointColumn::Role::cluster)) joined.add(*clusters);
    return joined;
  }

  std::vector<float> lay_out(const api::RunRef& run, const PointSet& points, int dim, const Call& call) const override {
    wire::PointQuery query = query_about(points);
    *query.mutable_input()->mutable_run() = run;
    query.set_count(dim);
    return places_in(client->ask<wire::Floats>("vectors.lay_out", query, call), points.names().size(), dim);
  }

  api::Files export_rows(const api::ExportRequest& request, const PointSet& points, std::span<const uint32_t> rows,
                         const Call& call) const override {
    wire::PointQuery query = query_about(points);
    *query.mutable_export_() = request;
    add_all(query.mutable_rows(), rows);
    return client->ask<api::Files>("vectors.export_rows", query, call);
  }

  api::Files save_picture(const api::ExportRequest& request, std::string_view png, const Call& call) const override {
    const fs::path file = request.output().path();
    check_export_path(file, {{.extension = ".png"}});
    check_own_output(*client, file, call);
    write_output(file, png);
    return to_message(ExportResult{{file}}, call);
  }
};

struct RemoteChecks : CheckForwarder {
  using CheckForwarder::CheckForwarder;

  DataFindings check(const api::ExportRequest& request, const Call& call) const override {
    return findings_on_server(client, client->ask<wire::Findings>("checks.check", request, call));
  }

  std::optional<DataFindings> latest(const api::RunRef& run, const Call& call) const override {
    const auto found = client->ask<wire::Findings>("checks.latest", run, call);
    return found.has_list() ? std::optional(findings_on_server(client, found)) : std::nullopt;
  }
};

struct RemoteReports : ReportForwarder {
  using ReportForwarder::ReportForwarder;

  api::Value command(const api::RunRef& run, const Call& call) const override {
    std::string line = client->paths(call).with_originals(ReportForwarder::command(run, call).value());
    return value_of(
        line.insert(std::min(line.find(' '), line.size()), " --host " + shell_word(client->connection.address())));
  }

  void save(const api::SaveRequest& request, const Call& call) const override {
    check_own_output(*client, request.path(), call);
    write_output(request.path(), request.contents());
  }
};

struct RemoteStorage : StorageForwarder {
  using StorageForwarder::StorageForwarder;

  api::Value root() const override {
    return value_of(client->name() + ':' + client->connection.last_welcome().value_or(wire::Welcome()).workspace());
  }

  api::Value open(const Call& call) const override {
    return value_of(client->name() + ':' + StorageForwarder::open(call).value());
  }

  /// The place follows from the contents, so the uploader finds them there if they were sent before.
  api::Value keep(const api::KeepRequest& request, const Call& call) const override {
    const PathMap paths = client->paths(call);
    const fs::path file = settled_locally(request.file());
    const fs::path kept = paths.copy_of("/" / place_for_memory_data(request, call));
    const fs::path own_note = file.parent_path() / kNoteFile;
    write_file(own_note, request.note(), Durability::cached);
    // A table may name pictures, which go where any other of this computer's would.
    std::vector<SourceFile> files = files_of_source(file, import_options(), call);
    files.push_back({.path = own_note});
    const auto place = [&](const fs::path& local) {
      return local == file || local == own_note ? kept.parent_path() / local.filename() : paths.copy_of(local);
    };
    client->uploader.send(file, [&files] { return files; }, place, call);
    return value_of(paths.prefixed(kept));
  }

  api::Value note(const api::Value& kept, const Call& call) const override {
    const std::optional<fs::path> file = client->paths(call).named_on_server(kept.value());
    return file ? StorageForwarder::note(value_of(file->native()), call) : api::Value();
  }

  api::FolderListing browse(const api::Value& folder, const Call& call) const override {
    api::FolderListing listing = StorageForwarder::browse(value_of(server_path(*client, folder.value(), call)), call);
    listing.set_folder(client->paths(call).prefixed(listing.folder()));
    return listing;
  }

  void check_output(const api::Value& file, const Call& call) const override {
    check_own_output(*client, file.value(), call);
  }
};

}  // namespace

ServiceParts remote_parts(const std::shared_ptr<Client>& client, Backend& local) {
  return {.datasets = std::make_unique<RemoteDatasets>(client, local),
          .guide = std::make_unique<GuideForwarder>(client, local),
          .plans = std::make_unique<RemotePlans>(client, local),
          .training = std::make_unique<RemoteTraining>(client, local),
          .sweeps = std::make_unique<SweepForwarder>(client, local),
          .runs = std::make_unique<RemoteRuns>(client, local),
          .snapshots = std::make_unique<RemoteSnapshots>(client, local),
          .models = std::make_unique<RemoteModels>(client, local),
          .results = std::make_unique<RemoteResults>(client, local),
          .predictions = std::make_unique<RemotePredictions>(client, local),
          .vectors = std::make_unique<RemoteVectors>(client, local),
          .lists = std::make_unique<ListForwarder>(client, local),
          .checks = std::make_unique<RemoteChecks>(client, local),
          .reports = std::make_unique<RemoteReports>(client, local),
          .storage = std::make_unique<RemoteStorage>(client, local),
          .devices = std::make_unique<DeviceForwarder>(client),
          .scheduler = std::make_unique<RemoteScheduler>(client)};
}

}  // namespace ty::remote
