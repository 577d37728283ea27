#pragma once

#include <QColor>
#include <QFont>
#include <cstdint>

class QWidget;

namespace ty::ui {

enum class Scheme { light, dark };

/// What a colour says. The last three mean status only, and come with a word.
enum class Tone { plain, quiet, accent, good, warning, bad };

enum class TextSize { small, body, heading, large };

struct Tokens {
  QColor page, card, line, text, quiet, accent, on_accent, good, warning, bad;

  QColor of(Tone tone) const;
  /// A pale ground for text of that tone.
  QColor wash(Tone tone) const;
};

constexpr int kControlHeight = 32;

/// Sets the application's style and palette, and restyles those who follow it. It may be called again while windows are
/// open.
void apply_theme(Scheme scheme);
/// Gives `root` and all within it the theme's style sheet, whenever it appears or the theme changes under it. Each page
/// and each dialog is such a root: with one sheet for the application, Qt would restyle every widget at each step of
/// its way into a layout, and every hidden page at each change.
void follow_theme(QWidget* root);
/// Does that now, which spares a root that is about to appear from being laid out twice.
void catch_up_with_theme(QWidget* root);
Scheme current_scheme();
/// The desktop's, as far as its palette shows it. Ask before apply_theme().
Scheme system_scheme();
const Tokens& tokens();

QFont font_of(TextSize size, bool strong = false);
QFont monospace_font();
/// One of the Okabe-Ito colours, the same for a run on every page.
QColor run_colour(int64_t run_number);
inline constexpr int kRunColours = 6;

}  // namespace ty::ui
