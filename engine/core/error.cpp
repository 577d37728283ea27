#include "engine/core/error.h"

namespace ty {

std::string Location::str() const {
  if (file.empty() && line > 0) return "Line " + std::to_string(line);
  return line > 0 ? file.string() + ", line " + std::to_string(line) : file.string();
}

Error::Error(Location where, Text text) : where_(std::move(where)), text_(std::move(text)) {
  english_ = where_.str().empty() ? text_.str() : where_.str() + ": " + text_.str();
}

Text failure_text(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const Error& error) {
    return error.where().file.empty() ? error.text() : Text::verbatim(error.what());
  } catch (const std::bad_alloc&) {
    return TY_TEXT("The computer ran out of memory. Choose a smaller model, or close other programs.");
  } catch (const std::exception& other) {
    return Text::verbatim(other.what());
  }
}

}  // namespace ty
