#include "widgets/new_run/options_card.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/devices/device_picker.h"
#include "widgets/devices/machine_picker.h"
#include "widgets/new_run/dataset_ticks.h"
#include "widgets/new_run/more_options.h"

namespace ty::ui {

OptionsCard::OptionsCard(const Session& session)
    : machines_(session.machines),
      dataset_(make_combo("dataset")),
      more_datasets_(new DatasetTicks),
      devices_(new MachinePicker(session.machines)),
      more_(new MoreOptions(session)),
      elsewhere_(make_button("other_machines", tr("Launch script…"), ButtonLook::flat,
                             [this] { emit other_machines_requested(); })),
      name_(make_field("name", tr("Automatic"))),
      seed_(make_field("seed", QString::number(kDefaultSeed), "[0-9]{0,18}")),
      sweeps_(make_checkbox("sweep", tr("Sweep over settings"))),
      net_summary_(make_note()),
      needs_(make_note()),
      rule_(make_hairline()) {
  QPushButton* edit = make_button("edit_net", tr("Edit…"), ButtonLook::plain, [this] { emit net_requested(); });
  net_box_ = make_box(row(8, {{column(0, {make_label(tr("Net")), net_summary_}), 1}, edit}));
  net_box_->hide();
  set_card_layout(this, column(16, {column(4, {labelled(tr("Dataset"), dataset_), more_datasets_}),
                                    column(4, {labelled(tr("Devices"), devices_), row(0, {elsewhere_, {}})}),
                                    row(8, {{labelled(tr("Run name"), name_), 2}, {labelled(tr("Seed"), seed_), 1}}),
                                    column(8, {sweeps_, more_}), rule_, net_box_, needs_}));
  connect(dataset_, &QComboBox::activated, this, &OptionsCard::choose_dataset);
  connect(more_datasets_, &DatasetTicks::changed, this, &OptionsCard::batch_changed);
  connect(devices_, &MachinePicker::machine_changed, this, &OptionsCard::machine_changed);
  connect(devices_, &MachinePicker::changed, this, &OptionsCard::edited);
  connect(more_, &MoreOptions::edited, this, &OptionsCard::edited);
  const auto allow_export = [this] { more_->allow_export(!sweeping() && more_datasets_->ticked().empty()); };
  connect(more_datasets_, &DatasetTicks::changed, this, allow_export);
  connect(sweeps_, &QCheckBox::toggled, this, allow_export);
  connect(seed_, &QLineEdit::textEdited, this, &OptionsCard::edited);
  connect(sweeps_, &QCheckBox::toggled, more_datasets_, &QWidget::setDisabled);
  connect(sweeps_, &QCheckBox::toggled, this, &OptionsCard::sweep_toggled);
}

bool OptionsCard::list_datasets(std::vector<Listing<api::DatasetList>> lists, const QString& key) {
  free_elsewhere(std::exchange(lists_, std::move(lists)));
  choices_.clear();
  QStringList names;
  int place = -1;
  for (const auto& [machine, list] : lists_) {
    for (const api::Dataset& one : list->datasets()) {
      const QString& own = choices_.emplace_back(key_on(machine, to_qt(one.name())), &one).first;
      if (own == key) place = static_cast<int>(names.size());
      names << key_text(own);
    }
  }
  dataset_->clear();
  dataset_->addItems(names);
  dataset_->setCurrentIndex(std::max(0, place));
  return place >= 0;
}

void OptionsCard::show_datasets(std::vector<Listing<api::DatasetList>> lists, const QString& wanted) {
  list_datasets(std::move(lists), wanted);
  choose_dataset();
}

void OptionsCard::update_datasets(std::vector<Listing<api::DatasetList>> lists) {
  if (!list_datasets(std::move(lists), dataset_key())) choose_dataset();
}

void OptionsCard::choose_dataset() {
  if (choices_.empty()) return;
  const api::Dataset& chosen = *dataset();
  const Session& home = machines_->of(dataset_key());
  QStringList others;
  for (const auto& [key, other] : choices_) {
    if (other->kind() == chosen.kind() && other != &chosen && machine_in(key) == home.machine) others << name_in(key);
  }
  more_datasets_->offer(others);
  // Data leaves its machine only after a click on the devices of another.
  if (std::exchange(chosen_key_, dataset_key()) != dataset_key()) devices_->move_to(home);
  emit dataset_chosen();
}

const api::Dataset* OptionsCard::dataset() const {
  return choices_.empty() ? nullptr : choices_[dataset_->currentIndex()].second;
}

QString OptionsCard::dataset_key() const {
  return choices_.empty() ? QString() : choices_[dataset_->currentIndex()].first;
}

std::vector<api::Dataset> OptionsCard::more_datasets() const {
  std::vector<api::Dataset> ticked;
  const std::vector<std::string> names = more_datasets_->ticked();
  for (const auto& [key, one] : choices_) {
    if (machine_in(key) == machine_in(dataset_key()) && std::ranges::count(names, one->name()) > 0)
      ticked.push_back(*one);
  }
  return ticked;
}

const Session& OptionsCard::machine() const { return devices_->machine(); }

DevicePicker* OptionsCard::devices() const { return devices_->devices(); }

RunForm::Options OptionsCard::options() const {
  return {.devices = more_->cap_bytes() ? devices()->selection() : "",
          .gpu_memory_bytes = more_->cap_bytes().value_or(0),
          .seed = seed_->text().isEmpty() ? kDefaultSeed : seed_->text().toULongLong(),
          .name = name_->text().trimmed().toStdString(),
          .export_path = more_->export_path(),
          .more_datasets = more_datasets_->ticked()};
}

bool OptionsCard::sweeping() const { return sweeps_->isChecked(); }

void OptionsCard::fill(const Session& session, const api::RunSpec& spec) {
  sweeps_->setChecked(false);
  more_datasets_->reset();
  devices_->move_to(session);
  devices()->select(spec.devices());
  more_->reset(spec.gpu_memory_bytes());
  seed_->setText(spec.seed() == kDefaultSeed ? QString() : QString::number(spec.seed()));
}

void OptionsCard::clear_after_start(bool batch) {
  name_->clear();
  more_->clear_export();
  sweeps_->setChecked(false);
  if (batch) more_datasets_->reset();
}

void OptionsCard::show_net(bool has_net, const QString& summary) {
  net_box_->setVisible(has_net);
  net_summary_->setText(summary);
}

void OptionsCard::show_needs(const QString& needs) {
  show_text(needs_, needs);
  rule_->setHidden(needs.isEmpty() && net_box_->isHidden());
}

void OptionsCard::allow_other_machines(bool allowed) { elsewhere_->setEnabled(allowed); }

}  // namespace ty::ui
