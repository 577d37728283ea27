#include "widgets/devices/job_picker.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <algorithm>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace ty::ui {

QString partition_title(const api::Partition& partition) {
  const QString kind = partition.gpu_kind().empty() ? QString("GPU") : to_qt(partition.gpu_kind());
  return dotted(
      {to_qt(partition.name()), partition.gpus() > 0 ? integer_text(partition.gpus()) + " × " + kind : "CPU"});
}

QString partition_facts(const api::Partition& partition) {
  const int64_t limit = partition.time_limit_seconds();
  const QString time = limit % 3600 == 0 ? integer_text(limit / 3600) + " h" : integer_text(limit / 60) + " min";
  return dotted({JobPicker::tr("Nodes: %1").arg(integer_text(partition.nodes())),
                 JobPicker::tr("%1 cores").arg(integer_text(partition.cores())),
                 partition.has_memory_bytes() ? bytes_text(partition.memory_bytes()) : QString(),
                 limit > 0 ? JobPicker::tr("up to %1").arg(time) : QString()});
}

JobPicker::JobPicker(const QString& name_prefix)
    : tick_(named(name_prefix + "slurm", make_checkbox("", tr("Slurm job")))),
      partition_(make_combo("partition")),
      facts_(make_note()),
      gpus_(make_field("job_gpus", "1", R"(\d{0,4})")),
      options_(make_field("job_options", "account=lab, time=4:00:00")),
      gpus_box_(make_box(labelled(tr("GPUs on each node"), gpus_))),
      fields_(make_box(with_margins({26, 0, 0, 0}, column(8, {column(4, {partition_, facts_}), gpus_box_,
                                                              labelled(tr("Job options"), options_)})))) {
  setLayout(column(4, {tick_, fields_}));
  partition_->setAccessibleName(tr("Partition"));
  options_->setToolTip(
      tr("Such as account, qos, time, memory, cores or nodes. What you leave out follows from the plan."));
  const auto follow = [this] {
    set_checked(true);
    emit edited();
  };
  connect(tick_, &QCheckBox::clicked, this, follow);
  connect(partition_, &QComboBox::activated, this, follow);
  for (QLineEdit* field : {gpus_, options_}) connect(field, &QLineEdit::textEdited, this, follow);
  hide();
  show_choice();
}

void JobPicker::show_partitions(const std::vector<api::Partition>& partitions) {
  const std::string before = partitions_.empty() ? std::exchange(wanted_, {}) : selection();
  const bool was_checked = is_checked();
  partitions_ = partitions;
  partition_->clear();
  for (const api::Partition& one : partitions) partition_->addItem(partition_title(one), to_qt(one.id()));
  if (!before.empty()) select(before);
  setVisible(!partitions.empty());
  set_checked(was_checked);
}

bool JobPicker::is_checked() const { return tick_->isChecked(); }

void JobPicker::set_checked(bool checked) {
  tick_->setChecked(checked);
  show_choice();
}

const api::Partition* JobPicker::chosen() const {
  return partitions_.empty() ? nullptr : &partitions_.at(std::max(partition_->currentIndex(), 0));
}

std::string JobPicker::selection() const {
  if (chosen() == nullptr) return {};
  std::vector<std::string> parts = split_at(options_->text().replace(' ', ',').toStdString(), ',');
  if (most_gpus() > 0 && !gpus_->text().isEmpty()) parts.insert(parts.begin(), "gpus=" + gpus_->text().toStdString());
  parts.insert(parts.begin(), chosen()->id());
  return joined(parts, ",");
}

void JobPicker::select(const std::string& devices) {
  if (partitions_.empty()) wanted_ = devices;
  QStringList parts = to_qt(devices).split(',');
  const QString name = parts.takeFirst().section(':', 1);
  // An id may have options of its own, which tell the entries of one partition apart.
  const auto own_options = [](const api::Partition& one) { return to_qt(one.id()).split(',').mid(1); };
  const auto merit = [&](const api::Partition& one) {
    const auto is_given = [&](const QString& part) { return parts.contains(part); };
    return std::pair(to_qt(one.name()) == name, !name.isEmpty() && std::ranges::all_of(own_options(one), is_given));
  };
  if (const auto best = std::ranges::max_element(partitions_, {}, merit); best != partitions_.end()) {
    partition_->setCurrentIndex(static_cast<int>(best - partitions_.begin()));
    for (const QString& part : own_options(*best)) parts.removeAll(part);
  }
  const QStringList counts = parts.filter(QRegularExpression("^gpus="));
  gpus_->setText(most_gpus() > 0 ? counts.value(0).section('=', 1) : QString());
  parts.removeOne(counts.value(0));
  options_->setText(parts.join(", "));
  set_checked(true);
}

int JobPicker::most_gpus() const { return chosen() == nullptr ? 0 : chosen()->gpus(); }

void JobPicker::set_gpus(int count) { gpus_->setText(QString::number(count)); }

void JobPicker::show_choice() {
  fields_->setVisible(is_checked());
  gpus_box_->setVisible(most_gpus() > 0);
  if (chosen() != nullptr) facts_->setText(partition_facts(*chosen()));
}

}  // namespace ty::ui
