#include "engine/models/text/features.h"

#include <xxhash.h>

#include <algorithm>
#include <map>

#include "engine/core/memory_claim.h"
#include "engine/family/point_shapes.h"
#include "engine/models/text/recipe.h"
#include "engine/transformer/checkpoint.h"

namespace ty::text {
namespace {

constexpr std::string_view kFeaturePrefix = "text_features_";
constexpr const char* kEncoderSettingsTensor = "settings";
constexpr const char* kColumnNames = "columns";

}  // namespace

/// Finds the components of one column's texts among the known ones, and encodes the rest.
class TextFeatures::Lookup {
 public:
  Lookup(const TextFeatures& features, size_t column, std::function<Device()> device)
      : features_(features),
        name_(features.columns_.names[column]),
        dim_(features.columns_.dim),
        known_(features.known_[column]),
        device_(std::move(device)) {}

  std::vector<float> rows_of(const Table& table, std::vector<Text>& notices, const Progress& progress) {
    Examples examples(Task{.texts = {name_}});
    const RowList rows = examples.add(table, false, notices);
    const Names texts = examples.texts();
    std::vector<uint64_t> keys(texts.size());
    for (int64_t text = 0; text < texts.size(); ++text)
      keys[text] = XXH3_64bits(texts[text].data(), texts[text].size());
    TextIds missing = examples.texts_of(rows, 0);
    std::erase_if(missing, [&](uint32_t text) { return find(keys[text]) != nullptr; });
    // In this order, the first of them are a random sample.
    std::ranges::sort(missing, {}, [&](uint32_t text) { return keys[text]; });
    missing.erase(std::ranges::unique(missing).begin(), missing.end());
    if (!missing.empty()) encode(examples, missing, keys, notices, progress);

    require_memory(static_cast<double>(table.rows * dim_ * sizeof(float)));
    std::vector<float> values(table.rows * dim_);
    for (const uint32_t row : rows) std::copy_n(find(keys[examples.text_of(row, 0)]), dim_, &values[row * dim_]);
    return values;
  }

  /// Returns what has been encoded here.
  Known encoded(size_t column) const {
    std::vector<uint64_t> keys;
    std::vector<float> components;
    for (const auto& [key, first] : added_) {
      keys.push_back(key);
      components.insert(components.end(), &values_[first], &values_[first] + dim_);
    }
    const std::string number = std::to_string(column);
    return {Tensor::flat("axes_" + number, axes_), Tensor::flat("keys_" + number, std::move(keys)),
            Tensor::flat("components_" + number, std::move(components))};
  }

 private:
  const float* find(uint64_t key) const {
    if (const auto added = added_.find(key); added != added_.end()) return &values_[added->second];
    if (known_.keys.bytes.empty()) return nullptr;
    const std::span<const uint64_t> keys = known_.keys.values<uint64_t>();
    const auto found = std::ranges::lower_bound(keys, key);
    return found != keys.end() && *found == key ? &known_.components.values<float>()[(found - keys.begin()) * dim_]
                                                : nullptr;
  }

  void encode(const Examples& examples, const TextIds& texts, std::span<const uint64_t> keys,
              std::vector<Text>& notices, const Progress& progress) {
    constexpr size_t kTextsAtOnce = 1 << 15;
    const Encoder& encoder = features_.encoder_;
    TokenTable tokens(encoder.files, encoder.settings, examples);
    const Encode model = encoder.open(device_());
    for (size_t first = 0; first < texts.size(); first += kTextsAtOnce) {
      const TextIds some(&texts[first], &texts[first] + std::min(kTextsAtOnce, texts.size() - first));
      const std::vector<float> vectors = tokens.encode(model, some, 0, progress).vectors;
      const RowsView view{vectors, encoder.net.architecture.width, true};
      if (axes_.empty()) axes_ = principal_axes(view, static_cast<int>(dim_));
      for (size_t at = 0; at < some.size(); ++at) added_.emplace(keys[some[at]], values_.size() + at * dim_);
      std::ranges::copy(project_onto(axes_, view), std::back_inserter(values_));
    }
    if (tokens.cut_texts() > 0) {
      notices.emplace_back(TY_TEXT("{0} texts of \"{1}\" were cut short, at {2} tokens."), tokens.cut_texts(), name_,
                           encoder.settings.max_length());
    }
  }

