#include "widgets/datasets/dataset_details.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/datasets/goal_cards.h"
#include "widgets/datasets/profile_tabs.h"
#include "widgets/forms/form_words.h"
#include "widgets/servers/server_browser.h"

namespace ty::ui {

DatasetDetails::DatasetDetails()
    : name_(new ElidedLabel(Tone::plain, TextSize::heading, true)),
      name_editor_(make_field("new_name")),
      source_(new ElidedLabel(Tone::quiet, TextSize::small)),
      source_state_(named("source_state", new Banner(Banner::Kind::lasting))),
      warnings_(new Banner(Banner::Kind::lasting)),
      counts_(new QGridLayout),
      goals_(new GoalCards(GoalCards::Kind::question)),
      tabs_(new ProfileTabs) {
  name_editor_->setAccessibleName(tr("New name"));
  counts_->setSpacing(16);
  QBoxLayout* head =
      row(4, {{column(0, {name_, name_editor_, source_}), 1},
              make_icon_button("rename", tr("Rename"), [this] { edit_name(true); }),
              make_icon_button("remove", tr("Remove from the catalog"), [this] { emit remove_requested(); })});
  setLayout(column(16, {make_card(column(16, {head, source_state_, counts_, warnings_})), goals_, {tabs_, 1}}));
  edit_name(false);

  connect(goals_, &GoalCards::chosen, this, &DatasetDetails::goal_chosen);
  connect(goals_job_, &Job::busy_changed, goals_, &QWidget::setDisabled);
  connect(goals_job_, &Job::failed, goals_, &QWidget::hide);
  connect(name_editor_, &QLineEdit::editingFinished, this, [this] {
    const QString name = name_editor_->text().trimmed();
    if (name_editor_->isHidden()) return;
    edit_name(false);
    if (name != name_->text()) emit rename_requested(name);
  });
}

void DatasetDetails::show_dataset(const Session& session, const api::Dataset& dataset) {
  const auto identity = [](const api::Dataset& record) {
    return std::tuple(record.name(), record.source(), record.source_state(), record.fingerprint(),
                      record.read_differently());
  };
  if (std::exchange(session_, &session) == &session && identity(*shown_) == identity(dataset)) return;
  shown_ = dataset;
  edit_name(false);
  name_->setText(to_qt(dataset.name()));
  source_->setText(to_qt(dataset.source()));
  show_source_state();
  show_counts();
  tabs_->show_dataset(session, dataset);
  goals_job_->replace(session.request(&GuideService::goals, value_of(dataset.name())),
                      [this](const api::GoalList& goals) { goals_->show_goals(goals); });
}

void DatasetDetails::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) edit_name(false);
  QWidget::keyPressEvent(event);
}

void DatasetDetails::edit_name(bool editing) {
  name_editor_->setText(name_->text());
  name_editor_->setVisible(editing);
  name_->setHidden(editing);
  if (!editing) return;
  name_editor_->setFocus();
  name_editor_->selectAll();
}

void DatasetDetails::show_source_state() {
  const auto refresh_from = [this](const QString& source) { emit refresh_requested(source); };
  const auto locate = [this, refresh_from] {
    if (session_->server != nullptr && !shown_->source().starts_with('/')) {
      return (new ServerBrowser(*session_, this, tr("Where is the source now?"), ServerBrowser::Takes::anything,
                                refresh_from))
          ->open();
    }
    if (std::filesystem::path(shown_->source()).has_extension())
      return ask_for_file(this, tr("Where is the source now?"), {}, refresh_from);
    ask_for_file_or_folder(this, tr("Where is the source now?"), refresh_from);
  };
  source_state_->dismiss();
  const Remedy again{tr("Import again"), [refresh_from] { refresh_from({}); }};
  if (shown_->may_be_misread() && shown_->unconfirmed()) {
    source_state_->show_message(Tone::warning, tr("No new run can use this data until it has been imported again."),
                                again);
  } else if (shown_->read_differently()) {
    source_state_->show_message(
        Tone::warning,
        tr("This release reads the source differently. New runs use the earlier reading, which may be wrong."), again);
  } else if (shown_->source_state() == api::Dataset::CHANGED) {
    source_state_->show_message(
        Tone::warning, tr("The source has changed since it was imported. New runs use the data as it was then."),
        again);
  } else if (shown_->source_state() == api::Dataset::MISSING) {
    source_state_->show_message(Tone::warning,
                                shown_->kind() == "images"
                                    ? tr("The source was moved or deleted. Pictures may have to be read from it.")
                                    : tr("The source was moved or deleted. The imported copy still works."),
                                {tr("Locate…"), locate});
  }
}

void DatasetDetails::show_counts() {
  constexpr int kCountsInARow = 4;
  clear_layout(counts_);
  for (int at = 0; const api::Dataset::Count& count : shown_->counts()) {
    auto* figure = new Figure(translated(count.label()), TextSize::heading);
    figure->show_value(integer_text(count.value()));
    counts_->addWidget(figure, at / kCountsInARow, at % kCountsInARow);
    ++at;
  }
  warnings_->show_message(Tone::warning, in_form_words(shown_->warnings(), session_->models->import_options().at("")));
}

}  // namespace ty::ui
