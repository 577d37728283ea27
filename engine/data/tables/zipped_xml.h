#pragma once

#include <functional>
#include <string_view>

#include "engine/core/files.h"

namespace ty::data {

/// An element as it opens. Names come without their name spaces.
struct XmlElement {
  std::string_view name;
  const char** attributes = nullptr;

  /// Returns an empty text for an attribute that it lacks.
  std::string_view operator[](std::string_view attribute) const;
};

struct XmlHandlers {
  std::function<void(const XmlElement&)> open;
  /// It gets the text since the last element opened, and returns false to stop.
  std::function<bool(std::string_view name, const std::string& text)> close;
};

[[noreturn]] void throw_damaged_workbook(const fs::path& file);

bool zip_has(const fs::path& file, std::string_view member);

/// Streams a member of a ZIP file through the handlers, if it is there. Throws InputError, OutOfMemory or what they do.
void read_zipped_xml(const fs::path& file, std::string_view member, const XmlHandlers& handlers);

}  // namespace ty::data
