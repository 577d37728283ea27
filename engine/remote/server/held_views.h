#pragma once

#include <any>
#include <map>
#include <memory>
#include <mutex>

#include "engine/remote/server/router.h"
#include "engine/remote/views.pb.h"

namespace ty::remote {

/// The streams, tables and points that one client looks at, each under a number. Any thread may call it.
class HeldViews {
 public:
  /// Adds the requests that make and read views. The router's functions need both objects.
  HeldViews(Services& services, Router& router);

  void release(uint64_t view);

 private:
  template <class View>
  uint64_t hold(View view);
  /// Throws Error if it is gone.
  template <class View>
  std::shared_ptr<View> find(uint64_t view);
  wire::Table hold_table(const SampleTable& table);
  wire::Findings hold_findings(const DataFindings& found);
  wire::PointList hold_points(const PointSet& points);

  void route_streams(Services& services, Router& router);
  void route_tables(Services& services, Router& router);
  void route_points(Services& services, Router& router);

  std::mutex mutex_;
  std::map<uint64_t, std::any> views_;
  /// It starts at random, so that a number from an earlier session finds nothing.
  uint64_t last_view_;
};

}  // namespace ty::remote
