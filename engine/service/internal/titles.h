#pragma once

#include <unordered_map>

#include "engine/export/row_writer.h"
#include "engine/family/model.h"

namespace ty {

/// Returns where the run's own table of titles is, or nothing if it has none.
std::string own_titles(const RunSpec& spec);

/// Passes a list on with a last column, which has the title of each row's answer.
class TitledRows final : public RowSink {
 public:
  /// The table's first column has the ids. `names` are the run's, which tell the kinds of node. Throws InputError.
  TitledRows(const fs::path& table, const ModelContext& context, const Names& names, RowSink& to,
             const Progress& progress);

  void text(std::string_view cell) override;
  void number(float cell) override;
  void integer(int64_t cell) override;
  void end_row() override;

  std::vector<Text> notices() const;

 private:
  RowSink& to_;
  fs::path file_;
  std::unordered_map<std::string, std::string> titles_;
  /// With two kinds of node, names that start with the first have titles, and those with the second have none.
  std::string titled_prefix_;
  std::string other_prefix_;
  std::vector<Text> notices_;
  size_t answer_column_ = 0;
  size_t column_ = 0;
  bool in_header_ = true;
  std::string answer_;
  int64_t titled_ = 0;
  int64_t untitled_ = 0;
};

}  // namespace ty
