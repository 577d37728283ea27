#pragma once

#include "engine/remote/host.h"
#include "tests/support/fake_server.h"

namespace ty::testing {

/// A server with a client of its own, and a folder for this computer's files.
class Visit {
 public:
  explicit Visit(Host::Asker ask = {}) : host({.address = FakeServer::kAddress, .ask = std::move(ask)}) {}

  /// Returns the path of a ring of 200 nodes, each with edges to the next four.
  fs::path write_ring(const fs::path& name = "ring.txt") const {
    std::string edges;
    for (int at = 0; at < 800; ++at)
      edges += "n" + std::to_string(at / 4) + " n" + std::to_string((at / 4 + 1 + at % 4) % 200) + "\n";
    return here.write(name, edges);
  }

  /// Returns what trains the new run.
  api::TrainRequest create(const std::string& model, const std::string& data,
                           const std::vector<std::string>& set) const {
    api::SpecRequest typed;
    typed.set_subject(model);
    typed.set_data(data);
    typed.set_devices("cpu");
    add_all(typed.mutable_assignments(), set);
    api::CreateRequest request;
    *request.mutable_spec() = there.plans.read(typed);
    return there.training.create(request).runs(0);
  }

  /// Throws the run's failure.
  api::Run train(const std::string& model, const std::string& data, const std::vector<std::string>& set) const {
    const api::TrainReply reply = there.training.train(create(model, data, set));
    if (reply.has_failure()) rethrow(reply.failure());
    return reply.run();
  }

  api::Dataset add(const std::string& source, const Call& call = {}) const {
    api::ImportRequest request;
    request.set_source(source);
    return there.datasets.add(request, call);
  }

  /// Returns the server's copy of a file of this computer.
  fs::path copy_of(const fs::path& file) const {
    return folder_entries(server.workspace() / "uploads").at(0).native() + file.native();
  }

  const FakeServer server;
  const Scratch here;
  Host host;
  Services& there = *host.services();
};

inline api::ExportRequest export_of(const api::Run& run, const std::string& path) {
  api::ExportRequest request;
  *request.mutable_run() = run_ref(run);
  request.mutable_output()->set_path(path);
  return request;
}

}  // namespace ty::testing
