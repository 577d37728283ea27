#include "widgets/devices/links_card.h"

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/devices/device_picker.h"
#include "widgets/devices/topology_view.h"
#include "widgets/session/device_monitor.h"

namespace ty::ui {

LinksCard::LinksCard(const DeviceMonitor* monitor)
    : monitor_(monitor), devices_(new DevicePicker(monitor)), outcome_(new Banner) {
  auto* picture = new TopologyView;
  QPushButton* test_button = make_button("self_test", tr("Test the ticked set"), ButtonLook::plain, [this] { test(); });
  QWidget* side = make_box(column(8, {devices_, row(0, {test_button, {}}), {}}));
  side->setFixedWidth(300);
  QLabel* help = make_paragraph(
      tr("Any set of GPUs can train together. Those without peer access exchange through main memory, which is slower."),
      Tone::quiet, TextSize::small);
  set_card_layout(this, column(16, {column(4, {make_heading(tr("Links")), help}),
                                    row(24, {column(0, {picture, {}}), {}, side}), outcome_}));
  devices_->select("all");
  outcome_->show_failures_of(job_);
  connect(job_, &Job::busy_changed, test_button, &QWidget::setDisabled);
  job_->add([service = monitor->service()](const Call& call) { return service->topology(call); },
            [picture](const api::Topology& found) { picture->show_topology(found); });
}

void LinksCard::test() {
  outcome_->show_message(Tone::quiet, tr("Testing…"));
  api::SelfTestRequest request;
  request.set_devices(devices_->selection());
  job_->add([service = monitor_->service(), request](const Call& call) { return service->test(request, call); },
            [this](const api::SelfTest& result) {
              outcome_->show_message(Tone::good,
                                     tr("Passed: a sum of %1 is right on each ticked device, and takes %2 ms.")
                                         .arg(bytes_text(result.bytes()), number_text(1000 * result.seconds())));
            });
}

}  // namespace ty::ui
