#include "engine/models/network/exchange/raw_inputs.h"

#include <numbers>
#include <numeric>

#include "engine/data/columns/categories.h"
#include "engine/data/columns/respellings.h"

namespace ty::network {
namespace {

using nn::OnnxGraph;

std::string as_floats(OnnxGraph& graph, const std::string& value) {
  return graph.node("Cast", {value}, {{"to", OnnxGraph::kFloat}});
}

/// Returns a matrix of `outputs` rows, each of which averages the pixels along `axis` that lie in its window.
std::string window_weights(OnnxGraph& graph, int64_t axis, int64_t outputs) {
  const std::string size = graph.node(
      "Squeeze", {as_floats(graph, graph.node("Gather", {graph.node("Shape", {"input"}), graph.integers({axis})}))});
  const std::string zero = graph.scalar(0), one = graph.scalar(1);
  const std::string step = graph.node("Div", {size, graph.scalar(static_cast<float>(outputs))});
  const std::string reach = graph.node("Div", {graph.node("Max", {step, one}), graph.scalar(2)});
  std::vector<float> middles(outputs);
  std::iota(middles.begin(), middles.end(), 0.5F);
  const std::string centres = graph.node("Mul", {graph.floats({outputs, 1}, middles), step});
  const std::string begins = graph.node("Max", {graph.node("Sub", {centres, reach}), zero});
  const std::string ends = graph.node("Min", {graph.node("Add", {centres, reach}), size});
  const std::string pixels = graph.node("Range", {zero, size, one});
  const std::string overlaps = graph.node(
      "Sub", {graph.node("Min", {ends, graph.node("Add", {pixels, one})}), graph.node("Max", {begins, pixels})});
  return graph.node("Div", {graph.node("Relu", {overlaps}), graph.node("Sub", {ends, begins})});
}

/// Returns each text's index among the categories. A gap has the one after theirs, and an unknown text the next. Like
/// Spellings, it takes an exact match first. ONNX can neither trim nor fold a text, so the usual variants are listed.
std::string category_indices(OnnxGraph& graph, const std::vector<std::string>& categories, const std::string& input) {
  const int64_t gap = std::ssize(categories), unknown = gap + 1;
  const Spellings spellings(categories);
  std::map<std::string, int64_t> exact, loose;
  const auto add = [](std::map<std::string, int64_t>& known, const std::string& text, int64_t index) {
    for (std::string& padded : with_spaces_around(text)) known.emplace(std::move(padded), index);
  };
  for (int64_t index = 0; index < gap; ++index) exact.emplace(categories[index], index);
  for (int64_t index = 0; index < gap; ++index) add(exact, categories[index], index);
  for (const char* text : {"", "?"}) add(exact, text, gap);
  for (int64_t index = 0; index < gap; ++index) {
    for (const std::string& text : respellings(categories[index])) {
      // Where two categories differ only in case, a third spelling is neither.
      if (spellings.find_loosely(text) == index) add(loose, lower_case(text), index);
    }
  }
  const std::string texts = graph.reshaped(input, {0});
  std::string as_written = graph.look_up(texts, exact, unknown);
  if (loose.empty()) return as_written;
  return graph.node("Where", {graph.node("Equal", {as_written, graph.integers({unknown})}),
                              graph.look_up(graph.lowered(texts), loose, unknown), as_written});
}

std::string encode_category(OnnxGraph& graph, const TableEncoding::Column& column, const std::string& input) {
  const int64_t width = column.width(), count = column.categories_size();
  std::vector<float> rows((count + 2) * width);
  for (int64_t at = 0; at < count; ++at) rows[at * width + at] = 1;
  if (column.flagged()) rows[(count + 1) * width - 1] = 1;
  const std::string indices = category_indices(graph, {column.categories().begin(), column.categories().end()}, input);
  return graph.node("Gather", {graph.floats({count + 2, width}, rows), indices});
}

/// `input` holds doubles. It follows BoundColumn::write().
std::string encode_number(OnnxGraph& graph, const TableEncoding::Column& column, const std::string& input) {
  const std::string standardised = graph.node(
      "Div", {graph.node("Sub", {input, graph.double_scalar(column.mean())}), graph.double_scalar(column.deviation())});
  std::vector<std::string> parts = {as_floats(graph, standardised)};
  const std::string missing = graph.node("IsNaN", {parts[0]});
  parts[0] = graph.node("Clip", {parts[0], graph.scalar(-kMostDeviations), graph.scalar(kMostDeviations)});
  for (const double days : periods_of(column)) {
    const std::string turns = graph.node("Div", {input, graph.double_scalar(days)});
    const std::string part_of_turn =
        as_floats(graph, graph.node("Mod", {turns, graph.double_scalar(1)}, {{"fmod", 1}}));
    const std::string angle = graph.node("Mul", {part_of_turn, graph.scalar(2 * std::numbers::pi_v<float>)});
    parts.insert(parts.end(), {graph.node("Sin", {angle}), graph.node("Cos", {angle})});
  }
  const std::string values =
      graph.node("Where", {missing, graph.scalar(0), graph.node("Concat", parts, {{"axis", 1}})});
  return column.flagged() ? graph.node("Concat", {values, as_floats(graph, missing)}, {{"axis", 1}}) : values;
}

}  // namespace

std::string add_picture_input(OnnxGraph& graph, const Shape& shape) {
  graph.add_input("input", OnnxGraph::kFloat, {"batch", shape[1], "height", "width"});
  const std::string rows = graph.node("MatMul", {window_weights(graph, 2, shape[2]), "input"});
  const std::string resized =
      graph.node("MatMul", {rows, graph.node("Transpose", {window_weights(graph, 3, shape[3])})});
  return graph.node("Floor", {graph.node("Add", {resized, graph.scalar(0.5F)})});
}

std::string add_column_inputs(OnnxGraph& graph, const TableEncoding& encoding, const Shape& shape) {
  std::vector<std::string> parts;
  for (const TableEncoding::Column& column : encoding.inputs()) {
    // The model's output has that name.
    const std::string name = column.name() == "output" ? "output (column)" : column.name();
    const bool is_text = column.kind() == TableEncoding::CATEGORY;
    const bool is_fine = column.kind() == TableEncoding::DATE || column.exact();
    graph.add_input(name, is_text ? OnnxGraph::kText : is_fine ? OnnxGraph::kDouble : OnnxGraph::kFloat, {"batch", 1});
    parts.push_back(is_text ? encode_category(graph, column, name)
                            : encode_number(graph, column, graph.node("Cast", {name}, {{"to", OnnxGraph::kDouble}})));
  }
  return graph.reshaped(graph.node("Concat", parts, {{"axis", 1}}), shape);
}

}  // namespace ty::network
