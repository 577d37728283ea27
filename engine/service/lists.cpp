#include "engine/service/lists.h"

#include <algorithm>

#include "engine/device/faults.h"
#include "engine/family/capabilities.h"
#include "engine/family/point_lists.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/later_data.h"
#include "engine/service/internal/open_model.h"
#include "engine/service/internal/outputs.h"
#include "engine/service/internal/titles.h"

namespace ty {
namespace {

/// Keeps the start of a list, and counts the rest.
class ListPageSink final : public RowSink {
 public:
  explicit ListPageSink(api::ListPage& page) : page_(page) {}

  void text(std::string_view cell) override {
    in_header_ ? page_.add_columns(std::string(cell)) : row_.add_cells()->set_text(std::string(cell));
  }
  void number(float cell) override { row_.add_cells()->set_number(cell); }
  void integer(int64_t cell) override { row_.add_cells()->set_integer(cell); }
  void end_row() override {
    constexpr int kMostRows = 1000;
    if (std::exchange(in_header_, false)) return;
    if (page_.rows_size() < kMostRows) *page_.add_rows() = row_;
    page_.set_total_rows(page_.total_rows() + 1);
    row_.Clear();
  }

 private:
  api::ListPage& page_;
  api::ListPage::Row row_;
  bool in_header_ = true;
};

void require_list(const ModelInfo& model, ListKind kind) {
  const std::vector<ListKind> lists = lists_of(model);
  if (std::ranges::count(lists, kind) > 0) return;
  switch (kind) {
    case ListKind::links:
      throw InputError(TY_TEXT("{0} proposes no edges. Choose a run that embeds a graph."), model.name);
    case ListKind::completions:
      throw InputError(TY_TEXT("This model has no relations. Choose a run that was trained on triples."));
    case ListKind::recommendations:
      throw InputError(TY_TEXT("{0} makes no recommendations. Train a recommender."), model.name);
    case ListKind::labels:
      throw InputError(TY_TEXT("{0} labels no nodes. Choose a run that was trained on a graph."), model.name);
    default:
      throw InputError(TY_TEXT("This model has no vectors. Choose a run that embeds a graph, triples or pictures."));
  }
}

/// A request that has been checked against its run.
class ListJob {
 public:
  ListJob(Workspace& workspace, const api::ListRequest& request, const Call& call)
      : spec(workspace.spec_of(workspace.folder_of(request.run()))),
        query{.kind = static_cast<ListKind>(request.kind()),
              .names = vector_of(request.names()),
              .count = request.count(),
              .among = request.among()},
        titles(request.has_titles() ? request.titles() : own_titles(spec)),
        workspace_(workspace),
        are_own_titles_(!request.has_titles()) {
    require_list(workspace.models.info_of(spec.model), query.kind);
    if (request.has_data() && !query.names.empty() && query.kind != ListKind::labels)
      throw InputError(TY_TEXT("Ask about a file or a name, not both."));
    if (request.has_data()) query.file = find_file(workspace, spec, request.data(), call);
    assign_options(workspace, spec, request.assignments(), query.file);
    std::vector<Text> notices;
    query.device =
        request.has_devices() ? select_devices(request.devices()).front() : device_for_model(spec.devices, notices);
    call.notify(notices);
  }

  void write(const Model& model, RowSink& rows, const Call& call) const {
    const GpuUse use(query.device);
    const bool of_points = query.kind == ListKind::neighbors || query.kind == ListKind::clusters;
    const Points points = of_points ? points_of(model, call) : Points{embedding_of(model).value_or(Embedding())};
    call.notify(points.notices);
    std::optional<TitledRows> titled;
    try {
      if (!titles.empty())
        titled.emplace(titles, workspace_.model_context(workspace_.models.blank_spec(spec.model)), points.names, rows,
                       call);
    } catch (const InputError& failure) {
      if (!are_own_titles_) throw;
      call.notify({TY_TEXT("The titles are left out. {0}"), failure});
    }
    RowSink& to = titled ? *titled : rows;
    if (query.kind == ListKind::neighbors) {
      write_neighbors(points, query, to, call);
    } else {
      call.notify(of_points ? write_clusters(points, query, to, call)
                            : dynamic_cast<const ListSource&>(model).write_list(query, to, call));
    }
    if (titled) call.notify(titled->notices());
  }

  const RunSpec spec;
  ListQuery query;
  const fs::path titles;

 private:
  const Workspace& workspace_;
  bool are_own_titles_;
};

}  // namespace

api::Files ListService::write(const api::ListRequest& request, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  const ListJob job(workspace, request, call);
  const fs::path wish = request.output().path();
  const fs::path output = request.to_free_name() ? free_export_file(wish) : wish;
  check_export_path(output, row_formats());
  for (const fs::path& input : {job.query.file.path, job.titles}) check_output(workspace, output, job.spec, input);
  const OpenedModel opened = open_for_use(workspace, workspace.folder_of(request.run()), request.run(), call);
  RowWriter rows(output, options_from(request.output()));
  job.write(*opened.model, rows, call);
  return to_message(rows.finish(), call, opened.header.step);
}

api::ListPage ListService::show(const api::ListRequest& request, const Call& call) const {
  const ListJob job(backend().workspace(call), request, call);
  const std::shared_ptr<const OpenedModel> opened = kept_model(backend(), request.run(), call);
  api::ListPage page;
  page.set_step(opened->header.step);
  ListPageSink rows(page);
  job.write(*opened->model, rows, call);
  return page;
}

}  // namespace ty
