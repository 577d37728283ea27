#include "engine/models/network/caffe/prototxt.h"

#include <google/protobuf/io/tokenizer.h>

#include <algorithm>
#include <map>

#include "engine/core/memory_claim.h"
#include "engine/data/guarded_read.h"

namespace ty::network {
namespace {

namespace pb = google::protobuf;

constexpr int kMostLayers = 20000;

struct Complaints : pb::io::ErrorCollector {
  std::string error;
  int64_t error_line = 0;
  std::vector<UnknownField> unknown;

  void AddError(int line, int /*column*/, const std::string& message) override {
    if (!error.empty()) return;
    error = message.substr(0, 200);
    error_line = line + 1;
  }
  /// The field's name is the last thing that the parser quotes.
  void AddWarning(int line, int /*column*/, const std::string& message) override {
    const std::string head = message.substr(0, message.rfind('"'));
    unknown.push_back({head.substr(head.rfind('"') + 1, 100), line + 1});
  }
};

/// Names the marks that a web page or a word processor has put into the line at fault, if there are any.
void refuse_typographic_marks(std::string_view body, const Location& where) {
  for (int64_t number = 1; number < where.line; ++number)
    body.remove_prefix(std::min(body.find('\n'), body.size() - 1) + 1);
  const std::string_view line = body.substr(0, body.find_first_of("\n#"));
  for (const std::string_view quote : {"“", "”", "„", "‘", "’", "«", "»", "″", "＂"}) {
    if (line.find(quote) != std::string_view::npos)
      throw InputError(where, TY_TEXT("This line has curly quotes ({0}). Replace them with straight quotes (\")."),
                       quote);
  }
  if (line.find("\u00A0") != std::string_view::npos)
    throw InputError(where, TY_TEXT("This line has no-break spaces. Replace them with plain spaces."));
}

std::string modern_type(caffe::OldLayer::Type type) {
  using Old = caffe::OldLayer;
  static const std::map<Old::Type, std::string> kIrregular = {
      {Old::LRN, "LRN"}, {Old::RELU, "ReLU"}, {Old::TANH, "TanH"}, {Old::SOFTMAX_LOSS, "SoftmaxWithLoss"}};
  if (kIrregular.contains(type)) return kIrregular.at(type);
  std::string name;
  bool word_starts = true;
  for (const char letter : Old::Type_Name(type)) {
    if (letter != '_') name += word_starts ? std::string{letter} : lower_case({&letter, 1});
    word_starts = letter == '_';
  }
  return name;
}

template <class Source>
void move_transform(Source& source, caffe::Transform& transform) {
  if (source.has_scale()) transform.set_scale(source.scale());
  if (source.has_mean_file()) transform.set_mean_file(source.mean_file());
  if (source.has_crop_size()) transform.set_crop_size(source.crop_size());
  if (source.has_mirror()) transform.set_mirror(source.mirror());
  source.clear_scale();
  source.clear_mean_file();
  source.clear_crop_size();
  source.clear_mirror();
}

caffe::Layer modernised(const caffe::Layer& layer) { return layer; }

caffe::Layer modernised(const caffe::OldLayer& old) {
  caffe::Layer layer;
  layer.set_name(old.name());
  layer.set_type(modern_type(old.type()));
  *layer.mutable_bottom() = old.bottom();
  *layer.mutable_top() = old.top();
  *layer.mutable_include() = old.include();
  *layer.mutable_exclude() = old.exclude();
  *layer.mutable_loss_weight() = old.loss_weight();
  for (int at = 0; at < std::max({old.param_size(), old.blobs_lr_size(), old.weight_decay_size()}); ++at) {
    caffe::Param& param = *layer.add_param();
    if (at < old.param_size()) param.set_name(old.param(at));
    if (at < old.blobs_lr_size()) param.set_lr_mult(old.blobs_lr(at));
    if (at < old.weight_decay_size()) param.set_decay_mult(old.weight_decay(at));
  }
  std::vector<const pb::FieldDescriptor*> given;
  caffe::OldLayer::GetReflection()->ListFields(old, &given);
  for (const pb::FieldDescriptor* field : given) {
    if (!field->name().ends_with("_param")) continue;
    caffe::Layer::GetReflection()
        ->MutableMessage(&layer, caffe::Layer::descriptor()->FindFieldByName(field->name()))
        ->CopyFrom(caffe::OldLayer::GetReflection()->GetMessage(old, field));
  }
  if (old.has_data_param()) move_transform(*layer.mutable_data_param(), *layer.mutable_transform_param());
  if (old.has_image_data_param()) move_transform(*layer.mutable_image_data_param(), *layer.mutable_transform_param());
  return layer;
}

/// Each layer takes the unknown fields on its lines.
template <class Layers>
void collect_layers(const Layers& layers, const std::string& name, const Places& places,
                    std::multimap<int64_t, UnknownField>& unknown, std::vector<LayerText>& into) {
  const pb::FieldDescriptor* field = caffe::Net::descriptor()->FindFieldByName(name);
  for (int at = 0; at < layers.size(); ++at) {
    const auto range = places.GetLocationRange(field, at);
    LayerText layer{modernised(layers[at]), range.start.line + 1};
    const Places* inside = places.GetTreeForNested(field, at);
    for (int bottom = 0; bottom < layer.fields.bottom_size(); ++bottom) {
      const int64_t line = inside == nullptr ? 0 : line_of(layers[at], *inside, "bottom", bottom);
      layer.bottom_lines.push_back(line > 0 ? line : layer.line);
    }
    auto found = unknown.lower_bound(layer.line);
    for (; found != unknown.end() && found->first <= range.end.line + 1; found = unknown.erase(found)) {
      layer.unknown.push_back(found->second);
    }
    into.push_back(std::move(layer));
  }
}

LayerText top_level_inputs(const caffe::Net& net, const Location& where) {
  LayerText layer{.line = where.line};
  layer.fields.set_name("input");
  layer.fields.set_type("Input");
  *layer.fields.mutable_top() = net.input();
  auto& shapes = *layer.fields.mutable_input_param()->mutable_shape();
  shapes = net.input_shape();
  if (shapes.empty() ? net.input_dim_size() != 4 * net.input_size() : !net.input_dim().empty()) {
    throw InputError(where, TY_TEXT("Give each input either an input_shape or four lines of input_dim."));
  }
  for (int at = 0; at < net.input_dim_size(); ++at) {
    if (at % 4 == 0) shapes.Add();
    shapes[at / 4].add_dim(net.input_dim(at));
  }
  return layer;
}

}  // namespace

std::string prototxt_body(std::string_view text) {
  std::string body(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0, kMostPrototxtBytes + 1));
  for (size_t at = 0; at < body.size(); ++at) {
    if (body[at] == '\r' && body[at + 1] != '\n') body[at] = '\n';
  }
  return body;
}

