#pragma once

#include "engine/remote/views.pb.h"
#include "engine/service/point_set.h"

namespace ty::remote {

/// Carries a PointSet to another machine.
class PointCodec {
 public:
  /// It leaves the view's number unset.
  static wire::PointList encode(const PointSet& points);
  /// Throws Error if the arrays do not fit together.
  static PointSet decode(const wire::PointList& list, std::shared_ptr<const PointSet::Proxy> proxy);
  /// Returns null for points of this machine.
  static const PointSet::Proxy* proxy_of(const PointSet& points) { return points.proxy_.get(); }
};

}  // namespace ty::remote
