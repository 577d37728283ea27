#include "engine/hub/json.h"

#include "engine/core/memory_claim.h"

namespace ty::hub {
namespace {

constexpr int kMostJsonDepth = 64;
/// Three letters can stand for a string or an array, with its own allocation.
constexpr double kMostJsonGrowth = 32;

Location place_of_byte(std::string_view text, size_t byte, const std::filesystem::path& file) {
  return {file, 1 + std::ranges::count(text.substr(0, byte), '\n')};
}

/// The parser's own callback could count the depth, but makes its time quadratic.
void check_depth(std::string_view text, const std::filesystem::path& file) {
  int64_t depth = 0;
  bool quoted = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\\') ++at;
    if (letter == '"') quoted = !quoted;
    if (quoted) continue;
    if (letter == ']' || letter == '}') --depth;
    if ((letter == '[' || letter == '{') && ++depth > kMostJsonDepth) {
      throw InputError(place_of_byte(text, at, file), TY_TEXT("This JSON is nested more than {0} deep."),
                       kMostJsonDepth);
    }
  }
}

}  // namespace

Json parse_json(std::string_view text, const std::filesystem::path& file) {
  check_depth(text, file);
  require_memory(kMostJsonGrowth * text.size());
  const Pattern damaged = TY_TEXT("This is not JSON, or it is cut short. Fetch or save the model again.");
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& failure) {
    throw InputError(place_of_byte(text, failure.byte - 1, file), damaged);
  } catch (const Json::exception&) {
    throw InputError({file}, damaged);
  }
}

void check_json(std::string_view text, const std::filesystem::path& file) {
  check_depth(text, file);
  if (!Json::accept(text)) parse_json(text, file);
}

const Json& member(const Json& object, const std::string& key) {
  static const Json null;
  const auto found = object.find(key);
  return found == object.end() ? null : *found;
}

}  // namespace ty::hub
