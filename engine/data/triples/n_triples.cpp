// Reads RDF's N-Triples, and N-Quads without their graphs. An IRI is named without its brackets.

#include <utf8.h>

#include <charconv>

#include "engine/data/triples/rows.h"

namespace ty::data {
namespace {

/// Takes an IRI or a blank node off the front. Returns an empty text if there is neither.
std::string_view take_term(std::string_view& rest) {
  std::string_view term;
  if (const size_t close = rest.find('>'); rest.starts_with('<') && close != std::string_view::npos) {
    term = rest.substr(1, close - 1);
    rest.remove_prefix(close + 1);
  } else if (rest.starts_with("_:")) {
    term = rest.substr(0, rest.find_first_of(" \t<"));
    if (term.ends_with('.')) term.remove_suffix(1);
    rest.remove_prefix(term.size());
  }
  rest = trimmed(rest);
  return term;
}

/// Takes \u and four digits, or \U and eight, off the front. Returns 0 if they are not there.
uint32_t take_escape(std::string_view& rest) {
  const size_t size = rest.starts_with("\\u") ? 6 : rest.starts_with("\\U") ? 10 : 0;
  uint32_t code = 0;
  if (size == 0 || rest.size() < size ||
      std::from_chars(rest.data() + 2, rest.data() + size, code, 16).ptr != rest.data() + size)
    return 0;
  rest.remove_prefix(size);
  return code;
}

/// Replaces the escapes by their letters. The result may point into `room`.
std::string_view unescaped(std::string_view term, std::string& room, const Source& source, size_t offset) {
  if (term.find('\\') == std::string_view::npos) return term;
  room.clear();
  for (std::string_view rest = term; !rest.empty();) {
    if (!rest.starts_with("\\u") && !rest.starts_with("\\U")) {
      room += rest[0];
      rest.remove_prefix(1);
      continue;
    }
    uint32_t code = take_escape(rest);
    // Programs in Java write a letter past U+FFFF as two surrogates.
    if (code >> 10 == 0xD800 >> 10) {
      const uint32_t low = take_escape(rest);
      code = low >> 10 == 0xDC00 >> 10 ? 0x10000 + ((code & 0x3FF) << 10) + (low & 0x3FF) : 0;
    }
    if (code < ' ' || code > 0x10FFFF || code >> 11 == 0xD800 >> 11) {
      throw InputError(source.at(offset), TY_TEXT("\"{0}\" has an escape that stands for no letter. Fix it."),
                       excerpt(term));
    }
    utf8::unchecked::append(code, std::back_inserter(room));
  }
  return room;
}

/// Calls `visit(line, offset)` for each line that is neither empty nor a comment, until it returns false.
void each_statement(const Source& source, const auto& visit) {
  for (size_t at = 0, end = 0; at < source.text.size(); at = end + 1) {
    end = std::min(source.text.find_first_of("\r\n", at), source.text.size());
    const std::string_view line = trimmed(source.text.substr(at, end - at));
    if (!line.empty() && !line.starts_with('#') && !visit(line, at)) return;
  }
}

}  // namespace

bool is_n_triples(const Source& source) {
  fs::path name = lower_case(source.file.filename().string());
  if (name.extension() == ".gz") name = name.stem();
  bool found = name.extension() == ".nt" || name.extension() == ".nq";
  each_statement(source, [&](std::string_view line, size_t) {
    found = found || (line.ends_with('.') && !take_term(line).empty() && !take_term(line).empty());
    return false;
  });
  return found;
}

int64_t read_n_triples(const Source& source, const TakeTriple& take) {
  int64_t literals = 0;
  std::array<std::string, 3> room;
  each_statement(source, [&](std::string_view line, size_t offset) {
    std::string_view rest = line;
    TripleNames names = {take_term(rest), take_term(rest), take_term(rest)};
    if (!names[1].empty() && names[2].empty() && rest.starts_with('"')) return ++literals > 0;
    take_term(rest);
    if (names[2].empty() || !rest.starts_with('.') || !(rest == "." || trimmed(rest.substr(1)).starts_with('#'))) {
      throw InputError(
          source.at(offset),
          TY_TEXT(
              "\"{0}\" is not a statement of N-Triples, which reads <subject> <predicate> <object> and a full stop. Convert Turtle to N-Triples first."),
          excerpt(line));
    }
    for (size_t role = 0; role < 3; ++role) names.at(role) = unescaped(names.at(role), room.at(role), source, offset);
    take(names, source, offset);
    return true;
  });
  return literals;
}

}  // namespace ty::data
