#include "engine/models/trees/xgboost/matrix.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/device/gpu_driver.h"

namespace ty::trees {
namespace {

void set_feature_types(void* matrix, const FeatureKinds& categorical) {
  std::vector<const char*> types = feature_types(categorical);
  xgboost().check(xgboost().matrix_set_strings(matrix, "feature_type", types.data(), types.size()));
}

/// What XGBoost calls back while it makes a matrix.
struct BatchIterator {
  const MatrixSpec& spec;
  size_t batches;
  const std::function<void(size_t, RowBatch&)>& fill;
  Handle proxy{nullptr, xgboost().matrix_free};
  size_t at = 0;
  RowBatch batch;
  std::unique_ptr<GpuBuffer> on_gpu;
  std::exception_ptr failure;

  static void reset(void* self) { static_cast<BatchIterator*>(self)->at = 0; }

  static int next(void* self) {
    BatchIterator& feed = *static_cast<BatchIterator*>(self);
    if (feed.at == feed.batches || feed.failure) return 0;
    try {
      feed.give();
      return 1;
    } catch (const std::exception&) {
      feed.failure = std::current_exception();
      return 0;
    }
  }

  void give() {
    const Library& api = xgboost();
    fill(at++, batch);
    const size_t rows = batch.labels.size(), width = spec.categorical.size();
    if (spec.device.is_gpu()) {
      if (!on_gpu || on_gpu->values().size() < rows * width) {
        on_gpu.reset();
        on_gpu = gpu_driver().allocate(spec.device, rows * width);
      }
      on_gpu->copy(on_gpu->values().first(rows * width), batch.values.data());
      api.check(api.proxy_set_gpu(proxy.get(), array_interface(on_gpu->values().data(), {rows, width}).c_str()));
    } else {
      api.check(api.proxy_set_host(proxy.get(), array_interface(batch.values.data(), {rows, width}).c_str()));
    }
    set_feature_types(proxy.get(), spec.categorical);
    const auto set = [&](const char* field, const auto& values, const char* type) {
      if (values.empty()) return;
      api.check(
          api.matrix_set_array(proxy.get(), field, array_interface(values.data(), {values.size()}, type).c_str()));
    };
    set("label", batch.labels, "<f4");
    set("group", batch.group_sizes, "<u4");
    set("weight", batch.weights, "<f4");
  }
};

}  // namespace

std::vector<const char*> feature_types(const FeatureKinds& categorical) {
  std::vector<const char*> types;
  types.reserve(categorical.size());
  for (const bool is_category : categorical) types.push_back(is_category ? "c" : "float");
  return types;
}

Matrix::Matrix(const MatrixSpec& spec, size_t batches, const std::function<void(size_t, RowBatch&)>& fill,
               const Matrix* bins_of) {
  const Library& api = xgboost();
  api.silence();
  BatchIterator feed{spec, batches, fill};
  void* made = nullptr;
  api.check(api.proxy_create(&made));
  feed.proxy.reset(std::exchange(made, nullptr));
  std::string config = fmt::format(R"({{"missing": NaN, "nthread": {}, "max_bin": {})", spec.threads, spec.max_bin);
  if (!spec.pages.empty()) config += R"(, "cache_prefix": )" + nlohmann::json((spec.pages / "pages").string()).dump();
  // By default XGBoost sizes its pages by the whole card, and keeps some there, whatever the plan allows.
  if (!spec.pages.empty() && spec.device.is_gpu())
    config += fmt::format(R"(, "on_host": true, "min_cache_page_bytes": {}, "cache_host_ratio": 1.0)", kGpuPageBytes);
  const int result = (spec.pages.empty() ? api.matrix_stream : api.matrix_stream_external)(
      &feed, feed.proxy.get(), bins_of == nullptr ? nullptr : bins_of->handle(), BatchIterator::reset,
      BatchIterator::next, (config + "}").c_str(), &made);
  handle_.reset(made);
  if (feed.failure) std::rethrow_exception(feed.failure);
  api.check(result);
}

Matrix::Matrix(std::span<const float> values, const FeatureKinds& categorical) {
  void* made = nullptr;
  const std::string array = array_interface(values.data(), {values.size() / categorical.size(), categorical.size()});
  xgboost().check(xgboost().matrix_from_dense(array.c_str(), R"({"missing": NaN, "nthread": 0})", &made));
  handle_.reset(made);
  set_feature_types(made, categorical);
}

}  // namespace ty::trees
