#pragma once

#include "engine/remote/client/client.h"
#include "engine/remote/views.pb.h"

namespace ty::remote {

/// The names and the columns are here. The vectors and the pictures stay on the server, which searches them.
PointSet points_on_server(const std::shared_ptr<Client>& client, const wire::PointList& list);
/// Returns a query about points that came from points_on_server().
wire::PointQuery query_about(const PointSet& points);
/// Throws Error unless the reply has `dim` numbers for each point.
std::vector<float> places_in(const wire::Floats& reply, int64_t points, int dim);

}  // namespace ty::remote
