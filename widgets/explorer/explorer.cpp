#include "widgets/explorer/explorer.h"

#include <QStackedLayout>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/page.h"
#include "widgets/explorer/map_panel.h"

namespace ty::ui {

Explorer::Explorer(const Session& session, std::string run)
    : session_(session),
      run_(std::move(run)),
      request_{.run = run_},
      notices_(new Banner),
      panel_(new MapPanel(session, run_, notices_)),
      pages_(new QStackedLayout) {
  setObjectName("explorer");
  notices_->show_failures_of(job_, [this](const std::string& key, const std::string& value) {
    if (!attaching_) return;
    attaching_->assignments.push_back(key + '=' + value);
    attach(AttachedTable(*attaching_));
  });
  // The busy bar is below the map, so that the map does not jump whenever it follows a snapshot.
  auto* busy = new BusyBar(job_);
  setLayout(column(8, {notices_, {pages_, 1}, busy}));
  // The pages are added after setLayout(), since a stack without a parent would show its first page as a window.
  pages_->addWidget(make_empty_state(
      "picture", tr("No map yet"), tr("It is drawn from the run's newest snapshot, and follows as the run takes more."),
      row(0, {make_button("draw_map", tr("Draw it now"), ButtonLook::plain, [this] { draw_now(); })})));
  pages_->addWidget(panel_);
  pages_->addWidget(make_empty_state("picture", tr("Drawing the map…"),
                                     tr("The vectors of the run's newest snapshot are being laid out."), row(0)));
  connect(job_, &Job::busy_changed, this, &Explorer::follow, Qt::QueuedConnection);
  connect(panel_, &MapPanel::drawn, this, [this] { pages_->setCurrentIndex(kMap); });
  connect(panel_, &MapPanel::projection_requested, this, &Explorer::project);
  connect(panel_, &MapPanel::table_requested, this, [this] {
    ask_for_file(this, tr("Attach a table"), {}, [this](const QString& file) { attach({file.toStdString()}); });
  });
  connect(panel_, &MapPanel::layout_chosen, this, [this](MapMethod method, int dim) {
    request_.method = method;
    request_.dim = dim;
    load();
  });
}

void Explorer::set_compact(bool compact) { panel_->set_compact(compact); }

void Explorer::show_snapshots(const Repeated<api::Snapshot>& snapshots) {
  for (const api::Snapshot& snapshot : snapshots) {
    if (snapshot.ok()) newest_ = {snapshot.step(), snapshot.created_unix_ms()};
  }
  follow();
}

void Explorer::showEvent(QShowEvent* /*event*/) { follow(); }

void Explorer::follow() {
  if (isVisible() && !job_->busy() && loaded_ != newest_) load();
  show_stage();
}

void Explorer::show_stage() {
  if (pages_->currentIndex() == kMap) return;
  const bool is_coming = job_->busy() || request_.before || loaded_ != newest_ || (awaits_snapshot_ && !newest_);
  pages_->setCurrentIndex(is_coming ? kDrawing : kNoMap);
}

void Explorer::draw_now() {
  if (newest_) return load();
  job_->add(session_.request(&TrainingService::send, command_for(run_ref(run_), api::CommandRequest::SNAPSHOT)),
            [this] { awaits_snapshot_ = true; });
}

void Explorer::load() {
  loaded_ = newest_;
  attaching_.reset();
  job_->replace([services = session_.services,
                 request = request_](const Call& call) { return make_scene(services->vectors, request, call); },
                [this](std::shared_ptr<const Scene> scene, const std::vector<Text>& notices) {
                  notices_->show_message(Tone::warning, translated(notices));
                  panel_->show_scene(request_.before = std::move(scene));
                });
}

void Explorer::attach(const AttachedTable& table) {
  // A map that was on its way would lack the table, so it is asked for again afterwards.
  if (job_->busy() && !attaching_) loaded_.reset();
  attaching_ = table;
  job_->replace(
      [services = session_.services, scene = request_.before, table](const Call& call) {
        return Scene::of(services->vectors.attach(scene->points, table.file, table.assignments, call), scene->places,
                         scene->method);
      },
      [this, table](std::shared_ptr<const Scene> scene, const std::vector<Text>& notices) {
        notices_->show_message(Tone::good, translated(notices));
        attaching_.reset();
        std::erase_if(request_.tables, [&](const AttachedTable& other) { return other.file == table.file; });
        request_.tables.push_back(table);
        // Colouring by the first new column shows at once what the table has brought.
        const PointSet::Columns& columns = scene->points.columns();
        const auto added = std::ranges::find_if(
            columns, [&](const auto& column) { return request_.before->points.column(column->key) == nullptr; });
        const std::string key = added == columns.end() ? "" : (*added)->key;
        panel_->show_scene(request_.before = std::move(scene), key);
      });
}

void Explorer::project() {
  job_->add(session_.request(&DatasetService::add_vectors, run_ref(run_)),
            [this](const api::Dataset& dataset) { emit projection_requested(to_qt(dataset.name())); });
}

}  // namespace ty::ui
