// The commands that use a trained model.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"

namespace ty::cli {
namespace {

api::DataRequest data_request(const Session& session) {
  api::DataRequest request;
  *request.mutable_run() = session.run();
  if (session.arguments().object) request.set_data(*session.arguments().object);
  add_all(request.mutable_assignments(), session.arguments().assignments);
  *request.mutable_output() = session.output();
  return request;
}

api::ExportRequest export_request(const Session& session) {
  api::ExportRequest request;
  *request.mutable_run() = session.run();
  *request.mutable_output() = session.output();
  return request;
}

void add_activations(Reply& reply, const api::Inspection& found) {
  reply.json["layers"] = Json::array();
  Table rows = {{"LAYER", "SHAPE", "MIN", "MEAN", "MAX"}};
  for (const api::Inspection::Activations& layer : found.layers()) {
    if (layer.values().empty()) continue;
    const auto [low, high] = std::ranges::minmax(layer.values());
    const double mean = std::accumulate(layer.values().begin(), layer.values().end(), 0.0) / layer.values_size();
    reply.json["layers"].push_back(
        {{"name", layer.name()}, {"shape", layer.shape()}, {"min", low}, {"mean", mean}, {"max", high}});
    rows.push_back({layer.name(), shape_text(vector_of(layer.shape())), figure(low), figure(mean), figure(high)});
  }
  reply.text += "\n" + format_table(rows);
}

}  // namespace

Reply evaluate(Session& session) {
  const api::Evaluation evaluation = session.services().models.evaluate(data_request(session), session.call());
  Reply reply = run_reply(evaluation.run());
  if (evaluation.has_classes()) add_classes(reply, evaluation.classes());
  if (evaluation.has_explanation()) add_explanation(reply, evaluation.explanation());
  return reply;
}

Reply predict(Session& session) {
  const api::Files files = session.services().models.predict(data_request(session), session.call());
  return with_files(reply_at(session.run(), files.step()), files);
}

Reply embed(Session& session) {
  api::DataRequest request = data_request(session);
  if (session.arguments().devices) request.set_devices(*session.arguments().devices);
  const api::Files files = session.services().models.embed(request, session.call());
  return with_files(reply_at(session.run(), files.step()), files);
}

Reply inspect(Session& session) {
  constexpr size_t kPrintedPredictions = 10;
  const api::Inspection found = session.services().models.inspect(data_request(session), session.call());
  Reply reply = reply_at(session.run(), found.step());
  reply.json["predictions"] = json_of(found.predictions());
  Table rows = {{"PREDICTION", "VALUE"}};
  for (const api::Metric& prediction : found.predictions()) {
    if (rows.size() <= kPrintedPredictions) rows.push_back({prediction.name(), figure(prediction.value())});
  }
  reply.text = format_table(rows);
  add_activations(reply, found);
  return reply;
}

Reply report(Session& session) {
  return with_files({{{"name", session.arguments().subject}}},
                    session.services().reports.write(export_request(session), session.call()));
}

Reply export_run(Session& session) {
  const api::ExportRequest request = export_request(session);
  const std::string extension = lower_case(std::filesystem::path(request.output().path()).extension().string());
  if (extension == ".html" || extension == ".tfevents") return report(session);
  const api::Files files = session.services().models.export_to(request, session.call());
  return with_files(reply_at(session.run(), files.step()), files);
}

}  // namespace ty::cli
