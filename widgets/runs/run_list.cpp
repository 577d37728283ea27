#include "widgets/runs/run_list.h"

#include <QDateTime>
#include <QFontMetrics>

#include "widgets/runs/run_words.h"
#include "widgets/runs/runs_page.h"

namespace ty::ui {
namespace {

Row run_row(const api::Run& run, const api::ModelList& models, const QString& model, const Cell& status) {
  const QString name = to_qt(run.name());
  Cell score = metric_cell(run.metrics(), run.main_metric());
  if (const QString named = score_text(models, run); !named.isEmpty()) score.text = named;
  return {name,
          {{.text = name, .dot = run_colour(run.number())},
           status,
           {percent_text(progress_of(run)), progress_of(run), Tone::quiet},
           {model},
           {to_qt(run.dataset())},
           {.text = to_qt(joined(vector_of(run.tags()))), .tone = Tone::accent},
           score,
           {seconds_text(run.train_seconds()), run.train_seconds()},
           {time_text(run.created_unix_ms()), static_cast<qlonglong>(run.created_unix_ms()), Tone::quiet}}};
}

int created_column_width() {
  const QFontMetrics letters(font_of(TextSize::body));
  const QDateTime late(QDate::currentDate(), QTime(22, 48));
  return 20 + std::max(letters.horizontalAdvance(time_text(late.toMSecsSinceEpoch())),
                       letters.horizontalAdvance(time_text(late.addYears(-1).toMSecsSinceEpoch())));
}

}  // namespace

const api::Run* RunList::find(const QString& name) const {
  const auto found = places.constFind(name);
  return found == places.cend() ? nullptr : &runs[*found];
}

RunList read_run_list(const Services& services) {
  RunList list{std::move(*services.runs.list().mutable_runs())};
  for (int at = 0; const api::Run& run : list.runs) {
    list.places.insert(to_qt(run.name()), at++);
    list.any_unfinished = list.any_unfinished || run.status() != api::Run::FINISHED;
    list.any_tags = list.any_tags || !run.tags().empty();
  }
  list.running = static_cast<int>(std::ranges::count(list.runs, api::Run::RUNNING, &api::Run::status));
  return list;
}

std::vector<Column> run_columns() {
  return {{RunsPage::tr("Name")},
          {RunsPage::tr("Status"), status_column_width()},
          {RunsPage::tr("Progress"), 72, true},
          {RunsPage::tr("Model"), 128},
          {RunsPage::tr("Dataset"), 96},
          {RunsPage::tr("Tags"), 96},
          {RunsPage::tr("Score"), 152, true},
          {RunsPage::tr("Time"), 88, true},
          {RunsPage::tr("Created"), created_column_width(), true}};
}

std::vector<Row> run_rows(const RunList& list, const QString& search, const api::ModelList& models,
                          const std::map<std::string, int>& queue_places, const Progress& progress) {
  const std::string words = search.toStdString();
  std::vector<Row> rows;
  for (const api::Run& run : list.runs) {
    progress.throw_if_cancelled();
    const QString model = model_label(models, run.model());
    const Cell status = status_cell(run, queue_places);
    if (words.empty() || run_matches(run, words, (model + ' ' + status.text).toStdString()))
      rows.push_back(run_row(run, models, model, status));
  }
  return rows;
}

}  // namespace ty::ui
