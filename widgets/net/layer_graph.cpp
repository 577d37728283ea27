#include "widgets/net/layer_graph.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>

#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace ty::ui {
namespace {

constexpr int kLayerHeight = 48;
constexpr int kTracksLeft = 20;

double track_pitch(int tracks) { return std::min(16.0, 96.0 / tracks); }

}  // namespace

std::vector<int> assign_tracks(const Repeated<api::Layer>& layers) {
  std::vector<int> last_reader(layers.size());
  for (int at = 0; at < std::ssize(layers); ++at) {
    last_reader[at] = at;
    for (const int input : layers[at].inputs()) last_reader[input] = at;
  }
  std::vector<int> tracks;
  std::vector<int> taken_until;
  for (int at = 0; at < std::ssize(layers); ++at) {
    // The track of an input that ends here keeps the line straight.
    auto track = std::ranges::find(taken_until, at);
    if (track == taken_until.end()) track = std::ranges::find_if(taken_until, [at](int until) { return until < at; });
    if (track == taken_until.end()) track = taken_until.insert(track, 0);
    *track = last_reader[at];
    tracks.push_back(static_cast<int>(track - taken_until.begin()));
  }
  return tracks;
}

void LayerGraph::show_layers(Repeated<api::Layer> layers) {
  layers_ = std::move(layers);
  tracks_ = assign_tracks(layers_);
  track_count_ = tracks_.empty() ? 1 : std::ranges::max(tracks_) + 1;
  setFixedHeight(layers_.size() * kLayerHeight);
  update();
}

QRect LayerGraph::mark_line(int64_t line) {
  marked_ = -1;
  for (int at = 0; at < std::ssize(layers_); ++at) {
    const int64_t start = layers_[at].line();
    if (start > 0 && start <= line && (marked_ < 0 || start > layers_[marked_].line())) marked_ = at;
  }
  update();
  return marked_ < 0 ? QRect() : row_of(marked_);
}

QRect LayerGraph::row_of(int layer) const { return {0, layer * kLayerHeight, width(), kLayerHeight}; }

QPointF LayerGraph::node_of(int layer) const {
  return {kTracksLeft + tracks_[layer] * track_pitch(track_count_), (layer + 0.5) * kLayerHeight};
}

void LayerGraph::mousePressEvent(QMouseEvent* event) {
  const int at = event->position().toPoint().y() / kLayerHeight;
  if (at >= 0 && at < std::ssize(layers_) && layers_[at].line() > 0) emit line_chosen(layers_[at].line());
}

void LayerGraph::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setOpacity(isEnabled() ? 1 : 0.45);
  if (marked_ >= 0) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(tokens().wash(Tone::accent));
    painter.drawRoundedRect(row_of(marked_).adjusted(0, 1, 0, -1), 6, 6);
  }
  const int count = layers_.size();
  const int first = std::max(0, event->rect().top() / kLayerHeight);
  const int end = std::min(count, event->rect().bottom() / kLayerHeight + 1);
  for (int at = first; at < count; ++at) {
    for (const int input : layers_[at].inputs()) {
      if (input >= end) continue;
      const QPointF to = node_of(at);
      const QPointF turn(node_of(input).x(), to.y() - kLayerHeight);
      const QPointF half_a_row(0, kLayerHeight / 2.0);
      QPainterPath line(node_of(input));
      line.lineTo(turn);
      line.cubicTo(turn + half_a_row, to - half_a_row, to);
      painter.strokePath(line, QPen(tokens().quiet, 1.25));
    }
  }
  for (int at = first; at < end; ++at) {
    const bool learns = layers_[at].parameters() > 0;
    painter.setPen(QPen(learns ? tokens().accent : tokens().quiet, 1.5));
    painter.setBrush(learns ? tokens().accent : tokens().card);
    painter.drawEllipse(node_of(at), 4.5, 4.5);
    draw_words(painter, at);
  }
}

void LayerGraph::draw_words(QPainter& painter, int layer) const {
  const api::Layer& shown = layers_[layer];
  const int left = kTracksLeft + static_cast<int>((track_count_ - 1) * track_pitch(track_count_)) + 20;
  const QRect room = row_of(layer).adjusted(left, 8, -12, -8);
  const auto draw_line = [&](Qt::Alignment edge, const QString& name, const QString& figures) {
    const QFontMetrics letters = painter.fontMetrics();
    const int name_width = room.width() - letters.horizontalAdvance(figures) - 16;
    painter.drawText(room, static_cast<int>(edge | Qt::AlignLeft) | Qt::TextSingleLine,
                     letters.elidedText(name, Qt::ElideMiddle, name_width));
    painter.drawText(room, static_cast<int>(edge | Qt::AlignRight), figures);
  };
  painter.setPen(tokens().text);
  painter.setFont(font_of(TextSize::body));
  draw_line(Qt::AlignTop, to_qt(shown.name()), shape_text(vector_of(shown.shape())));
  painter.setPen(tokens().quiet);
  painter.setFont(font_of(TextSize::small));
  const QString parameters = tr("%1 parameters").arg(count_text(static_cast<double>(shown.parameters())));
  draw_line(Qt::AlignBottom, to_qt(shown.type()),
            dotted({shown.parameters() > 0 ? parameters : QString(),
                    shown.bytes() > 0 ? bytes_text(shown.bytes()) : QString()}));
}

}  // namespace ty::ui
