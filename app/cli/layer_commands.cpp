// The commands that look inside a net.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "app/cli/commands.h"
#include "app/cli/opened_run.h"
#include "app/cli/reply.h"
#include "app/cli/spec_from_arguments.h"
#include "engine/core/units.h"

namespace ty::cli {
namespace {

constexpr size_t kPrintedPredictions = 10;

std::string shape_text(const std::vector<int64_t>& shape) {
  return shape.empty() ? "1" : fmt::format("{}", fmt::join(shape, " x "));
}

void add_activations(Reply& reply, const std::vector<LayerActivations>& layers) {
  Json json = Json::array();
  Table rows = {{"LAYER", "SHAPE", "MIN", "MEAN", "MAX"}};
  for (const LayerActivations& layer : layers) {
    if (layer.values.empty()) continue;
    const auto [low, high] = std::ranges::minmax(layer.values);
    const double mean =
        std::accumulate(layer.values.begin(), layer.values.end(), 0.0) / static_cast<double>(layer.values.size());
    json.push_back({{"name", layer.layer}, {"shape", layer.shape}, {"min", low}, {"mean", mean}, {"max", high}});
    rows.push_back({layer.layer, shape_text(layer.shape), fmt::format("{:.4g}", low), fmt::format("{:.4g}", mean),
                    fmt::format("{:.4g}", high)});
  }
  reply.json["layers"] = std::move(json);
  reply.text += "\n" + format_table(rows);
}

}  // namespace

Reply list_layers(Session& session) {
  const RunSpec spec = with_dataset(session, read_request(session));
  const std::vector<LayerOutline> layers = session.workbench().outline(spec);
  if (layers.empty()) throw InputError(TY_TEXT("{0} has no layers. Only a network has."), spec.model);
  Json json = Json::array();
  Table rows = {{"LINE", "LAYER", "TYPE", "FROM", "OUTPUT", "PARAMETERS", "MEMORY"}};
  int64_t parameters = 0;
  int64_t bytes = 0;
  for (const LayerOutline& layer : layers) {
    std::vector<std::string> inputs;
    inputs.reserve(layer.inputs.size());
    for (const int input : layer.inputs) inputs.push_back(layers.at(input).name);
    json.push_back({{"name", layer.name},
                    {"type", layer.type},
                    {"line", layer.line},
                    {"inputs", inputs},
                    {"shape", layer.shape},
                    {"parameters", layer.parameters},
                    {"bytes", layer.bytes}});
    rows.push_back({layer.line > 0 ? std::to_string(layer.line) : "", layer.name, layer.type, joined(inputs),
                    shape_text(layer.shape), std::to_string(layer.parameters), format_bytes(layer.bytes)});
    parameters += layer.parameters;
    bytes += layer.bytes;
  }
  rows.push_back({"", "Total", "", "", "", std::to_string(parameters), format_bytes(bytes)});
  return {{{"model", spec.model}, {"dataset", spec.dataset.name}, {"parameters", parameters}, {"layers", json}},
          format_table(rows)};
}

Reply inspect(Session& session) {
  const DataFile data = data_file_with_options(session);
  const OpenedModel opened = open_run(session);
  const std::string& run = session.arguments().subject;
  const auto* inspector = dynamic_cast<const SampleInspector*>(opened.model.get());
  if (inspector == nullptr) {
    throw InputError(TY_TEXT("The run \"{0}\" has no layers to look into. Use trainyard-cli predict."), run);
  }
  const Inspection found = inspector->inspect(data, session.progress());
  session.notice(found.notices);

  Reply reply{{{"name", run}, {"step", opened.header.step}, {"predictions", Json::array()}}};
  Table rows = {{"PREDICTION", "VALUE"}};
  for (const auto& [name, value] : found.predictions) {
    reply.json["predictions"].push_back({{"name", name}, {"value", value}});
    if (rows.size() <= kPrintedPredictions) rows.push_back({name, fmt::format("{:.4g}", value)});
  }
  reply.text = format_table(rows);
  add_activations(reply, found.layers);
  return reply;
}

}  // namespace ty::cli
