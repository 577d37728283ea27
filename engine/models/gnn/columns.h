// Which columns of a table of nodes are features. A profile's columns and a table's give the same choice.
#pragma once

#include "engine/core/tensor.h"
#include "engine/data/columns/roles.h"
#include "engine/models/gnn/settings.pb.h"

namespace ty::gnn {

using GnnSettings = proto::GnnSettings;

/// This many columns that are mostly 0 are a bag of words, or something like one.
inline constexpr int64_t kFewestBagColumns = 32;

struct FeatureColumns {
  /// Numbers, categories and dates.
  std::vector<size_t> plain;
  std::vector<size_t> texts;
  std::vector<Text> notices;
};

/// The settings `label` and `text` must be resolved. Throws InputError.
FeatureColumns feature_columns(const GnnSettings& settings, Columns columns, int64_t rows);
/// Returns how many inputs the networks' encoding of tables makes of those columns.
int64_t encoded_width(Columns columns, std::span<const size_t> chosen, int64_t rows);
/// Fits that encoding. Its tensor is named "table".
Tensor fit_encoding(const Table& table, std::span<const size_t> chosen);

}  // namespace ty::gnn
