#pragma once

#include <map>
#include <unordered_set>

#include "engine/family/points.h"

namespace ty {

/// The vectors that a run's StartSettings name: an earlier run's, or a file's.
class WarmStart {
 public:
  static constexpr const char* kRunInput = "start_run";
  static constexpr const char* kFileInput = "start_file";

  /// Throws InputError for start settings that do not go together.
  static void check(const RunSpec& spec);
  /// Returns nothing if the run starts afresh. Throws InputError unless the vectors have `dim` dimensions.
  static std::optional<WarmStart> open(const RunSpec& spec, int64_t dim, const TrainerContext& context);

  bool freezes() const { return freezes_; }
  /// Calls `take` for each row of `names` that has a vector in that role, in order, and adds a notice of how many
  /// there were. Throws InputError if no main vector matches.
  void match(VectorRole role, const Names& names, std::vector<Text>& notices,
             const std::function<void(int64_t row, std::span<const float> vector)>& take) const;

  using LinkTest = std::function<bool(std::string_view head, std::string_view relation, std::string_view tail)>;
  /// Returns a test, valid while this is, of whether the old vectors may have been trained on an edge or a triple. They
  /// may if they have both its ends, unless their run held it out.
  LinkTest may_have_learned() const;

 private:
  std::string origin_;
  bool freezes_ = false;
  std::map<VectorRole, Points> tables_;
  std::unordered_set<std::string> held_out_;
};

}  // namespace ty
