#include "engine/family/model.h"

#include "engine/family/capabilities.h"

namespace ty {

InputProfiles profile_inputs(DatasetProfile data, const ModelContext& context, bool needed) {
  InputProfiles profiles(std::move(data));
  for (const RunInput& input : context.inputs.used()) {
    if (input.kind != RunInput::Kind::run) continue;
    try {
      const std::unique_ptr<Model> model = context.open_embedding(input.location, {});
      const Embedding table = *embedding_of(*model);
      const size_t bytes = table.values.size_bytes() + table.names.offsets.size_bytes() + table.names.text.size();
      profiles.embeddings[input.name] = {table.dim, static_cast<int64_t>(bytes)};
    } catch (const InputError&) {
      if (needed) throw;
    }
  }
  return profiles;
}

}  // namespace ty