  const TextFeatures& features_;
  std::string name_;
  int64_t dim_;
  const Known& known_;
  std::function<Device()> device_;
  std::vector<float> axes_{known_.axes.values<float>().begin(), known_.axes.values<float>().end()};
  /// By a text's key: where its components start in `values_`.
  std::map<uint64_t, size_t> added_;
  std::vector<float> values_;
};

TextFeatures TextFeatures::fit(FeatureColumns columns, const std::string& base, const Table& table,
                               const Device& device, std::vector<Text>& notices, const Progress& progress) {
  TextFeatures features;
  features.columns_ = std::move(columns);
  features.encoder_ = untrained_encoder(base, progress);
  features.known_.resize(features.columns_.names.size());
  for (size_t column = 0; column < features.known_.size(); ++column) {
    Lookup lookup(features, column, [&] { return device; });
    for (const Table* split : {&table, table.validation.get(), table.test.get()}) {
      if (split != nullptr) lookup.rows_of(*split, notices, progress);
    }
    features.known_[column] = lookup.encoded(column);
  }
  return features;
}

TextFeatures TextFeatures::take_from(State& state) {
  const auto is_ours = [](const Tensor& tensor) { return tensor.name.starts_with(kFeaturePrefix); };
  State own;
  std::ranges::copy_if(state, std::back_inserter(own), is_ours);
  std::erase_if(state, is_ours);
  for (Tensor& tensor : own) tensor.name.erase(0, kFeaturePrefix.size());

  TextFeatures features;
  Encoder& encoder = features.encoder_;
  const Bytes settings = find_tensor(own, kEncoderSettingsTensor).bytes;
  require_fit(encoder.settings.ParseFromArray(settings.data(), static_cast<int>(settings.size())));
  encoder.files = BaseFiles::from_state(own);
  encoder.net = net_of(encoder.settings, 2, 0);
  encoder.weights = find_tensor(own, kWeightsTensor);
  require_fit(std::ssize(encoder.weights.values<float>()) == transformer::count_weights(encoder.net));
  const Names names = names_in(own, kColumnNames);
  const int64_t width = encoder.net.architecture.width;
  int64_t& dim = features.columns_.dim;
  for (int64_t column = 0; column < names.size(); ++column) {
    const std::string number = std::to_string(column);
    const Known& known =
        features.known_.emplace_back(Known{find_tensor(own, "axes_" + number), find_tensor(own, "keys_" + number),
                                           find_tensor(own, "components_" + number)});
    features.columns_.names.emplace_back(names[column]);
    if (column == 0) dim = std::ssize(known.axes.values<float>()) / width - 1;
    require_fit(dim > 0 && std::ssize(known.axes.values<float>()) == (dim + 1) * width &&
                known.components.values<float>().size() == known.keys.values<uint64_t>().size() * dim);
  }
  return features;
}

State TextFeatures::tensors() const {
  const std::string settings = encoder_.settings.SerializeAsString();
  State state = {Tensor::flat(kEncoderSettingsTensor, std::vector(settings.begin(), settings.end())), encoder_.weights};
  encoder_.files.add_to(state);
  const auto names = std::make_shared<OwnedNames>();
  for (const std::string& name : columns_.names) names->add(name);
  add_names(state, kColumnNames, names->view(), names);
  for (const Known& known : known_) state.insert(state.end(), {known.axes, known.keys, known.components});
  for (Tensor& tensor : state) tensor.name.insert(0, kFeaturePrefix);
  return state;
}

Table TextFeatures::apply(const Table& table, const std::string& devices, std::vector<Text>& notices,
                          const Progress& progress) const {
  return columns_.replace_in(table, [&](const Table& split, size_t column) {
    return Lookup(*this, column, [&] { return device_for_model(devices, notices); }).rows_of(split, notices, progress);
  });
}

}  // namespace ty::text
