#include "widgets/new_run/sweep_card.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include "engine/service/messages.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace ty::ui {
namespace {

/// Values for the placeholder of a row. `drawn` is for a random search, which also takes ranges.
QString sweep_example(const api::Setting& field, bool drawn) {
  if (field.key() == "seed") return "1, 2, 3";
  if (field.type() == api::Setting::BOOLEAN) return "true, false";
  if (field.type() == api::Setting::CHOICE) return to_qt(joined(vector_of(field.choices())));
  if (field.type() == api::Setting::INTEGER) return drawn ? "16..128" : "16, 32, 64";
  if (field.type() == api::Setting::REAL) return drawn ? "0.001..0.1:log" : "0.01, 0.03, 0.1";
  return "a, b";
}

}  // namespace

SweepCard::SweepCard()
    : list_(column(8)),
      search_(make_combo("sweep_search")),
      trials_(make_field("sweep_trials", "10", "[1-9][0-9]{0,3}")),
      trials_box_(make_box(row(8, {make_label(tr("Trials")), trials_}))),
      stop_weak_(make_checkbox("stop_weak", tr("Stop weak runs early"))),
      help_(make_note()),
      outcome_(named("sweep_outcome", make_paragraph())) {
  search_->setAccessibleName(tr("Kind of search"));
  search_->addItems({tr("Every combination"), tr("Random draws")});
  search_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  trials_->setText("10");
  trials_->setAccessibleName(tr("Trials"));
  trials_->setFixedWidth(64);
  stop_weak_->setToolTip(
      tr("A run that is behind the median of the others, a quarter or half of the way, is stopped."));
  QPushButton* add = make_button("sweep_add", tr("Add a setting"), ButtonLook::flat, [this] {
    is_edited_ = true;
    add_row({}, {});
    rows_.back().key->setFocus();
  });
  set_card_layout(this, column(8, {row(16, {make_heading(tr("Sweep")), {}, trials_box_, search_}), list_, help_,
                                   row(8, {stop_weak_, {}, add}), outcome_}));
  connect(search_, &QComboBox::activated, this, &SweepCard::edited);
  connect(trials_, &QLineEdit::textEdited, this, &SweepCard::edited);
  connect(this, &SweepCard::edited, this, &SweepCard::show_hints);
}

void SweepCard::offer(const api::Schema& schema) {
  api::Setting seed;
  seed.set_key("seed");
  seed.set_type(api::Setting::INTEGER);
  *seed.mutable_label() = to_message(TY_TEXT("Seed"));
  fields_ = vector_of(schema.settings());
  std::erase_if(fields_, [](const api::Setting& field) { return field.code() || field.type() == api::Setting::PATH; });
  std::ranges::stable_partition(fields_, [](const api::Setting& field) { return !field.advanced(); });
  fields_.insert(std::ranges::find(fields_, true, &api::Setting::advanced), seed);
  // Runs that predict or split by other columns cannot be compared, so those settings come last.
  std::ranges::stable_partition(fields_, [](const api::Setting& field) { return field.type() != api::Setting::TEXT; });
  advised_.clear();
  clear_layout(list_);
  rows_made_ = 0;
  for (const AxisRow& old : std::exchange(rows_, {})) {
    const QString key = old.key->currentData().toString();
    if (is_edited_ && !old.values->text().isEmpty() &&
        std::ranges::count(fields_, key.toStdString(), &api::Setting::key) > 0)
      add_row(key, old.values->text());
  }
  is_edited_ = !rows_.empty();
  if (rows_.empty()) add_row({}, {});
}

bool SweepCard::show_advice(const api::SweepRequest& advice) {
  if (is_edited_ || advice.axes().empty() || std::ranges::equal(advised_, advice.axes())) return false;
  advised_ = vector_of(advice.axes());
  clear_layout(list_);
  rows_.clear();
  rows_made_ = 0;
  // The blanks keep "1,5" from being read as one number where the locale has a decimal comma.
  for (const std::string& axis : advised_)
    add_row(to_qt(axis).section('=', 0, 0), to_qt(axis).section('=', 1).replace(",", ", "));
  return true;
}

void SweepCard::note_edit() {
  is_edited_ = true;
  emit edited();
}

void SweepCard::add_row(const QString& key, const QString& values) {
  const QString number = QString::number(rows_made_++);
  AxisRow added{new QWidget, make_combo("sweep_key_" + number), new QLineEdit(values)};
  added.key->setAccessibleName(tr("Setting to vary"));
  added.key->setMaxVisibleItems(16);
  for (const api::Setting& field : fields_) added.key->addItem(translated(field.label()), to_qt(field.key()));
  int place = added.key->findData(key);
  const auto is_taken = [&](const AxisRow& other) { return other.key->currentIndex() == place; };
  if (place < 0) {
    for (place = 0; place + 1 < added.key->count() && std::ranges::any_of(rows_, is_taken);) ++place;
  }
  added.key->setCurrentIndex(place);
  added.values->setObjectName("sweep_values_" + number);
  added.values->setAccessibleName(tr("Values to try"));
  QPushButton* remove =
      make_icon_button("remove", tr("Leave this setting out"), [this, box = added.box] { remove_row(box); });
  added.box->setLayout(row(8, {{added.key, 1}, {added.values, 1}, remove}));
  list_->addWidget(added.box);
  rows_.push_back(added);
  connect(added.key, &QComboBox::activated, this, &SweepCard::note_edit);
  connect(added.values, &QLineEdit::textEdited, this, &SweepCard::note_edit);
  show_hints();
}

void SweepCard::remove_row(QWidget* box) {
  std::erase_if(rows_, [&](const AxisRow& one) { return one.box == box; });
  box->hide();
  box->deleteLater();
  if (rows_.empty()) add_row({}, {});
  note_edit();
}

void SweepCard::show_hints() {
  const bool drawn = search_->currentIndex() == 1;
  trials_box_->setVisible(drawn);
  help_->setText(drawn ? tr("List values with commas between, or give a range: low..high, or low..high:log.")
                       : tr("List values with commas between. The other settings are as below."));
  for (const AxisRow& one : rows_)
    one.values->setPlaceholderText(tr("Such as %1").arg(sweep_example(fields_[one.key->currentIndex()], drawn)));
}

api::SweepRequest SweepCard::request() const {
  api::SweepRequest request;
  request.set_stops_weak(stop_weak_->isChecked());
  if (search_->currentIndex() == 1)
    request.set_trials((trials_->text().isEmpty() ? trials_->placeholderText() : trials_->text()).toInt());
  for (const AxisRow& one : rows_) {
    QString values = one.values->text().trimmed();
    if (fields_[one.key->currentIndex()].type() == api::Setting::REAL) values = with_decimal_points(values);
    if (!values.isEmpty()) request.add_axes((one.key->currentData().toString() + '=' + values).toStdString());
  }
  return request;
}

void SweepCard::show_outcome(int runs, const QString& problem) {
  const bool blank = request().axes().empty();
  set_tone(outcome_, problem.isEmpty() || blank ? Tone::quiet : Tone::bad);
  if (blank) return outcome_->setText(tr("Give a setting some values to try."));
  if (!problem.isEmpty()) return outcome_->setText(problem);
  outcome_->setText(runs == 1 ? tr("This makes one run.")
                              : tr("This makes %n runs, which share the ticked devices.", nullptr, runs));
}

}  // namespace ty::ui
