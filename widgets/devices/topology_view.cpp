#include "widgets/devices/topology_view.h"

#include <QPainter>

#include "widgets/session/device_monitor.h"
#include "widgets/theme/theme.h"

namespace ty::ui {

QString TopologyView::word_for(api::Topology::Link link) {
  if (link == api::Topology::SAME) return {};
  if (link == api::Topology::NO_PEER_ACCESS) return tr("No peer");
  return link == api::Topology::NVLINK ? tr("NVLink") : tr("PCIe");
}

void TopologyView::show_topology(api::Topology topology) {
  titles_.clear();
  for (const api::Topology::Row& gpu : topology.rows()) titles_ << device_title(gpu.id());
  topology_ = std::move(topology);
  QStringList lines;
  for (int one = 0; one < titles_.size(); ++one) {
    for (int other = one + 1; other < titles_.size(); ++other) {
      lines << tr("%1 to %2: %3").arg(titles_[one], titles_[other], word_for(topology_.rows(one).links(other)));
    }
  }
  setAccessibleDescription(lines.join('\n'));
  updateGeometry();
  update();
}

QSize TopologyView::cell() const {
  const QFontMetrics letters(font_of(TextSize::small));
  return {std::max(64, letters.horizontalAdvance(word_for(api::Topology::NO_PEER_ACCESS)) + 16), kControlHeight};
}

QSize TopologyView::sizeHint() const { return cell() * static_cast<double>(titles_.size() + 1); }

void TopologyView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setFont(font_of(TextSize::small));
  const auto place = [size = cell()](int row, int column) {
    return QRect({column * size.width(), row * size.height()}, size).adjusted(2, 2, -2, -2);
  };
  for (int one = 0; one < titles_.size(); ++one) {
    painter.setPen(tokens().quiet);
    painter.drawText(place(0, one + 1), Qt::AlignCenter, titles_[one]);
    painter.drawText(place(one + 1, 0), Qt::AlignVCenter, titles_[one]);
    for (int other = 0; other < titles_.size(); ++other) {
      const api::Topology::Link link = topology_.rows(one).links(other);
      if (link == api::Topology::SAME) continue;
      const Tone tone =
          link == api::Topology::NVLINK ? Tone::accent : (link == api::Topology::PCIE ? Tone::quiet : Tone::warning);
      painter.setPen(Qt::NoPen);
      painter.setBrush(tokens().wash(tone));
      painter.drawRoundedRect(place(one + 1, other + 1), 4, 4);
      painter.setPen(tokens().of(tone));
      painter.drawText(place(one + 1, other + 1), Qt::AlignCenter, word_for(link));
    }
  }
}

}  // namespace ty::ui
