#include "widgets/samples/sample_view.h"

#include <QFileInfo>
#include <QHeaderView>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/pictures/gallery.h"
#include "widgets/session/preferences.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

using SampleKind = SampleTable::Column::Kind;

/// A file has all the columns.
constexpr size_t kMostShownColumns = 40;

QString sample_title(const SampleTable::Column& column) {
  return column.label.empty() ? to_qt(column.key) : translated(column.label);
}

std::vector<size_t> shown_columns(const SampleTable& samples) {
  std::vector<size_t> shown;
  for (size_t at = 0; at < samples.columns.size() && shown.size() < kMostShownColumns; ++at) {
    if (!samples.columns[at].only_in_file) shown.push_back(at);
  }
  return shown;
}

Cell sample_cell(const SampleCell& cell, SampleKind kind) {
  constexpr size_t kMostShownBytes = 1000;
  if (const auto* integer = std::get_if<int64_t>(&cell)) return integer_cell(*integer);
  if (const auto* number = std::get_if<double>(&cell))
    return {kind == SampleKind::share ? share_text(*number) : number_text(*number), *number};
  Cell shown{to_qt(std::string_view(std::get<std::string>(cell)).substr(0, kMostShownBytes)).simplified()};
  bool is_number = false;
  if (const double number = shown.text.toDouble(&is_number); is_number) shown.sort_value = number;
  return shown;
}

Tile sample_tile(const SampleTable& samples, const Row& line, const Thumbnail& picture) {
  Tile tile{to_image(picture.pixels.data(), picture.width, picture.height, picture.channels)};
  QStringList facts, tip;
  QString share;
  for (size_t at = 0; const size_t place : shown_columns(samples)) {
    const SampleTable::Column& column = samples.columns[place];
    const QString& text = line.cells[at++].text;
    tip << SampleView::tr("%1: %2").arg(sample_title(column), text);
    if (column.kind == SampleKind::share && share.isEmpty()) {
      share = percent_text(line.cells[at - 1].sort_value.toDouble());
    } else {
      facts << (column.key == "truth" ? tip.back() : text);
    }
  }
  tile.caption = dotted({facts.value(0), share});
  // The end of a path tells a picture from the others.
  tile.note = facts.value(1).section('/', -1);
  tile.tip = tip.join('\n');
  return tile;
}

}  // namespace

/// One page of the samples, ready to be shown.
struct SampleView::Sheet {
  std::vector<Row> rows;
  std::vector<Tile> tiles;
  /// For each column, the text that needs the most room.
  QStringList longest;
};

SampleView::SampleView(const Session& session, std::string run)
    : session_(session),
      run_(std::move(run)),
      title_(named("sample_title", make_paragraph({}, Tone::plain))),
      head_(row(8, {{title_, 1}})),
      range_(named("sample_range", make_label({}, Tone::quiet, TextSize::small))),
      outcome_(named("sample_outcome", new Banner)),
      rows_(new Table("sample_rows")),
      pictures_(new Gallery("sample_pictures", 86)),
      previous_(make_icon_button("chevron-left", tr("Previous page"), [this] { turn_to(first_ - page_rows()); })),
      next_(make_icon_button("chevron-right", tr("Next page"), [this] { turn_to(first_ + page_rows()); })),
      save_(make_button("save_samples", tr("Save…"), ButtonLook::flat, [this] { save(); })) {
  title_->setFont(font_of(TextSize::body, true));
  title_->setContentsMargins(8, 6, 8, 6);
  rows_->setAccessibleName(tr("Samples"));
  rows_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
  pictures_->setAccessibleName(tr("Samples"));
  pictures_->setSelectionMode(QAbstractItemView::SingleSelection);
  pictures_->setFocusPolicy(Qt::StrongFocus);
  outcome_->show_failures_of(read_job_);
  outcome_->show_failures_of(save_job_);
  setLayout(column(0, {head_,
                       outcome_,
                       {rows_, 1},
                       {pictures_, 1},
                       new BusyBar(save_job_),
                       make_card_header({range_, previous_, next_, {}, save_})}));
  connect(rows_, &Table::selection_changed, this, [this] {
    if (const QString key = rows_->selected_key(); !key.isEmpty()) emit selected(key.toLongLong());
  });
  connect(rows_, &Table::opened, this, [this](const QString& key) { emit opened(key.toLongLong()); });
  connect(pictures_, &QListWidget::itemSelectionChanged, this, [this] {
    for (const QListWidgetItem* item : pictures_->selectedItems()) emit selected(first_ + pictures_->row(item));
  });
  connect(pictures_, &QListView::activated, this, [this](const QModelIndex& at) { emit opened(first_ + at.row()); });
  show_samples({}, {});
}

void SampleView::show_samples(const QString& title, SampleTable samples) {
  free_elsewhere(std::exchange(samples_, std::move(samples)));
  show_text(title_, title);
  outcome_->dismiss();
  const bool as_tiles = samples_.picture && samples_.rows > 0;
  rows_->setHidden(as_tiles);
  pictures_->setVisible(as_tiles);
  save_->setVisible(saves_ && samples_.rows > 0);
  // Sorting one page of several would mislead.
  rows_->header()->setSortIndicator(-1, Qt::AscendingOrder);
  rows_->setSortingEnabled(samples_.rows <= page_rows());
  turn_to(0);
}

void SampleView::set_placeholder(const QString& text) {
  placeholder_ = text;
  if (samples_.rows == 0) rows_->set_placeholder(text);
}

