#pragma once

// The answers of the lists and the completions, as the samples' view takes them.

#include "engine/service/lists.pb.h"
#include "engine/service/results.pb.h"
#include "engine/service/sample_table.h"

namespace ty::ui {

SampleTable table_of_list(api::ListPage page);
/// Takes the answers to one open triple.
SampleTable table_of_completions(const api::NameQuery& query, api::Ranking answers);

}  // namespace ty::ui
