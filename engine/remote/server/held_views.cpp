#include "engine/remote/server/held_views.h"

#include <random>

#include "engine/remote/point_codec.h"
#include "engine/remote/view_messages.h"
#include "engine/service/internal/convert.h"

namespace ty::remote {
namespace {

struct HeldStream {
  RunStream next;
  api::Curves sent;
};

std::span<const uint32_t> rows_below(const auto& query, int64_t count) {
  const std::span<const uint32_t> rows(query.rows().data(), query.rows_size());
  if (std::ranges::all_of(rows, [count](uint32_t row) { return row < count; })) return rows;
  throw InputError(TY_TEXT("The request makes no sense."));
}

wire::Selection selection_message(const PointSet::Selection& selection) {
  wire::Selection message;
  add_all(message.mutable_rows(), selection.rows);
  add_all(message.mutable_scores(), selection.scores);
  return message;
}

wire::Floats floats_message(const std::vector<float>& values) {
  wire::Floats message;
  add_all(message.mutable_values(), values);
  return message;
}

}  // namespace

HeldViews::HeldViews(Services& services, Router& router) : last_view_(uint64_t{std::random_device()()} << 24) {
  route_streams(services, router);
  route_tables(services, router);
  route_points(services, router);
}

void HeldViews::release(uint64_t view) {
  // A large view is freed after the lock is released.
  decltype(views_)::node_type released;
  const std::scoped_lock lock(mutex_);
  released = views_.extract(view);
}

template <class View>
uint64_t HeldViews::hold(View view) {
  const std::scoped_lock lock(mutex_);
  views_[++last_view_] = std::make_shared<View>(std::move(view));
  return last_view_;
}

template <class View>
std::shared_ptr<View> HeldViews::find(uint64_t view) {
  const std::scoped_lock lock(mutex_);
  const auto found = views_.find(view);
  const auto* held = found != views_.end() ? std::any_cast<std::shared_ptr<View>>(&found->second) : nullptr;
  if (held == nullptr) throw Error(TY_TEXT("The server no longer has this open. Open the page again."));
  return *held;
}

wire::Table HeldViews::hold_table(const SampleTable& table) {
  wire::Table outline = outline_of(table);
  outline.set_view(hold(table));
  return outline;
}

wire::Findings HeldViews::hold_findings(const DataFindings& found) {
  wire::Findings message;
  message.set_step(found.step);
  message.set_samples(found.samples);
  if (found.wrong_labels) *message.mutable_wrong_labels() = hold_table(*found.wrong_labels);
  if (found.leaks) *message.mutable_leaks() = hold_table(*found.leaks);
  if (found.duplicates) *message.mutable_duplicates() = hold_table(*found.duplicates);
  *message.mutable_list() = hold_table(found.list);
  *message.mutable_written() = found.written;
  put(found.notices, message.mutable_notices());
  return message;
}

wire::PointList HeldViews::hold_points(const PointSet& points) {
  wire::PointList list = PointCodec::encode(points);
  list.set_view(hold(points));
  return list;
}

void HeldViews::route_streams(Services& services, Router& router) {
  router.add<api::WatchRequest>("runs.watch", [&](const api::WatchRequest& request, const Call&) {
    wire::Handle handle;
    handle.set_view(hold(HeldStream{services.runs.watch(request)}));
    return handle;
  });
  router.add<wire::Handle>("stream.next", [this](const wire::Handle& handle, const Call& call) {
    const auto stream = find<HeldStream>(handle.view());
    return change_since(stream->next(call), stream->sent);
  });
}

void HeldViews::route_tables(Services& services, Router& router) {
  router.add<api::PredictionRequest>("predictions.predict", [&](const auto& request, const Call& call) {
    return hold_table(services.predictions.predict(request, call));
  });
  router.add<api::ExportRequest>("checks.check", [&](const auto& request, const Call& call) {
    return hold_findings(services.checks.check(request, call));
  });
  router.add<api::RunRef>("checks.latest", [&](const api::RunRef& run, const Call& call) {
    const std::optional<DataFindings> found = services.checks.latest(run, call);
    return found ? hold_findings(*found) : wire::Findings();
  });
  router.add<api::ScoredRequest>("results.scored", [&](const api::ScoredRequest& request, const Call& call) {
    const ScoredSet scored = services.results.scored(request, call);
    wire::Scored message;
    message.set_view(hold(scored));
    message.set_low(scored.histogram().low);
    message.set_bar_width(scored.histogram().bar_width);
    add_all(message.mutable_counts(), scored.histogram().counts);
    add_all(message.mutable_mistakes(), scored.histogram().mistakes);
    return message;
  });
  router.add<wire::ScoredQuery>("scored.select", [this](const wire::ScoredQuery& query, const Call&) {
    ScoredSet::Filter filter{.only_mistakes = query.only_mistakes(), .unranked = query.unranked()};
    if (query.has_truth()) filter.truth = query.truth();
    if (query.has_guess()) filter.guess = query.guess();
    if (query.has_bar()) filter.bar = query.bar();
    return hold_table(find<ScoredSet>(query.view())->select(filter));
  });
  router.add<wire::RowsQuery>("table.rows", [this](const wire::RowsQuery& query, const Call&) {
    const auto table = find<SampleTable>(query.view());
    api::ListPage page;
    for (const uint32_t row : rows_below(query, table->rows)) put_cells(table->cells(row), *page.add_rows());
    return page;
  });
  router.add<wire::RowsQuery>("table.pictures", [this](const wire::RowsQuery& query, const Call&) {
    const auto table = find<SampleTable>(query.view());
    wire::Pictures pictures;
    for (const uint32_t row : rows_below(query, table->rows))
      *pictures.add_pictures() = to_message(table->picture(row));
    return pictures;
  });
}

void HeldViews::route_points(Services& services, Router& router) {
  const auto route = [&](const char* method, auto answer) {
    router.add<wire::PointQuery>(method, [this, answer](const wire::PointQuery& query, const Call& call) {
      const auto points = find<PointSet>(query.view());
      rows_below(query, points->names().size());
      return answer(*points, query, call);
    });
  };
  router.add<api::RunRef>("vectors.points", [&](const api::RunRef& run, const Call& call) {
    return hold_points(services.vectors.points(run, call));
  });
  route("vectors.attach", [&](const PointSet& points, const wire::PointQuery& query, const Call& call) {
    return hold_points(
        services.vectors.attach(points, query.input().data(), vector_of(query.input().assignments()), call));
  });
  route("vectors.lay_out", [&](const PointSet& points, const wire::PointQuery& query, const Call& call) {
    return floats_message(services.vectors.lay_out(query.input().run(), points, static_cast<int>(query.count()), call));
  });
  route("vectors.export_rows", [&](const PointSet& points, const wire::PointQuery& query, const Call& call) {
    return services.vectors.export_rows(query.export_(), points, vector_of(query.rows()), call);
  });
  route("points.search", [](const PointSet& points, const wire::PointQuery& query, const Call& call) {
    const std::vector<uint8_t> among(query.among().begin(), query.among().end());
    return selection_message(points.search_by_meaning(query.text(), query.count(), among, call));
  });
  route("points.neighbours", [](const PointSet& points, const wire::PointQuery& query, const Call&) {
    return selection_message(points.neighbours(vector_of(query.rows()).at(0), query.count()));
  });
  route("points.components", [](const PointSet& points, const wire::PointQuery& query, const Call&) {
    return floats_message(points.principal_components(static_cast<int>(query.count())));
  });
  router.add<wire::RowsQuery>("points.pictures", [this](const wire::RowsQuery& query, const Call&) {
    const auto points = find<PointSet>(query.view());
    wire::Pictures pictures;
    for (const uint32_t row : rows_below(query, points->names().size()))
      *pictures.add_pictures() = to_message(points->picture(row));
    return pictures;
  });
}

}  // namespace ty::remote
