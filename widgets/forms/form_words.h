#pragma once

// The engine names a setting by its key, as the command line does. A form shows its label.

#include <QString>

#include "engine/service/messages.h"

namespace ty::ui {

struct FormWords {
  QString message;
  /// Of the first setting that the message is about. It is empty if there is none.
  std::string key;
};

/// Translates the sentence, with the schema's labels in the place of the keys that it names.
FormWords in_form_words(const Text& text, const api::Schema& schema);
/// Puts each on a line of its own.
QString in_form_words(const Repeated<api::Text>& texts, const api::Schema& schema);
/// Returns the failure with such a sentence.
api::Failure in_form_words(api::Failure failure, const api::Schema& schema);

}  // namespace ty::ui