void SampleView::add_tool(QWidget* tool) { head_->addWidget(tool); }

void SampleView::hide_save_button() {
  saves_ = false;
  save_->hide();
}

int64_t SampleView::page_rows() const { return samples_.picture ? 60 : 200; }

void SampleView::turn_to(int64_t first) {
  first_ = first;
  const int64_t end = std::min(first + page_rows(), samples_.rows);
  const bool has_pages = samples_.rows > page_rows();
  range_->setText(has_pages
                      ? tr("%1–%2 of %3").arg(integer_text(first + 1), integer_text(end), integer_text(samples_.rows))
                      : tr("%1 in all").arg(integer_text(samples_.rows)));
  range_->parentWidget()->setVisible(samples_.rows > 0);
  for (QWidget* arrow : {previous_, next_}) arrow->setVisible(has_pages);
  previous_->setEnabled(first > 0);
  next_->setEnabled(end < samples_.rows);
  read_job_->cancel();
  rows_->clearSelection();
  rows_->set_rows({});
  pictures_->show_tiles({});
  rows_->set_placeholder(samples_.rows == 0 ? placeholder_ : QString());
  rows_->setHeaderHidden(samples_.rows == 0);
  if (samples_.rows == 0) return rows_->set_columns({});
  read_job_->add(
      [samples = samples_, first, end](const Call& call) {
        const std::vector<size_t> shown = shown_columns(samples);
        Sheet sheet{.longest = QStringList(std::ssize(shown))};
        for (int64_t at = first; at < end; ++at) {
          call.throw_if_cancelled();
          const std::vector<SampleCell> cells = samples.cells(at);
          Row& line = sheet.rows.emplace_back(Row{QString::number(at)});
          for (const size_t place : shown) {
            QString& longest = sheet.longest[std::ssize(line.cells)];
            line.cells.push_back(sample_cell(cells[place], samples.columns[place].kind));
            if (line.cells.back().text.size() > longest.size()) longest = line.cells.back().text;
          }
          if (!samples.picture) continue;
          try {
            sheet.tiles.push_back(sample_tile(samples, line, samples.picture(at)));
          } catch (const InputError& failure) {
            // One file that has gone must not hide the other pictures.
            sheet.tiles.emplace_back(sample_tile(samples, line, {})).tip = describe(failure);
          }
        }
        return sheet;
      },
      [this](const Sheet& sheet) { show_sheet(sheet); });
}

void SampleView::show_sheet(const Sheet& sheet) {
  if (samples_.picture) return pictures_->show_tiles(sheet.tiles);
  // Long names of classes give way to the sentences.
  const int widest =
      std::ranges::count(samples_.columns, SampleKind::prose, &SampleTable::Column::kind) > 0 ? 120 : 200;
  std::vector<Column> columns;
  for (const size_t place : shown_columns(samples_)) {
    const SampleTable::Column& given = samples_.columns[place];
    const QString title = sample_title(given);
    const int wanted = std::max(fontMetrics().horizontalAdvance(sheet.longest[std::ssize(columns)]) + 24,
                                rows_->header()->fontMetrics().horizontalAdvance(title) + 20);
    columns.push_back(
        {title, std::clamp(wanted, 64, widest), given.kind == SampleKind::number || given.kind == SampleKind::share});
  }
  rows_->set_columns(columns);
  rows_->set_rows(sheet.rows);
  rows_->scrollToTop();
  wanted_widths_.clear();
  for (const Column& one : columns) wanted_widths_.push_back(one.width);
  fit_columns();
}

void SampleView::resizeEvent(QResizeEvent* /*event*/) { fit_columns(); }

void SampleView::fit_columns() {
  constexpr int kNarrowestProse = 180, kScrollBarRoom = 16;
  const std::vector<size_t> shown = shown_columns(samples_);
  if (shown.empty() || shown.size() != wanted_widths_.size()) return;
  const auto is_prose = [&](size_t at) { return samples_.columns[shown[at]].kind == SampleKind::prose; };
  int room = width() - kScrollBarRoom, sentences = 0;
  for (size_t at = 0; at < shown.size(); ++at) {
    sentences += is_prose(at) ? 1 : 0;
    room -= is_prose(at) ? 0 : wanted_widths_[at];
  }
  // Sentences share the room that is left. Without any, all the columns do.
  const int spare = sentences > 0 ? 0 : std::max(room, 0) / static_cast<int>(shown.size());
  for (size_t at = 0; at < shown.size(); ++at) {
    rows_->setColumnWidth(static_cast<int>(at), is_prose(at) ? std::max(room / std::max(sentences, 1), kNarrowestProse)
                                                             : wanted_widths_[at] + spare);
  }
}

void SampleView::save() {
  ask_where_to_save(
      this, tr("Save the samples"), file_stem_for(to_qt(run_)) + "-samples.csv", [this](const QString& file) {
        auto request = request_about<api::ExportRequest>(run_ref(run_));
        *request.mutable_output() = session_.preferences->output_to(file);
        outcome_->dismiss();
        save_job_->replace([services = session_.services, request, samples = samples_](
                               const Call& call) { return services->results.save(request, samples, call); },
                           [this](const api::Files& written, const std::vector<Text>& notices) {
                             const QString wrote = tr("Wrote %1").arg(QFileInfo(to_qt(written.files(0))).fileName());
                             outcome_->show_message(Tone::good, (wrote + '\n' + translated(notices)).trimmed());
                           });
      });
}

}  // namespace ty::ui
