#include "widgets/runs/run_list.h"

#include <QDateTime>
#include <QFontMetrics>

#include "widgets/runs/run_words.h"
#include "widgets/runs/runs_page.h"

namespace ty::ui {
namespace {

Row run_row(const QString& key, const api::Run& run, const api::ModelList& models, const QString& model,
            const Cell& status) {
  const QString name = to_qt(run.name());
  Cell score = metric_cell(run.metrics(), run.main_metric());
  if (const QString named = score_text(models, run); !named.isEmpty()) score.text = named;
  return {key,
          {{.text = name, .dot = run_colour(run.number())},
           status,
           {percent_text(progress_of(run)), progress_of(run), Tone::quiet},
           {model},
           {to_qt(run.dataset())},
           {.text = to_qt(joined(vector_of(run.tags()))), .tone = Tone::accent},
           score,
           {seconds_text(run.train_seconds()), run.train_seconds()},
           {time_text(run.created_unix_ms()), static_cast<qlonglong>(run.created_unix_ms()), Tone::quiet},
           {machine_cell_text(machine_in(key))}}};
}

int created_column_width() {
  const QFontMetrics letters(font_of(TextSize::body));
  const QDateTime late(QDate::currentDate(), QTime(22, 48));
  return 20 + std::max(letters.horizontalAdvance(time_text(late.toMSecsSinceEpoch())),
                       letters.horizontalAdvance(time_text(late.addYears(-1).toMSecsSinceEpoch())));
}

/// The groups stand in the order of their newest runs. A dataset's single runs come before its sweeps.
std::vector<Row> under_headings(std::vector<Row> rows, const RunList& list, const QSet<QString>& folded) {
  struct Group {
    QString name;
    std::vector<Row> rows;
  };
  std::vector<std::vector<Group>> datasets;
  QHash<QString, size_t> places;
  for (Row& one : rows) {
    const api::Run& run = *list.find(one.key);
    const QString dataset = to_qt(run.dataset()),
                  sweep = run.sweep().empty() ? QString() : key_on(machine_in(one.key), to_qt(run.sweep()));
    if (!places.contains(dataset)) {
      places.insert(dataset, datasets.size());
      datasets.push_back({{dataset}});
    }
    std::vector<Group>& groups = datasets[places[dataset]];
    auto group =
        sweep.isEmpty() ? groups.begin() : std::ranges::find(groups.begin() + 1, groups.end(), sweep, &Group::name);
    if (group == groups.end()) group = groups.insert(group, {sweep});
    group->rows.push_back(std::move(one));
  }
  rows.clear();
  int number = 0;
  for (std::vector<Group>& groups : datasets) {
    const QString dataset_key = '\t' + groups.front().name;
    int64_t all = 0;
    for (const Group& group : groups) all += std::ssize(group.rows);
    for (Group& group : groups) {
      const bool is_sweep = &group != &groups.front();
      if (is_sweep && folded.contains(dataset_key)) break;
      const QString key = is_sweep ? dataset_key + '\t' + group.name : dataset_key;
      const QString title =
          (is_sweep ? RunsPage::tr("Sweep %1 (%2)") : RunsPage::tr("%1 (%2)"))
              .arg(is_sweep ? name_in(group.name) : group.name, integer_text(is_sweep ? std::ssize(group.rows) : all));
      rows.push_back({.key = key,
                      .cells = {{title}},
                      .group = ++number,
                      .heading = is_sweep ? 2 : 1,
                      .folded = folded.contains(key)});
      if (folded.contains(key)) continue;
      for (Row& one : group.rows) rows.emplace_back(std::move(one)).group = number;
    }
  }
  return rows;
}

}  // namespace

const api::Run* RunList::find(const QString& key) const {
  const auto found = places.constFind(key);
  return found == places.cend() ? nullptr : runs[*found].run;
}

RunList merge_run_lists(std::vector<Listing<api::RunList>> parts) {
  RunList list{std::move(parts)};
  for (const auto& [machine, part] : list.parts) {
    std::vector<ListedRun> own, merged;
    for (const api::Run& run : part->runs()) own.push_back({key_on(machine, to_qt(run.name())), &run});
    // Each machine's runs keep their order, even where its clock has been set back.
    auto other = list.runs.begin();
    for (ListedRun& one : own) {
      while (other != list.runs.end() && other->run->created_unix_ms() >= one.run->created_unix_ms())
        merged.push_back(std::move(*other++));
      merged.push_back(std::move(one));
    }
    std::move(other, list.runs.end(), std::back_inserter(merged));
    list.runs = std::move(merged);
  }
  for (int at = 0; const auto& [key, run] : list.runs) {
    list.places.insert(key, at++);
    list.running += run->status() == api::Run::RUNNING ? 1 : 0;
    list.queued += run->queued() ? 1 : 0;
    list.any_unfinished = list.any_unfinished || run->status() != api::Run::FINISHED;
    list.any_tags = list.any_tags || !run->tags().empty();
    list.has_groups = list.has_groups || !run->sweep().empty() || run->dataset() != list.runs[0].run->dataset();
  }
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
          {RunsPage::tr("Time"), 104, true},
          {RunsPage::tr("Created"), created_column_width(), true},
          {RunsPage::tr("Machine"), 88}};
}

std::vector<Row> run_rows(const RunList& list, const RunFilter& filter, const api::ModelList& models,
                          QueuePlaces queue_places, const Progress& progress) {
  const std::string words = filter.search.toStdString();
  std::vector<Row> rows;
  for (const auto& [key, run] : list.runs) {
    progress.throw_if_cancelled();
    const QString machine = machine_in(key), model = model_label(models, run->model());
    const Cell status = status_cell(*run, queue_places[machine]);
    if (words.empty() || run_matches(*run, words, (model + ' ' + status.text + ' ' + machine).toStdString()))
      rows.push_back(run_row(key, *run, models, model, status));
  }
  if (!filter.grouped || !list.has_groups) return rows;
  return under_headings(std::move(rows), list, words.empty() ? filter.folded : QSet<QString>());
}

}  // namespace ty::ui
