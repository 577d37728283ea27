#pragma once

// How the engine's words and numbers reach the screen.

#include <QString>
#include <QStringList>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <ranges>
#include <string>
#include <vector>

#include "engine/core/text.h"

namespace ty::api {
class Failure;
class Text;
}  // namespace ty::api

namespace ty::ui {

inline QString to_qt(const std::string& text) { return QString::fromStdString(text); }
inline QString to_qt(std::string_view text) { return QString::fromUtf8(QByteArrayView(text)); }
inline QString to_qt(const std::filesystem::path& path) { return to_qt(path.string()); }
inline std::filesystem::path to_path(const QString& path) { return path.toStdString(); }

/// The only way that the engine's sentences and the schema's labels are shown: by their pattern, in the context
/// "engine".
QString translated(const Text& text);
QString translated(const api::Text& text);
/// Puts each on a line of its own.
QString translated(const std::ranges::range auto& texts) {
  QStringList lines;
  for (const auto& text : texts) lines << translated(text);
  return lines.join('\n');
}
/// An enum's value, such as "edge_list", in words.
QString choice_text(const std::string& choice);
/// The place, the cause and the remedy, as far as the failure has them.
QString describe(const std::exception& failure);
QString describe(const api::Failure& failure);
/// A tooltip that shows `text` as it is, even if it looks like markup.
QString plain_tooltip(const QString& text);
/// Escapes ampersands, which a button or a menu would take for a mnemonic.
QString plain_caption(QString text);
/// Makes a file's stem of any name. The file is not hidden, and cannot lead to another folder.
QString file_stem_for(const QString& name);

QString bytes_text(int64_t bytes);
QString seconds_text(double seconds);
/// "19.8G"
QString count_text(double count);
/// Gives every digit, with thousands separators.
QString integer_text(int64_t value);
/// Gives four significant digits, or all those before the point.
QString number_text(double value);
QString percent_text(double fraction);
/// With one decimal: "12.5%".
QString share_text(double fraction);
/// "64 × 28 × 28"
QString shape_text(const std::vector<int64_t>& shape);
QString time_text(int64_t unix_ms);
/// Stands for a value that is not known.
QString no_value();
/// Where the locale has a decimal comma, "0,5" becomes "0.5", also in a list or a range. "1,2,3" stays a list.
QString with_decimal_points(QString typed);
/// Joins the facts on one line, with dots between them. Empty ones are left out.
QString dotted(QStringList facts);

}  // namespace ty::ui
