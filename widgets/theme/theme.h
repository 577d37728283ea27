#pragma once

#include <QColor>
#include <QFont>
#include <cstdint>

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
constexpr int kCorner = 8;

/// Styles the whole application. It may be called again while windows are open.
void apply_theme(Scheme scheme);
Scheme current_scheme();
/// The desktop's, as far as its palette shows it. Ask before apply_theme().
Scheme system_scheme();
const Tokens& tokens();

QFont font_of(TextSize size, bool strong = false);
QFont monospace_font();
/// One of the Okabe-Ito colours, the same for a run on every page.
QColor run_colour(int64_t run_number);

}  // namespace ty::ui
