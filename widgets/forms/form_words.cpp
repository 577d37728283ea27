#include "widgets/forms/form_words.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "widgets/common/text.h"
#include "widgets/forms/setting_values.h"

namespace ty::ui {
namespace {

QString quoted_label(const api::Setting& setting) {
  return QCoreApplication::translate("FormWords", "“%1”").arg(translated(setting.label()));
}

/// Many keys are plain words too, such as "label" and "text", so the words around one must show that it is meant as a
/// key. `follows_key` says that `before` comes straight after another.
bool stands_as_key(const QString& word, const QString& before, const QString& after, bool follows_key) {
  static const QRegularExpression cue(
      R"((\b[Ss]etting|\boptions?|\b[Ss]et|\bSet both|[Ll]eave out|[Rr]aise|[Ll]ower) $)");
  static const QRegularExpression list("^(,| or| and) $");
  return word.contains('_') || before.contains(cue) || (follows_key && before.contains(list)) ||
         (before.endsWith(", or ") && after.startsWith(" to ")) ||
         (before.endsWith(", and ") && after.startsWith(" is {"));
}

/// Calls `replace` for each key or placeholder in the sentence, with any quotes around it, and what stands before it.
QString with_words_replaced(const QString& sentence,
                            const std::function<QString(const QString& word, const QString& before,
                                                        const QString& after, bool follows)>& replace) {
  static const QRegularExpression word(R"(["„“]?(?<![\w.-])([a-z][a-z0-9_]*\b|\{\d\})["“”]?)");
  QString result;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& match : word.globalMatch(sentence)) {
    const QString before = sentence.mid(done, match.capturedStart() - done);
    const QString label = replace(match.captured(1), before, sentence.mid(match.capturedEnd()), done > 0);
    if (label.isEmpty()) continue;
    result += before + label;
    done = match.capturedEnd();
  }
  return result + sentence.mid(done);
}

}  // namespace

FormWords in_form_words(const Text& text, const api::Schema& schema) {
  FormWords words;
  std::map<QString, QString> labels;
  const QString english = to_qt(text.pattern);
  QString pattern =
      with_words_replaced(english, [&](const QString& word, const QString& before, const QString& after, bool follows) {
        const bool is_argument = word.startsWith('{');
        const size_t place = is_argument ? word[1].digitValue() : 0;
        if (is_argument && place >= text.arguments.size()) return QString();
        const api::Setting* setting = find_setting(schema, is_argument ? text.arguments[place] : word.toStdString());
        // An argument may be the name of a person's column, and is a key only where the sentence says so.
        const bool is_key = is_argument
                                ? before.endsWith("setting ") ||
                                      (before.isEmpty() && (after.startsWith(" must ") || after.startsWith(" cannot ")))
                                : stands_as_key(word, before, after, follows);
        if (setting == nullptr || !is_key) return QString();
        if (words.key.empty()) words.key = setting->key();
        return labels[word] = quoted_label(*setting);
      });
  // A translation keeps the keys as they are, and has its own words for all else.
  if (const QString translation = QCoreApplication::translate("engine", text.pattern.c_str()); translation != english) {
    pattern = with_words_replaced(translation, [&](const QString& word, const QString&, const QString&, bool) {
      return labels.contains(word) ? labels.at(word) : QString();
    });
  }
  if (words.key.empty() && english.contains("another label") && find_setting(schema, "label") != nullptr)
    words.key = "label";
  Text filled = text;
  for (size_t at = 0; at < std::min(text.sentences.size(), text.arguments.size()); ++at) {
    if (text.sentences[at].empty()) continue;
    const FormWords inner = in_form_words(text.sentences[at], schema);
    filled.arguments[at] = inner.message.toStdString();
    if (words.key.empty()) words.key = inner.key;
  }
  words.message = to_qt(filled.fill(pattern.toStdString()));
  return words;
}

QString in_form_words(const Repeated<api::Text>& texts, const api::Schema& schema) {
  QStringList lines;
  for (const api::Text& text : texts) lines << in_form_words(text_of(text), schema).message;
  return lines.join('\n');
}

api::Failure in_form_words(api::Failure failure, const api::Schema& schema) {
  *failure.mutable_text() =
      to_message(Text::verbatim(in_form_words(text_of(failure.text()), schema).message.toStdString()));
  return failure;
}

}  // namespace ty::ui
