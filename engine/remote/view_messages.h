#pragma once

// Between the parts of the services' views and the messages that carry them.

#include <vector>

#include "engine/remote/views.pb.h"
#include "engine/service/sample_table.h"

namespace ty::remote {

/// It leaves the view's number unset.
wire::Table outline_of(const SampleTable& table);
/// It has no functions yet.
SampleTable table_from(const wire::Table& outline);

void put_cells(const std::vector<SampleCell>& cells, api::ListPage::Row& row);
std::vector<SampleCell> cells_from(const api::ListPage::Row& row);
Thumbnail thumbnail_from(const api::Picture& picture);

/// Leaves out of the update's curves the points that `sent` has, and brings `sent` up to date.
wire::RunChange change_since(api::RunUpdate update, api::Curves& sent);
/// Undoes that at the other end, where `received` is kept in the same way.
api::RunUpdate update_from(wire::RunChange change, api::Curves& received);

}  // namespace ty::remote
