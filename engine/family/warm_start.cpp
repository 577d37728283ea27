#include "engine/family/warm_start.h"

#include "engine/core/name_index.h"
#include "engine/schema/common.pb.h"

namespace ty {

void WarmStart::check(const RunSpec& spec) {
  const auto& settings = spec.settings.as<proto::StartSettings>();
  if (!settings.start_run().empty() && !settings.start_file().empty())
    throw InputError(TY_TEXT("Both start_run and start_file are set. Keep one of the two."));
  if (settings.freeze_old() && settings.start_run().empty() && settings.start_file().empty())
    throw InputError(TY_TEXT("freeze_old is set, and there are no old vectors. Set start_run or start_file."));
}

std::optional<WarmStart> WarmStart::open(const RunSpec& spec, int64_t dim, const TrainerContext& context) {
  const std::string run = context.data.inputs.location(kRunInput);
  WarmStart start;
  start.origin_ = run.empty() ? context.data.inputs.location(kFileInput) : run;
  start.freezes_ = spec.settings.as<proto::StartSettings>().freeze_old();
  if (start.origin_.empty()) return std::nullopt;
  if (!run.empty()) {
    const std::shared_ptr<Model> model = context.data.open_embedding(start.origin_, context.progress);
    if (const auto* source = dynamic_cast<const HeldOutSource*>(model.get())) {
      for (std::string& key : source->held_out_links()) start.held_out_.insert(std::move(key));
    }
    for (const VectorRole role : {VectorRole::main, VectorRole::context, VectorRole::relation}) {
      if (const std::optional<Embedding> table = embedding_of(*model, role))
        start.tables_[role] = points_of(*table, model);
    }
  } else {
    std::vector<Text> notices;
    const auto read = [&](const fs::path& file) {
      return points_of(std::get<Vectors>(context.data.read(file, "vectors", notices, context.progress)));
    };
    start.tables_[VectorRole::main] = read(start.origin_);
    if (const fs::path file = relations_file_of(start.origin_); fs::exists(file))
      start.tables_[VectorRole::relation] = read(file);
  }
  for (const auto& [role, table] : start.tables_) {
    if (table.dim == dim) continue;
    throw InputError(TY_TEXT("The vectors of {0} have {1} dimensions, and dim is {2}. Set it to {1}."), start.origin_,
                     table.dim, dim);
  }
  return start;
}

WarmStart::LinkTest WarmStart::may_have_learned() const {
  const auto old = std::make_shared<const NameIndex>(tables_.at(VectorRole::main).names);
  return [this, old](std::string_view head, std::string_view relation, std::string_view tail) {
    return old->find(head) && old->find(tail) && !held_out_.contains(link_key(head, relation, tail));
  };
}

void WarmStart::match(VectorRole role, const Names& names, std::vector<Text>& notices,
                      const std::function<void(int64_t, std::span<const float>)>& take) const {
  int64_t matched = 0;
  if (const auto table = tables_.find(role); table != tables_.end()) {
    const NameIndex index(table->second.names);
    for (int64_t row = 0; row < names.size(); ++row) {
      std::optional<uint32_t> old = index.find(names[row]);
      // A CSV export escapes what a spreadsheet would run.
      if (!old && names[row].find_first_of("=+-@") == 0) old = index.find("'" + std::string(names[row]));
      if (!old) continue;
      take(row, table->second.vector(*old));
      ++matched;
    }
  }
  if (role == VectorRole::context) return;
  if (role == VectorRole::main && matched == 0) {
    throw InputError(
        TY_TEXT(
            "{0} has none of the data's names. It has \"{1}\" where the data has \"{2}\". Give vectors under the same names."),
        origin_, tables_.at(role).names[0], names[0]);
  }
  notices.emplace_back(role == VectorRole::main ? TY_TEXT("{0} of {1} names start from their vectors in {2}.")
                                                : TY_TEXT("{0} of {1} relations start from their vectors in {2}."),
                       matched, names.size(), origin_);
}

}  // namespace ty
