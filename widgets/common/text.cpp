#include "widgets/common/text.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>

#include "engine/core/error.h"
#include "engine/core/units.h"
#include "engine/service/messages.h"

namespace ty::ui {

QString translated(const Text& text) {
  if (text.empty()) return {};
  Text filled = text;
  for (size_t at = 0; at < std::min(text.sentences.size(), text.arguments.size()); ++at) {
    if (!text.sentences[at].empty()) filled.arguments[at] = translated(text.sentences[at]).toStdString();
  }
  return to_qt(filled.fill(QCoreApplication::translate("engine", text.pattern.c_str()).toStdString()));
}

QString translated(const api::Text& text) { return translated(text_of(text)); }

QString choice_text(const std::string& choice) {
  // An enum cannot spell the capitals of a proper name.
  static const QStringList names =
      QString("AdaDelta,AdaGrad,AdamW,BF16,BGR,FP32,GraphML,Matrix Market,NCHW,NHWC,RGB,RMSProp,SGD").split(',');
  for (const QString& name : names) {
    if (name.toLower().replace(' ', '_') == to_qt(choice)) return name;
  }
  std::string words = choice;
  std::ranges::replace(words, '_', ' ');
  const QString text = translated(Text(Pattern{words}));
  return text.left(1).toUpper() + text.mid(1);
}

QString describe(const std::exception& failure) { return translated(Text::of(failure)); }

QString describe(const api::Failure& failure) { return translated(text_of(failure)); }

QString plain_tooltip(const QString& text) {
  return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plain_caption(QString text) { return text.replace('&', "&&"); }

QString file_stem_for(const QString& name) {
  // Even at three bytes a letter, this leaves room in a file's name for a number and an extension.
  constexpr int kMostLetters = 64;
  QString stem = name.left(kMostLetters).replace('/', '-');
  if (!stem.isEmpty() && stem.back().isHighSurrogate()) stem.chop(1);
  return stem.isEmpty() || stem.startsWith('.') ? '_' + stem : stem;
}

QString bytes_text(int64_t bytes) { return to_qt(format_bytes(bytes)); }
QString seconds_text(double seconds) { return to_qt(format_seconds(seconds)); }
QString count_text(double count) { return to_qt(format_count(count)); }

QString integer_text(int64_t value) {
  QLocale locale;
  locale.setNumberOptions(QLocale::DefaultNumberOptions);
  // Fractions are shown with a point everywhere, so a point cannot also separate the thousands.
  return locale.toString(static_cast<qlonglong>(value)).replace('.', QChar::Nbsp);
}

QString with_decimal_points(QString typed) {
  static const QRegularExpression fraction(R"((^|[\s;]|\.\.)([-+]?\d+),(\d+)(?![.,]?\d))");
  return QLocale().decimalPoint() == ',' ? typed.replace(fraction, R"(\1\2.\3)") : typed;
}

QString number_text(double value) {
  if (std::abs(value) >= 999.95 && std::abs(value) < 1e12) return integer_text(std::llround(value));
  return std::isfinite(value) ? QString::asprintf("%#.4g", value) : no_value();
}

QString percent_text(double fraction) {
  return QCoreApplication::translate("Text", "%1%").arg(static_cast<int>(fraction * 100));
}

QString share_text(double fraction) {
  return QCoreApplication::translate("Text", "%1%").arg(fraction * 100, 0, 'f', 1);
}

QString shape_text(const std::vector<int64_t>& shape) {
  QStringList sizes;
  for (const int64_t size : shape) sizes << QString::number(size);
  return sizes.isEmpty() ? QStringLiteral("1") : sizes.join(QStringLiteral(" × "));
}

QString time_text(int64_t unix_ms) {
  const QDateTime time = QDateTime::fromMSecsSinceEpoch(unix_ms);
  if (time.date() != QDate::currentDate()) return QLocale().toString(time.date(), QLocale::ShortFormat);
  // The C locale's short form has seconds.
  const QString clock = QLocale().toString(time.time(), QLocale().timeFormat(QLocale::ShortFormat).remove(":ss"));
  return QCoreApplication::translate("Text", "Today, %1").arg(clock);
}

QString no_value() { return QStringLiteral("–"); }

QString dotted(QStringList facts) {
  facts.removeAll(QString());
  return facts.join(QStringLiteral("  ·  "));
}

}  // namespace ty::ui
