#include "engine/models/trees/xgboost/booster.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "engine/schema/values.h"

namespace ty::trees {
namespace {

enum class Output { value, margin, contributions };

/// With `rounds` at 0, all trees are used.
std::string prediction_config(Output output, int rounds = 0) {
  return fmt::format(
      R"({{"type": {}, "training": false, "iteration_begin": 0, "iteration_end": {}, "strict_shape": true, "missing": NaN}})",
      static_cast<int>(output), rounds);
}

struct Prediction {
  const uint64_t* shape = nullptr;
  uint64_t rank = 0;
  const float* values = nullptr;

  std::span<const float> all() const {
    return {values, std::accumulate(shape, shape + rank, uint64_t{1}, std::multiplies())};
  }
};

}  // namespace

Booster::Booster(const std::vector<const Matrix*>& matrices) {
  api_.silence();
  std::vector<void*> handles;
  handles.reserve(matrices.size());
  for (const Matrix* matrix : matrices) handles.push_back(matrix->handle());
  void* made = nullptr;
  api_.check(api_.booster_create(handles.data(), handles.size(), &made));
  handle_.reset(made);
}

void Booster::load(Bytes model) { api_.check(api_.booster_load(handle_.get(), model.data(), model.size())); }

std::string Booster::save(std::string_view format) const {
  uint64_t size = 0;
  const char* bytes = nullptr;
  api_.check(api_.booster_save(handle_.get(), fmt::format(R"({{"format": "{}"}})", format).c_str(), &size, &bytes));
  return {bytes, size};
}

void Booster::keep_first(int rounds) {
  void* made = nullptr;
  api_.check(api_.booster_slice(handle_.get(), 0, rounds, 1, &made));
  handle_.reset(made);
}

void Booster::set(const char* parameter, const std::string& value) {
  api_.check(api_.booster_set(handle_.get(), parameter, value.c_str()));
}

void Booster::set_attribute(const char* key, const std::string& value) {
  api_.check(api_.booster_set_attribute(handle_.get(), key, value.c_str()));
}

void Booster::describe_features(const std::vector<std::string>& names, const FeatureKinds& categorical) {
  std::vector<const char*> words = feature_types(categorical);
  api_.check(api_.booster_set_strings(handle_.get(), "feature_type", words.data(), words.size()));
  if (names.empty()) return;
  std::ranges::transform(names, words.begin(), [](const std::string& name) { return name.c_str(); });
  api_.check(api_.booster_set_strings(handle_.get(), "feature_name", words.data(), words.size()));
}

void Booster::reseed(uint32_t seed) {
  // The column sampler ignores seed_per_iteration. It is only recreated with the tree method, so that is switched away
  // and back, with a call in between that applies the change.
  set("tree_method", "approx");
  int rounds = 0;
  api_.check(api_.booster_rounds(handle_.get(), &rounds));
  set("tree_method", "hist");
  set("seed", std::to_string(seed));
}

void Booster::replay_predictions(const Matrix& matrix) {
  int rounds = 0;
  api_.check(api_.booster_rounds(handle_.get(), &rounds));
  // Each call adds one round to the sums that the last has left.
  for (int round = 1; round <= rounds; ++round) {
    Prediction out;
    api_.check(api_.booster_predict(handle_.get(), matrix.handle(), prediction_config(Output::margin, round).c_str(),
                                    &out.shape, &out.rank, &out.values));
  }
}

void Booster::boost(int round, const Matrix& train) {
  api_.check(api_.booster_update(handle_.get(), round, train.handle()));
}

std::vector<double> Booster::evaluate(const Matrix& matrix) const {
  void* rows = matrix.handle();
  const char* name = "rows";
  const char* line = nullptr;
  api_.check(api_.booster_evaluate(handle_.get(), 0, &rows, &name, 1, &line));
  // It reads "[0]\trows-logloss:0.5\trows-error:0.25".
  std::vector<double> values;
  for (std::string_view rest = line; rest.find(':') != std::string_view::npos;) {
    rest.remove_prefix(rest.find(':') + 1);
    values.push_back(parse_real(rest.substr(0, rest.find('\t'))).value_or(NAN));
  }
  return values;
}

std::span<const float> Booster::predict(std::span<const float> values, size_t width) const {
  Prediction out;
  api_.check(api_.booster_predict_dense(
      handle_.get(), array_interface(values.data(), {values.size() / width, width}).c_str(),
      prediction_config(Output::value).c_str(), nullptr, &out.shape, &out.rank, &out.values));
  return out.all();
}

std::span<const float> Booster::contributions(const Matrix& matrix) const {
  Prediction out;
  api_.check(api_.booster_predict(handle_.get(), matrix.handle(), prediction_config(Output::contributions).c_str(),
                                  &out.shape, &out.rank, &out.values));
  return out.all();
}

std::vector<double> Booster::gains(size_t width) const {
  uint64_t count = 0;
  const char** names = nullptr;
  Prediction out;
  api_.check(api_.booster_scores(handle_.get(), R"({"importance_type": "total_gain"})", &count, &names, &out.rank,
                                 &out.shape, &out.values));
  std::vector<double> gains(width);
  for (uint64_t at = 0; at < count; ++at) gains.at(parse_integer(names[at] + 1).value()) = out.values[at];
  return gains;
}

}  // namespace ty::trees
