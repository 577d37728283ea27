#include "widgets/explorer/explorer.h"

#include <QComboBox>
#include <QStackedLayout>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/page.h"
#include "widgets/explorer/map_view.h"
#include "widgets/explorer/point_list.h"

namespace ty::ui {
namespace {

/// The list of colourings is as wide as its longest entry.
constexpr int kLongestHeading = 24;

std::vector<ColourBy> colourings_of(const PointSet& points) {
  std::vector<ColourBy> offered;
  if (!points.labels().empty()) offered.push_back(ColourBy::label);
  for (size_t at = 0; at < points.columns().size(); ++at) offered.push_back(colour_by_column(at));
  offered.push_back(ColourBy::cluster);
  if (!points.degrees().empty()) offered.push_back(ColourBy::degree);
  return offered;
}

}  // namespace

Explorer::Explorer(const Session& session, std::string run)
    : session_(session),
      run_(std::move(run)),
      request_{.run = run_},
      notices_(new Banner),
      map_(new MapView),
      list_(new PointList(session, run_, map_, notices_)),
      pages_(new QStackedLayout),
      colours_(make_combo("colour_by")),
      layouts_(make_combo("map_layout")),
      facts_(new ElidedLabel(Tone::quiet, TextSize::small)) {
  notices_->show_failures_of(job_);
  // The busy bar is below the map, so that the map does not jump whenever it follows a snapshot.
  auto* busy = new BusyBar(job_);
  setLayout(column(8, {notices_, {pages_, 1}, busy}));
  // The pages are added after setLayout(), since a stack without a parent would show its first page as a window.
  pages_->addWidget(make_empty_state(
      "picture", tr("No map yet"), tr("It is drawn from the run's newest snapshot, and follows as the run takes more."),
      row(0, {make_button("draw_map", tr("Draw it now"), ButtonLook::plain, [this] { draw_now(); })})));
  QFrame* side = make_card(column(0, {list_}), 8);
  side->setFixedWidth(264);
  pages_->addWidget(make_box(row(16, {{make_card(column(8, {make_tools(), {map_, 1}}), 8), 1}, side})));
  pages_->addWidget(make_empty_state("picture", tr("Drawing the map…"),
                                     tr("The vectors of the run's newest snapshot are being laid out."), row(0)));
  connect(job_, &Job::busy_changed, this, [this](bool drawing) {
    if (!request_.before) pages_->setCurrentIndex(drawing && newest_ ? 2 : 0);
  });
  connect(job_, &Job::busy_changed, this, &Explorer::follow, Qt::QueuedConnection);
}

void Explorer::set_compact(bool compact) { list_->parentWidget()->setHidden(compact); }

QWidget* Explorer::make_tools() {
  colours_->setAccessibleName(tr("Colour"));
  layouts_->setAccessibleName(tr("Layout"));
  layouts_->addItems({tr("UMAP"), tr("UMAP in 3-D"), tr("PCA"), tr("PCA in 3-D")});
  for (QComboBox* choice : {colours_, layouts_}) choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  connect(colours_, &QComboBox::activated, this, [this] {
    colour_by_ = static_cast<ColourBy>(colours_->currentData().toInt());
    job_->busy() ? load() : recolour();
  });
  connect(layouts_, &QComboBox::activated, this, [this](int at) {
    request_.method = at < 2 ? MapMethod::umap : MapMethod::pca;
    request_.dim = 2 + at % 2;
    load();
  });
  project_ = make_button("project", tr("New map run…"), ButtonLook::flat, [this] { project(); });
  project_->setToolTip(tr("Makes a dataset of these vectors, to project with settings of your choice and keep."));
  return make_box(row(8, {colours_,
                          layouts_,
                          {facts_, 1},
                          project_,
                          make_button("lasso", tr("Lasso"), ButtonLook::flat, [this] { map_->begin_lasso(); }),
                          make_icon_button("fit", tr("Show all"), [this] { map_->show_all(); })}));
}

void Explorer::show_snapshots(const Repeated<api::Snapshot>& snapshots) {
  for (const api::Snapshot& snapshot : snapshots) {
    if (snapshot.ok()) newest_ = {snapshot.step(), snapshot.created_unix_ms()};
  }
  follow();
}

void Explorer::showEvent(QShowEvent* /*event*/) { follow(); }

void Explorer::follow() {
  if (isVisible() && !job_->busy() && loaded_ != newest_) load();
}

void Explorer::draw_now() {
  if (newest_) return load();
  job_->add(session_.request(&TrainingService::send, command_for(run_ref(run_), api::CommandRequest::SNAPSHOT)), [] {});
}

void Explorer::load() {
  loaded_ = newest_;
  job_->replace(
      [services = session_.services, request = request_, wanted = colour_by_](const Call& call) {
        const std::shared_ptr<const Scene> scene = make_scene(services->vectors, request, call);
        const std::vector<ColourBy> offered = colourings_of(scene->points);
        const ColourBy by = wanted && std::ranges::count(offered, *wanted) > 0 ? *wanted : offered.front();
        return std::tuple(scene, colour_points(scene->points, by, call), by);
      },
      [this](const auto& made, const std::vector<Text>& notices) {
        notices_->show_message(Tone::warning, translated(notices));
        show_scene(std::get<0>(made), std::get<1>(made), std::get<2>(made));
      });
}

void Explorer::recolour() {
  job_->add(
      [scene = request_.before, by = *colour_by_](const Progress& progress) {
        return colour_points(scene->points, by, progress);
      },
      [this](const std::shared_ptr<const Colouring>& colouring) { map_->show_scene(request_.before, colouring); });
}

void Explorer::show_scene(const std::shared_ptr<const Scene>& scene, const std::shared_ptr<const Colouring>& colouring,
                          ColourBy by) {
  const PointSet& points = scene->points;
  request_.before = scene;
  const std::array names = {tr("Colour by label"), tr("Colour by degree"), tr("Colour by cluster")};
  colours_->clear();
  for (const ColourBy offered : colourings_of(points)) {
    colours_->addItem(
        offered < ColourBy::column
            ? names.at(static_cast<size_t>(offered))
            : tr("Colour by %1").arg(to_qt(points.columns()[column_of(offered)].name).left(kLongestHeading)),
        static_cast<int>(offered));
  }
  colours_->setCurrentIndex(colours_->findData(static_cast<int>(by)));
  layouts_->setCurrentIndex((scene->method == MapMethod::pca ? 2 : 0) + (scene->places.is_3d() ? 1 : 0));
  for (QWidget* tool : std::initializer_list<QWidget*>{layouts_, project_}) tool->setHidden(points.is_map());
  facts_->setText(tr("%1 points at step %2").arg(integer_text(points.names().size()), integer_text(points.step())));
  map_->show_scene(scene, colouring);
  list_->show_scene(scene);
  pages_->setCurrentIndex(1);
}

void Explorer::project() {
  job_->add(session_.request(&DatasetService::add_vectors, run_ref(run_)),
            [this](const api::Dataset& dataset) { emit projection_requested(to_qt(dataset.name())); });
}

}  // namespace ty::ui