std::string read_prototxt(const fs::path& file) {
  constexpr size_t kMarkBytes = 3;
  return prototxt_body(read_file(file, kMarkBytes + kMostPrototxtBytes + 1));
}

std::vector<UnknownField> parse_prototxt(std::string_view text, const fs::path& file, pb::Message& message,
                                         Places& places) {
  if (text.size() > kMostPrototxtBytes || text.find('\0') != std::string::npos) {
    throw InputError({file}, TY_TEXT("This is not a prototxt, which is plain UTF-8 text of at most 16 MiB."));
  }
  // A few letters make a message or a field, each with its place, which take a hundred times as much.
  const auto count = [&](char mark) { return static_cast<double>(std::ranges::count(text, mark)); };
  data::guarded_read(file, {}, [&] { require_memory(800 * (count('{') + count('<')) + 200 * count(':')); });
  Complaints complaints;
  pb::TextFormat::Parser parser;
  parser.RecordErrorsTo(&complaints);
  parser.WriteLocationsTo(&places);
  parser.AllowUnknownField(true);
  parser.SetRecursionLimit(16);
  const std::string body = prototxt_body(text);
  if (!parser.ParseFromString(body, &message) || !complaints.error.empty()) {
    refuse_typographic_marks(body, {file, complaints.error_line});
    throw InputError({file, complaints.error_line}, TY_TEXT("The prototxt cannot be read here: {0}"), complaints.error);
  }
  return complaints.unknown;
}

int64_t line_of(const pb::Message& message, const Places& places, const std::string& field, int index) {
  const pb::FieldDescriptor* described = message.GetDescriptor()->FindFieldByName(field);
  return places.GetLocation(described, described->is_repeated() ? index : -1).line + 1;
}

NetText read_net_text(std::string_view text, const fs::path& file, bool training, std::vector<std::string> stages,
                      int level) {
  caffe::Net net;
  Places places;
  std::multimap<int64_t, UnknownField> unknown;
  for (const UnknownField& field : parse_prototxt(text, file, net, places)) unknown.emplace(field.line, field);
  if (!net.layer().empty() && !net.layers().empty()) {
    throw InputError({file, line_of(net, places, "layers")},
                     TY_TEXT("This net has both \"layer\" and the old \"layers\". Use one of the two spellings."));
  }
  if (net.layer_size() + net.layers_size() > kMostLayers) {
    throw InputError({file}, TY_TEXT("A net may have at most {0} layers."), kMostLayers);
  }
  NetText result{net.name()};
  if (!net.input().empty()) result.layers.push_back(top_level_inputs(net, {file, line_of(net, places, "input")}));
  collect_layers(net.layer(), "layer", places, unknown, result.layers);
  collect_layers(net.layers(), "layers", places, unknown, result.layers);
  if (!unknown.empty()) {
    const UnknownField& field = unknown.begin()->second;
    if (caffe::Solver::descriptor()->FindFieldByName(field.name) != nullptr) {
      throw InputError({file, field.line},
                       TY_TEXT("\"{0}\" belongs in a solver, not in a net. Train a solver as it is, with no model."),
                       field.name);
    }
    throw InputError({file, field.line}, TY_TEXT("A net has no field \"{0}\". Check its spelling."), field.name);
  }

  stages.insert(stages.end(), net.state().stage().begin(), net.state().stage().end());
  if (level == 0) level = net.state().level();
  const auto staged = [&](const std::string& stage) { return std::ranges::count(stages, stage) > 0; };
  const auto met = [&](const caffe::Rule& rule) {
    return (!rule.has_phase() || (rule.phase() == caffe::TRAIN) == training) &&
           (!rule.has_min_level() || level >= rule.min_level()) &&
           (!rule.has_max_level() || level <= rule.max_level()) && std::ranges::all_of(rule.stage(), staged) &&
           std::ranges::none_of(rule.not_stage(), staged);
  };
  std::erase_if(result.layers, [&](const LayerText& layer) {
    const caffe::Layer& fields = layer.fields;
    if (fields.include().empty()) return std::ranges::any_of(fields.exclude(), met);
    if (fields.exclude().empty()) return std::ranges::none_of(fields.include(), met);
    throw InputError({file, layer.line}, TY_TEXT("The layer \"{0}\" has both include and exclude. Keep one of them."),
                     fields.name());
  });
  return result;
}

}  // namespace ty::network
