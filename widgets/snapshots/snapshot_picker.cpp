#include "widgets/snapshots/snapshot_picker.h"

#include <QComboBox>
#include <ranges>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace ty::ui {

SnapshotPicker::SnapshotPicker(Label label) : choices_(make_combo("snapshot")) {
  choices_->setAccessibleName(tr("Snapshot"));
  choices_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  setLayout(label == Label::above ? labelled(tr("Snapshot"), choices_) : row(0, {choices_}));
  hide();
  connect(choices_, &QComboBox::currentIndexChanged, this, &SnapshotPicker::changed);
}

void SnapshotPicker::show_snapshots(const Repeated<api::Snapshot>& snapshots) {
  std::vector<int64_t> steps;
  for (const api::Snapshot& snapshot : std::views::reverse(snapshots)) {
    if (snapshot.ok()) steps.push_back(snapshot.step());
  }
  if (std::exchange(steps_, steps) == steps) return;
  const std::optional<int64_t> chosen = step();
  {
    const QSignalBlocker quiet(choices_);
    choices_->clear();
    choices_->addItem(tr("Newest snapshot"));
    for (const int64_t one : steps | std::views::drop(1))
      choices_->addItem(tr("Step %1").arg(integer_text(one)), static_cast<qlonglong>(one));
    choose(chosen);
  }
  setVisible(steps.size() > 1);
  if (step() != chosen) emit changed();
}

void SnapshotPicker::choose(std::optional<int64_t> step) {
  choices_->setCurrentIndex(step ? std::max(choices_->findData(static_cast<qlonglong>(*step)), 0) : 0);
}

std::optional<int64_t> SnapshotPicker::step() const {
  return choices_->currentIndex() > 0 ? std::optional<int64_t>(choices_->currentData().toLongLong()) : std::nullopt;
}

}  // namespace ty::ui
