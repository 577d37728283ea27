#include "widgets/explorer/point_list.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QTimer>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/explorer/map_view.h"
#include "widgets/samples/sample_view.h"
#include "widgets/session/preferences.h"

namespace ty::ui {

PointList::PointList(const Session& session, std::string run, MapView* map, Banner* banner)
    : session_(session),
      run_(std::move(run)),
      map_(map),
      banner_(banner),
      search_(make_search_field(tr("Search"))),
      by_meaning_(make_checkbox("by_meaning", tr("By meaning"))),
      pause_(new QTimer(this)),
      help_(make_paragraph(tr(
          "Click a point to see its nearest neighbours, or an entry of the legend to see its samples. Drag to move the map, scroll to zoom, and drag with Shift to lasso a region."))),
      samples_(new SampleView(session, run_)),
      export_(
          make_button("export_region", tr("Export their vectors…"), ButtonLook::plain, [this] { export_selected(); })) {
  constexpr int kTypingPauseMs = 300;
  help_->setContentsMargins(8, 4, 8, 0);
  help_->setAlignment(Qt::AlignTop);
  samples_->set_placeholder(tr("No point"));
  by_meaning_->setChecked(true);
  pause_->setSingleShot(true);
  pause_->setInterval(kTypingPauseMs);
  setLayout(column(8, {row(8, {{search_, 1}, by_meaning_}), {help_, 1}, {samples_, 1}, export_}));
  for (const Job* job : {job_, export_job_}) banner->show_failures_of(job);

  connect(search_, &QLineEdit::textEdited, this,
          [this] { !by_meaning_->isHidden() && by_meaning_->isChecked() ? pause_->start() : search(); });
  connect(search_, &QLineEdit::returnPressed, this, &PointList::search);
  connect(by_meaning_, &QCheckBox::clicked, this, &PointList::search);
  connect(pause_, &QTimer::timeout, this, &PointList::search);
  connect(samples_, &SampleView::opened, this, [this](int64_t row) {
    if (row < std::ssize(listed_)) pick(listed_[row]);
  });
  connect(samples_, &SampleView::selected, this, [this](int64_t row) {
    if (row < std::ssize(listed_)) map_->mark({listed_[row]});
  });
  connect(map, &MapView::picked, this, &PointList::pick);
  connect(map, &MapView::lassoed, this, &PointList::select_region);
  connect(map, &MapView::legend_clicked, this, &PointList::select_entries);
  connect(map, &MapView::dismissed, this, &PointList::clear);
  connect(map, &MapView::picked, search_, &QLineEdit::clear);
  connect(map, &MapView::lassoed, search_, &QLineEdit::clear);
  connect(map, &MapView::legend_clicked, search_, &QLineEdit::clear);
  connect(map, &MapView::dismissed, search_, &QLineEdit::clear);
}

void PointList::follow_map() {
  const Scene& scene = *map_->contents().scene;
  by_meaning_->setVisible(scene.points.has_meanings());
  const bool has_same_points = std::exchange(points_, scene.places.size()) == scene.places.size();
  // The function replaces itself, so a copy of it is called.
  has_same_points&& list_again_ ? std::function(list_again_)() : clear();
}

void PointList::clear() {
  job_->cancel();
  pause_->stop();
  list_again_ = nullptr;
  map_->mark({});
  map_->highlight({});
  const std::shared_ptr<const FilteredPoints>& filtered = map_->contents().filtered;
  if (filtered && filtered->rows.size() < points_) return show_selection(tr("Filtered"), {filtered->rows});
  listed_.clear();
  samples_->hide();
  export_->hide();
  help_->show();
}

void PointList::list(const QString& title, Finder finder, std::optional<uint32_t> centre) {
  pause_->stop();
  list_again_ = [=, this] { list(title, finder, centre); };
  job_->replace([contents = map_->contents(),
                 finder = std::move(finder)](const Progress& progress) { return finder(contents, progress); },
                [=, this](PointSet::Selection found) {
                  std::vector<uint32_t> marked;
                  if (centre) {
                    marked = found.rows;
                    marked.insert(marked.begin(), *centre);
                  } else if (!found.rows.empty() && !search_->text().isEmpty()) {
                    marked = {found.rows.front()};
                  }
                  map_->mark(marked);
                  map_->highlight(centre ? std::vector<uint32_t>() : found.rows);
                  show_selection(title, std::move(found));
                });
}

void PointList::show_selection(const QString& title, PointSet::Selection selection) {
  const MapContents& contents = map_->contents();
  listed_ = selection.rows;
  samples_->show_samples(title, contents.scene->points.samples(std::move(selection), contents.colouring->column));
  help_->hide();
  samples_->show();
  export_->setHidden(listed_.empty());
}

void PointList::search() {
  constexpr int64_t kClosestTexts = 50;
  const std::string text = search_->text().trimmed().toStdString();
  if (text.empty()) return clear();
  if (!by_meaning_->isHidden() && by_meaning_->isChecked()) {
    return list(tr("Closest in meaning"), [text](const MapContents& contents, const Progress& progress) {
      return contents.scene->points.search_by_meaning(text, kClosestTexts, contents.filtered->passes, progress);
    });
  }
  list(tr("Matches"), [text](const MapContents& contents, const Progress&) {
    return contents.scene->points.search(text, contents.filtered->passes);
  });
}

void PointList::pick(uint32_t row) {
  constexpr int64_t kNeighbours = 12;
  list(
      tr("Nearest to %1").arg(map_->contents().scene->caption(row)),
      [row](const MapContents& contents, const Progress&) {
        return contents.scene->points.neighbours(row, kNeighbours);
      },
      row);
}

void PointList::select_entries(const LegendLine& line) {
  // The points stay selected when the map is coloured by another column.
  list(line.name, [first = line.first, end = line.end, colouring = map_->contents().colouring](
                      const MapContents& contents, const Progress&) {
    PointSet::Selection found;
    std::ranges::copy_if(contents.filtered->rows, std::back_inserter(found.rows), [&](uint32_t row) {
      return colouring->entries[row] >= first && colouring->entries[row] < end;
    });
    return found;
  });
}

void PointList::select_region(const std::vector<uint32_t>& rows) {
  list(tr("In the region"),
       [region = std::make_shared<std::vector<uint32_t>>(rows)](const MapContents& contents, const Progress&) {
         PointSet::Selection found;
         std::ranges::copy_if(*region, std::back_inserter(found.rows),
                              [&](uint32_t row) { return contents.filtered->passes[row] != 0; });
         return found;
       });
}

void PointList::export_selected() {
  ask_where_to_save(this, tr("Export their vectors"), "vectors.csv",
                    [this, scene = map_->contents().scene, rows = listed_](const QString& file) {
                      auto request = request_about<api::ExportRequest>(run_ref(run_));
                      *request.mutable_output() = session_.preferences->output_to(file);
                      export_job_->add(
                          [services = session_.services, request, scene, rows](const Call& call) {
                            return services->vectors.export_rows(request, scene->points, rows, call);
                          },
                          [this](const api::Files& written, const std::vector<Text>& notices) {
                            const QString name = to_qt(std::filesystem::path(written.files(0)).filename());
                            banner_->show_message(Tone::good,
                                                  (tr("Wrote %1").arg(name) + '\n' + translated(notices)).trimmed());
                          });
                    });
}

}  // namespace ty::ui
