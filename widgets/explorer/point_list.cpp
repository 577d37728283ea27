#include "widgets/explorer/point_list.h"

#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/explorer/map_view.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

constexpr size_t kMostListedPoints = 200;

}  // namespace

PointList::PointList(const Session& session, std::string run, MapView* map, Banner* banner)
    : session_(session),
      run_(std::move(run)),
      map_(map),
      banner_(banner),
      search_(make_search_field(tr("Search by name"))),
      title_(new ElidedLabel(Tone::plain, TextSize::body, true)),
      help_(make_paragraph(tr(
          "Click a point to see its nearest neighbours. Drag to move the map, scroll to zoom, and drag with Shift to lasso a region."))),
      table_(new Table("points")),
      export_(make_button("export_region", tr("Export these…"), ButtonLook::plain, [this] { export_selected(); })) {
  for (QLabel* label : {title_, help_}) label->setContentsMargins(8, 4, 8, 0);
  help_->setAlignment(Qt::AlignTop);
  table_->setSortingEnabled(false);
  table_->setAccessibleName(tr("Points"));
  table_->set_placeholder(tr("No point"));
  setLayout(column(8, {search_, title_, {help_, 1}, {table_, 1}, export_}));
  clear();
  for (const Job* job : {job_, export_job_}) banner->show_failures_of(job);

  connect(search_, &QLineEdit::textEdited, this, &PointList::search);
  connect(search_, &QLineEdit::returnPressed, this, [this] { table_->setFocus(); });
  connect(table_, &Table::opened, this, [this](const QString& key) { pick(key.toUInt()); });
  connect(table_, &Table::selection_changed, this, [this] {
    if (!picked_ && !table_->selected_key().isEmpty()) map_->mark({table_->selected_key().toUInt()});
  });
  connect(map, &MapView::picked, this, &PointList::pick);
  connect(map, &MapView::lassoed, this, &PointList::show_selected);
  connect(map, &MapView::dismissed, this, &PointList::clear);
  connect(map, &MapView::picked, search_, &QLineEdit::clear);
  connect(map, &MapView::lassoed, search_, &QLineEdit::clear);
  connect(map, &MapView::dismissed, search_, &QLineEdit::clear);
}

void PointList::show_scene(std::shared_ptr<const Scene> scene) {
  const bool same_points = scene_ && scene_->places.size() == scene->places.size();
  scene_ = std::move(scene);
  if (!same_points) clear();
  if (picked_) pick(*picked_);
}

void PointList::clear() {
  job_->cancel();
  picked_.reset();
  selected_.clear();
  map_->mark({});
  map_->highlight({});
  for (QWidget* part : std::initializer_list<QWidget*>{title_, table_, export_}) part->hide();
  help_->show();
}

void PointList::list(const QString& title, const std::vector<uint32_t>& rows, const std::vector<double>& scores) {
  const PointSet& points = scene_->points;
  std::vector<Column> columns = {{tr("Name")}};
  if (!scores.empty()) {
    columns.push_back({points.is_map() ? tr("Distance") : tr("Cosine"), 80, true});
  } else if (!points.labels().empty()) {
    columns.push_back({tr("Label"), 96});
  }
  std::vector<Row> listed;
  for (size_t at = 0; at < std::min(rows.size(), kMostListedPoints); ++at) {
    Row& row = listed.emplace_back(Row{QString::number(rows[at]), {{to_qt(points.names()[rows[at]])}}});
    if (columns.size() > 1)
      row.cells.push_back({scores.empty() ? to_qt(points.label(rows[at])) : number_text(scores[at])});
  }
  table_->set_columns(columns);
  table_->set_rows(listed);
  title_->setText(title);
  help_->hide();
  title_->show();
  table_->show();
}

void PointList::search() {
  const std::string text = search_->text().trimmed().toStdString();
  if (text.empty() || !scene_) return clear();
  job_->replace([scene = scene_, text](const Progress&) { return scene->points.search(text, kMostListedPoints); },
                [this](const std::vector<uint32_t>& rows) {
                  clear();
                  list(tr("Matches"), rows);
                  if (rows.empty()) return;
                  table_->select(QString::number(rows.front()));
                  map_->mark({rows.front()});
                });
}

void PointList::pick(uint32_t row) {
  constexpr int64_t kNeighbours = 12;
  job_->replace([scene = scene_, row](const Progress&) { return scene->points.neighbours(row, kNeighbours); },
                [this, row](const std::vector<PointSet::Neighbour>& found) {
                  clear();
                  picked_ = row;
                  std::vector<uint32_t> rows;
                  std::vector<double> scores;
                  for (const PointSet::Neighbour& one : found) {
                    rows.push_back(one.row);
                    scores.push_back(one.score);
                  }
                  list(tr("Nearest to %1").arg(to_qt(scene_->points.names()[row])), rows, scores);
                  rows.insert(rows.begin(), row);
                  map_->mark(rows);
                });
}

void PointList::show_selected(const std::vector<uint32_t>& rows) {
  clear();
  selected_ = rows;
  map_->highlight(rows);
  list(tr("In the region: %1").arg(integer_text(std::ssize(rows))), rows);
  export_->setHidden(rows.empty());
}

void PointList::export_selected() {
  ask_where_to_save(
      this, tr("Export the region"), "region.csv", [this, scene = scene_, rows = selected_](const QString& file) {
        auto request = request_about<api::ExportRequest>(run_ref(run_));
        request.mutable_output()->set_path(file.toStdString());
        export_job_->add(
            [services = session_.services, request, scene, rows](const Call& call) {
              return services->vectors.export_rows(request, scene->points, rows, call);
            },
            [this](const api::Files& written, const std::vector<Text>& notices) {
              const QString name = to_qt(std::filesystem::path(written.files(0)).filename());
              banner_->show_message(Tone::good, (tr("Wrote %1").arg(name) + '\n' + translated(notices)).trimmed());
            });
      });
}

}  // namespace ty::ui
