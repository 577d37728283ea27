#include "widgets/devices/links_card.h"

#include "engine/run/worker.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/common/text.h"
#include "widgets/devices/device_picker.h"
#include "widgets/devices/topology_view.h"

namespace ty::ui {

LinksCard::LinksCard(const DeviceMonitor* monitor)
    : job_(new Job(this)), devices_(new DevicePicker(monitor)), outcome_(new Banner) {
  set_look(this, "card");
  auto* picture = new TopologyView;
  QPushButton* test_button = make_button("self_test", tr("Test the ticked set"), ButtonLook::plain, [this] { test(); });
  QWidget* side = make_box(column(8, {devices_, row(0, {test_button, {}}), {}}));
  side->setFixedWidth(300);
  QLabel* help = make_paragraph(
      tr("Any set of GPUs can train together. Those without peer access exchange through main memory, which is slower."),
      Tone::quiet, TextSize::small);
  setLayout(column(
      16, {column(4, {make_heading(tr("Links")), help}), row(24, {column(0, {picture, {}}), {}, side}), outcome_}));
  layout()->setContentsMargins(16, 16, 16, 16);
  devices_->select("all");
  outcome_->show_failures_of(job_);
  connect(job_, &Job::busy_changed, test_button, &QWidget::setDisabled);
  job_->add([](const Progress&) { return std::pair(discover_devices().gpus, find_topology(discover_devices().gpus)); },
            [picture](const auto& found) { picture->show_topology(found.first, found.second); });
}

void LinksCard::test() {
  outcome_->show_message(Tone::quiet, tr("Testing…"));
  job_->add(
      [selection = devices_->selection()](const Progress& progress) {
        return test_devices_safely(select_devices(selection), progress);
      },
      [this](const SelfTest& result) {
        outcome_->show_message(Tone::good, tr("Passed: a sum of %1 is right on each ticked device, and takes %2 ms.")
                                               .arg(bytes_text(result.bytes), number_text(1000 * result.seconds)));
      });
}

}  // namespace ty::ui
