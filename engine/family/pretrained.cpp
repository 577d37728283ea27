#include "engine/family/pretrained.h"

#include "engine/core/memory_claim.h"

namespace ty {

Points gathered(NewPoints points, const Progress& progress) {
  const std::unique_ptr<VectorStream> stream = std::move(points.stream);
  Points whole = std::move(static_cast<Points&>(points));
  if (!stream) return whole;
  const size_t count = whole.names.size() * whole.dim;
  require_memory(static_cast<double>(count * sizeof(float)));
  const auto values = std::make_shared<std::vector<float>>();
  values->reserve(count);
  for (auto rows = stream->next(progress); !rows.empty(); rows = stream->next(progress)) {
    values->insert(values->end(), rows.begin(), rows.end());
    progress.report(TY_TEXT("Running the net"), static_cast<double>(values->size()) / static_cast<double>(count));
  }
  whole.values = *values;
  whole.owners.push_back(values);
  std::ranges::move(stream->notices(), std::back_inserter(whole.notices));
  return whole;
}

}  // namespace ty
