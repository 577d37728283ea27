#pragma once

#include <span>
#include <vector>

#include "engine/service/call.h"
#include "engine/service/point_set.h"
#include "engine/service/runs.pb.h"

namespace ty {

/// Looks things up among a run's vectors.
class VectorService : public Service {
 public:
  using Service::Service;

  virtual api::Ranking neighbors(const api::NameQuery& query, const Call& call = {}) const;
  /// The likeliest names for a triple whose head or tail is empty.
  virtual api::Ranking complete(const api::NameQuery& query, const Call& call = {}) const;
  /// The names that contain what was typed.
  virtual api::Ranking suggest(const api::NameQuery& query, const Call& call = {}) const;
  /// The last two, and ListService::show(), keep their model in memory until the run has a newer snapshot, or this is
  /// called.
  virtual void release_model(const Call& call = {}) const;

  virtual PointSet points(const api::RunRef& run, const Call& call = {}) const;
  /// Returns the points with the columns of a table. A column of titles becomes their captions. A notice says how the
  /// rows were matched. Each assignment is "key=value", for an import option.
  virtual PointSet attach(PointSet points, const std::string& file, const std::vector<std::string>& assignments = {},
                          const Call& call = {}) const;
  /// A place in `dim` dimensions for each of the run's points, by their neighbours. Nothing is stored.
  virtual std::vector<float> lay_out(const api::RunRef& run, const PointSet& points, int dim,
                                     const Call& call = {}) const;
  virtual api::Files export_rows(const api::ExportRequest& request, const PointSet& points,
                                 std::span<const uint32_t> rows, const Call& call = {}) const;
  /// Writes a picture of the run's map, which is encoded as PNG.
  virtual api::Files save_picture(const api::ExportRequest& request, std::string_view png, const Call& call = {}) const;
};

}  // namespace ty
