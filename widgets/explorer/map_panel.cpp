#include "widgets/explorer/map_panel.h"

#include <QBuffer>
#include <QComboBox>
#include <QFileInfo>
#include <QMenu>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/explorer/filter_row.h"
#include "widgets/explorer/map_view.h"
#include "widgets/explorer/point_list.h"

namespace ty::ui {
namespace {

/// More would leave the map too little of a small screen.
constexpr size_t kMostFilters = 3;

QString colouring_name(const PointColumn& column) {
  // The list of colourings is as wide as its longest entry.
  constexpr int kLongestHeading = 18;
  if (column.role == PointColumn::Role::given)
    return MapPanel::tr("Colour by %1").arg(to_qt(column.key).left(kLongestHeading));
  // These are in the order of PointColumn::Role.
  const std::array names = {MapPanel::tr("Colour by label"),      MapPanel::tr("Colour by error"),
                            MapPanel::tr("Colour by prediction"), MapPanel::tr("Colour by confidence"),
                            MapPanel::tr("Colour by split"),      MapPanel::tr("Colour by degree"),
                            MapPanel::tr("Colour by cluster")};
  return names.at(static_cast<size_t>(column.role));
}

}  // namespace

MapPanel::MapPanel(const Session& session, std::string run, Banner* banner)
    : session_(session),
      run_(std::move(run)),
      banner_(banner),
      map_(new MapView),
      list_(new PointList(session, run_, map_, banner)),
      colours_(make_combo("colour_by")),
      layouts_(make_combo("map_layout")),
      filter_rows_(column(8)),
      facts_(new ElidedLabel(Tone::quiet, TextSize::small)) {
  for (const Job* job : {job_, save_job_}) banner->show_failures_of(job);
  facts_->setContentsMargins(8, 0, 8, 0);
  QFrame* side = make_card(column(0, {list_}), 8);
  side->setFixedWidth(352);
  setLayout(row(16, {{make_card(column(8, {make_tools(), filter_rows_, {map_, 1}, facts_}), 8), 1}, side}));
}

void MapPanel::set_compact(bool compact) { list_->parentWidget()->setHidden(compact); }

QWidget* MapPanel::make_tools() {
  colours_->setAccessibleName(tr("Colour"));
  layouts_->setAccessibleName(tr("Layout"));
  layouts_->addItems({tr("UMAP"), tr("UMAP in 3-D"), tr("PCA"), tr("PCA in 3-D")});
  for (QComboBox* choice : {colours_, layouts_}) choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  connect(colours_, &QComboBox::activated, this, [this] {
    colour_by_ = colours_->currentData().toByteArray().toStdString();
    refresh();
  });
  connect(layouts_, &QComboBox::activated, this,
          [this](int at) { emit layout_chosen(at < 2 ? MapMethod::umap : MapMethod::pca, 2 + at % 2); });
  add_filter_ = named("add_filter", make_icon_button("filter", tr("Add a filter"), [this] { add_filter(); }));
  auto* menu = new QMenu(this);
  menu->addAction(tr("Attach a table…"), this, &MapPanel::table_requested)->setObjectName("attach_table");
  menu->addAction(tr("Save a picture…"), this, &MapPanel::save_picture)->setObjectName("save_picture");
  project_ = menu->addAction(tr("New map run…"), this, &MapPanel::projection_requested);
  project_->setObjectName("project");
  QPushButton* more = named("map_menu", make_icon_button("menu", tr("More for this map"), [] {}));
  attach_menu(more, menu);
  return make_box(row(8, {colours_,
                          layouts_,
                          {},
                          add_filter_,
                          make_icon_button("lasso", tr("Lasso"), [this] { map_->begin_lasso(); }),
                          make_icon_button("fit", tr("Show all"), [this] { map_->show_all(); }),
                          more}));
}

void MapPanel::add_filter() {
  auto* filter = new FilterRow(scene_->points.columns(), map_->contents().colouring->column);
  filter_rows_->addWidget(filters_.emplace_back(filter));
  add_filter_->setEnabled(filters_.size() < kMostFilters);
  connect(filter, &FilterRow::changed, this, &MapPanel::refresh);
  connect(filter, &FilterRow::closed, this, [this, filter] {
    std::erase(filters_, filter);
    filter->hide();
    filter->deleteLater();
    add_filter_->setEnabled(true);
    refresh();
  });
}

void MapPanel::show_scene(std::shared_ptr<const Scene> scene, const std::string& colour_by) {
  scene_ = std::move(scene);
  if (!colour_by.empty()) colour_by_ = colour_by;
  for (FilterRow* filter : filters_) filter->set_columns(scene_->points.columns());
  refresh();
}

void MapPanel::refresh() {
  std::vector<PointFilter> filters;
  for (const FilterRow* row : filters_) {
    if (std::optional<PointFilter> filter = row->filter()) filters.push_back(std::move(*filter));
  }
  const MapContents& shown = map_->contents();
  const bool keeps_colours = shown.scene == scene_ && (colour_by_.empty() || shown.colouring->column == colour_by_);
  job_->replace(
      [scene = scene_, kept = keeps_colours ? shown.colouring : nullptr, key = colour_by_, filters](const Progress&) {
        return MapContents{scene, kept ? kept : colour_points(scene->points, key), FilteredPoints::of(*scene, filters)};
      },
      [this](MapContents contents) { show_contents(std::move(contents)); });
}

void MapPanel::show_contents(MapContents contents) {
  const Scene& scene = *contents.scene;
  const PointSet& points = scene.points;
  if (contents.scene != map_->contents().scene) {
    colours_->clear();
    for (const auto& column : points.columns())
      colours_->addItem(colouring_name(*column), QByteArray::fromStdString(column->key));
    layouts_->setCurrentIndex((scene.method == MapMethod::pca ? 2 : 0) + (scene.places.is_3d() ? 1 : 0));
    layouts_->setHidden(points.is_map());
    project_->setVisible(!points.is_map());
  }
  colours_->setCurrentIndex(colours_->findData(QByteArray::fromStdString(contents.colouring->column)));
  const int64_t passing = std::ssize(contents.filtered->rows);
  facts_->setText(
      dotted({tr("%1 points at step %2").arg(integer_text(points.names().size()), integer_text(points.step())),
              tr("Clusters: %1").arg(integer_text(std::ssize(scene.centres))),
              passing < points.names().size() ? tr("Shown: %1").arg(integer_text(passing)) : QString()}));
  map_->show_contents(std::move(contents));
  list_->follow_map();
  emit drawn();
}

void MapPanel::save_picture() {
  ask_where_to_save(this, tr("Save a picture"), file_stem_for(to_qt(run_)) + ".png", [this](const QString& file) {
    auto request = request_about<api::ExportRequest>(run_ref(run_));
    request.mutable_output()->set_path(file.toStdString());
    save_job_->add(
        [services = session_.services, request, contents = map_->contents(), camera = map_->camera(),
         size = map_->size(), look = MapLook()](const Call& call) {
          QBuffer png;
          draw_map_picture(contents, camera, size, look).save(&png, "png");
          return services->vectors.save_picture(request, png.data().toStdString(), call);
        },
        [this, file] { banner_->show_message(Tone::good, tr("Wrote %1").arg(QFileInfo(file).fileName())); });
  });
}

}  // namespace ty::ui
