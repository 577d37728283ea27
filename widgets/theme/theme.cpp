#include "widgets/theme/theme.h"

#include <QApplication>
#include <QEvent>
#include <QFile>
#include <QPalette>
#include <QWidget>
#include <algorithm>
#include <array>
#include <set>

#include "widgets/theme/style.h"

// The macro declares a function, which must be in the global namespace.
static void link_resources() { Q_INIT_RESOURCE(resources); }

namespace ty::ui {
namespace {

constexpr Tokens kLightTokens{QColor(0xF6, 0xF7, 0xF9), QColor(0xFF, 0xFF, 0xFF), QColor(0xE1, 0xE4, 0xEA),
                              QColor(0x1A, 0x1D, 0x23), QColor(0x5C, 0x64, 0x70), QColor(0x2F, 0x5F, 0xDB),
                              QColor(0xFF, 0xFF, 0xFF), QColor(0x14, 0x73, 0x42), QColor(0x8C, 0x58, 0x00),
                              QColor(0xBC, 0x2C, 0x26)};
constexpr Tokens kDarkTokens{QColor(0x14, 0x16, 0x1A), QColor(0x1D, 0x20, 0x26), QColor(0x2E, 0x33, 0x3C),
                             QColor(0xE8, 0xEA, 0xEE), QColor(0x9A, 0xA3, 0xB0), QColor(0x7F, 0xA4, 0xFF),
                             QColor(0x14, 0x16, 0x1A), QColor(0x5B, 0xCB, 0x8F), QColor(0xF0, 0xB4, 0x45),
                             QColor(0xFF, 0x8A, 0x80)};

/// Below this the small size could not be read.
constexpr double kSmallestBodyPoints = 10;

Scheme applied_scheme = Scheme::light;
QString applied_sheet;

class ThemeFollower : public QObject {
 public:
  static inline std::set<ThemeFollower*> all;

  explicit ThemeFollower(QWidget* root) : QObject(root) {
    all.insert(this);
    root->installEventFilter(this);
  }
  ~ThemeFollower() override { all.erase(this); }

  QWidget* root() const { return static_cast<QWidget*>(parent()); }
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Show) catch_up_with_theme(root());
    return false;
  }
};

QColor blend(const QColor& ground, const QColor& ink, float share) {
  return QColor::fromRgbF(ground.redF() + (ink.redF() - ground.redF()) * share,
                          ground.greenF() + (ink.greenF() - ground.greenF()) * share,
                          ground.blueF() + (ink.blueF() - ground.blueF()) * share);
}

QPalette palette_of(const Tokens& colours) {
  QPalette palette(colours.text, colours.card, colours.card, colours.line, colours.line, colours.text, colours.text,
                   colours.card, colours.page);
  palette.setColor(QPalette::AlternateBase, colours.page);
  palette.setColor(QPalette::Highlight, colours.accent);
  palette.setColor(QPalette::HighlightedText, colours.on_accent);
  palette.setColor(QPalette::PlaceholderText, colours.quiet);
  for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
    palette.setColor(QPalette::Disabled, role, colours.quiet);
  }
  return palette;
}

QString style_sheet_of(const Tokens& colours) {
  QFile file(":/themes/widgets.qss");
  file.open(QIODevice::ReadOnly);
  QString sheet = QString::fromUtf8(file.readAll());
  const auto define = [&sheet](const QString& name, const QColor& colour) {
    sheet.replace('$' + name + '$', colour.name());
  };
  define("page", colours.page);
  define("card", colours.card);
  define("line", colours.line);
  define("strong-line", blend(colours.line, colours.quiet, 0.3F));
  define("on-accent", colours.on_accent);
  define("accent-hover", blend(colours.accent, colours.text, 0.18F));
  for (const auto& [name, tone] : {std::pair{"text", Tone::plain},
                                   {"quiet", Tone::quiet},
                                   {"accent", Tone::accent},
                                   {"good", Tone::good},
                                   {"warning", Tone::warning},
                                   {"bad", Tone::bad}}) {
    define(name, colours.of(tone));
    define(QString(name) + "-wash", colours.wash(tone));
  }
  return sheet;
}

}  // namespace

QColor Tokens::of(Tone tone) const {
  return std::array{text, quiet, accent, good, warning, bad}[static_cast<size_t>(tone)];
}

QColor Tokens::wash(Tone tone) const { return blend(card, of(tone), 0.1F); }

void apply_theme(Scheme scheme) {
  [[maybe_unused]] static const bool prepared = [] {
    link_resources();
    QApplication::setStyle(make_style());
    QFont body = QApplication::font();
    body.setPointSizeF(std::max(body.pointSizeF(), kSmallestBodyPoints));
    QApplication::setFont(body);
    return true;
  }();
  applied_scheme = scheme;
  QApplication::setPalette(palette_of(tokens()));
  applied_sheet = style_sheet_of(tokens());
  for (const ThemeFollower* follower : ThemeFollower::all) {
    if (follower->root()->isVisible()) catch_up_with_theme(follower->root());
  }
}

void follow_theme(QWidget* root) { new ThemeFollower(root); }

void catch_up_with_theme(QWidget* root) {
  if (root->styleSheet() != applied_sheet) root->setStyleSheet(applied_sheet);
}

Scheme current_scheme() { return applied_scheme; }

Scheme system_scheme() {
  return QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F ? Scheme::dark : Scheme::light;
}

const Tokens& tokens() { return applied_scheme == Scheme::dark ? kDarkTokens : kLightTokens; }

QFont font_of(TextSize size, bool strong) {
  constexpr std::array kScales{0.85, 1.0, 1.25, 1.8};
  QFont font = QApplication::font();
  font.setPointSizeF(font.pointSizeF() * kScales[static_cast<size_t>(size)]);
  font.setWeight(strong ? QFont::DemiBold : QFont::Normal);
  return font;
}

QFont monospace_font() {
  QFont font = font_of(TextSize::small);
  font.setFamilies({"monospace", "DejaVu Sans Mono"});
  font.setStyleHint(QFont::Monospace);
  return font;
}

QColor run_colour(int64_t run_number) {
  // Runs count from 1. The colours that could be taken for a status come last.
  constexpr std::array<QRgb, kRunColours> kOkabeIto{0xD55E00, 0x0072B2, 0xCC79A7, 0x56B4E9, 0x009E73, 0xE69F00};
  return kOkabeIto[static_cast<size_t>(run_number) % kOkabeIto.size()];
}

}  // namespace ty::ui
