#include "widgets/theme/style.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <array>

#include "widgets/theme/theme.h"

namespace ty::ui {
namespace {

constexpr int kTickSize = 18;

void draw_tick(const QStyleOption& option, QPainter& painter, bool round) {
  const bool on = option.state.testFlag(QStyle::State_On);
  const QRectF box = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
  const double corner = round ? box.width() / 2 : 4;
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.4);
  painter.setPen(on ? tokens().accent : tokens().quiet);
  painter.setBrush(on ? tokens().accent : tokens().card);
  painter.drawRoundedRect(box, corner, corner);
  painter.translate(box.center());
  painter.setPen(QPen(tokens().on_accent, round ? 6 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  constexpr std::array kCheck{QPointF(-3.5, 0.2), QPointF(-1, 2.8), QPointF(3.5, -2.6)};
  if (on && round) painter.drawPoint(QPointF());
  if (on && !round) painter.drawPolyline(kCheck.data(), kCheck.size());
  painter.restore();
}

void draw_focus_ring(const QStyleOption& option, QPainter& painter) {
  if (!option.state.testFlag(QStyle::State_KeyboardFocusChange)) return;
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(tokens().accent);
  painter.setBrush(Qt::NoBrush);
  painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
  painter.restore();
}

class FlatStyle : public QProxyStyle {
 public:
  FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
      draw_tick(*option, *painter, element == PE_IndicatorRadioButton);
    } else if (element == PE_FrameFocusRect) {
      draw_focus_ring(*option, *painter);
    } else {
      QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
  }

  int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
    switch (metric) {
      case PM_IndicatorWidth:
      case PM_IndicatorHeight:
      case PM_ExclusiveIndicatorWidth:
      case PM_ExclusiveIndicatorHeight:
        return kTickSize;
      default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
  }

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* result) const override {
    switch (hint) {
      case SH_DialogButtonBox_ButtonsHaveIcons:
      case SH_ComboBox_Popup:
      case SH_ComboBox_AllowWheelScrolling:
      case SH_EtchDisabledText:
      case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
      default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
  }
};

}  // namespace

QStyle* make_style() { return new FlatStyle; }

}  // namespace ty::ui
