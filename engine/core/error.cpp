#include "engine/core/error.h"

namespace ty {

Text Location::text() const {
  if (line <= 0) return Text::verbatim(file.string());
  return file.empty() ? Text(TY_TEXT("Line {0}"), line) : Text(TY_TEXT("{0}, line {1}"), file, line);
}

Error::Error(Location where, Text text) : where_(std::move(where)), text_(std::move(text)) {
  english_ = where_.str().empty() ? text_.str() : where_.str() + ": " + text_.str();
}

Text failure_text(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const Error& error) {
    return error.where().file.empty() ? error.text() : Text::of(error);
  } catch (const std::bad_alloc&) {
    return TY_TEXT("The computer ran out of memory. Choose a smaller model, or close other programs.");
  } catch (const std::exception& other) {
    return Text::verbatim(other.what());
  }
}

}  // namespace ty
