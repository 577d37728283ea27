#include "widgets/new_run/dataset_ticks.h"

#include <QListWidget>

#include "widgets/common/controls.h"

namespace ty::ui {

DatasetTicks::DatasetTicks() : list_(named("dataset_ticks", new QListWidget)) {
  unfold_ = make_button("more_datasets", tr("Train on more datasets…"), ButtonLook::flat, [this] {
    unfold_->hide();
    unfolded_->show();
  });
  list_->setAccessibleName(tr("Also train on"));
  list_->setFrameShape(QFrame::NoFrame);
  list_->setUniformItemSizes(true);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  unfolded_ =
      make_box(column(4, {row(0, {make_label(tr("Also train on")),
                                  {},
                                  make_button("tick_all", tr("All"), ButtonLook::flat, [this] { tick_all(true); }),
                                  make_button("tick_none", tr("None"), ButtonLook::flat, [this] { tick_all(false); })}),
                          list_, make_note(tr("Each gets a run of its own. They train one after another."))}));
  setLayout(column(0, {row(0, {unfold_, {}}), unfolded_}));
  connect(list_, &QListWidget::itemChanged, this, &DatasetTicks::changed);
  reset();
}

void DatasetTicks::offer(const QStringList& names) {
  if (std::exchange(names_, names) != names) reset();
}

void DatasetTicks::reset() {
  constexpr int kMostRowsShown = 5;
  list_->clear();
  list_->addItems(names_);
  tick_all(false);
  list_->setFixedHeight(std::max(0, std::min(list_->count(), kMostRowsShown) * list_->sizeHintForRow(0)) + 4);
  unfold_->show();
  unfolded_->hide();
  setHidden(names_.isEmpty());
}

void DatasetTicks::tick_all(bool ticked) {
  {
    const QSignalBlocker once(this);
    for (int at = 0; at < list_->count(); ++at) list_->item(at)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
  }
  emit changed();
}

std::vector<std::string> DatasetTicks::ticked() const {
  std::vector<std::string> names;
  for (int at = 0; at < list_->count(); ++at) {
    if (list_->item(at)->checkState() == Qt::Checked) names.push_back(names_[at].toStdString());
  }
  return names;
}

}  // namespace ty::ui
