#include "engine/core/error.h"

namespace ty {

std::string Location::str() const {
  return line > 0 ? file.string() + ", line " + std::to_string(line) : file.string();
}

Error::Error(Location where, Text text) : where_(std::move(where)), text_(std::move(text)) {
  english_ = where_.file.empty() ? text_.str() : where_.str() + ": " + text_.str();
}

}  // namespace ty
