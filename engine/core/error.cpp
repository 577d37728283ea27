#include "engine/core/error.h"

namespace ty {

std::string Location::str() const {
  if (file.empty() && line > 0) return "Line " + std::to_string(line);
  return line > 0 ? file.string() + ", line " + std::to_string(line) : file.string();
}

Error::Error(Location where, Text text) : where_(std::move(where)), text_(std::move(text)) {
  english_ = where_.str().empty() ? text_.str() : where_.str() + ": " + text_.str();
}

}  // namespace ty
