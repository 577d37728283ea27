// Reads RDF's N-Triples, and N-Quads without their graphs. An IRI is named without its brackets.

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
  each_statement(source, [&](std::string_view line, size_t offset) {
    std::string_view rest = line;
    const TripleNames names = {take_term(rest), take_term(rest), take_term(rest)};
    if (!names[1].empty() && names[2].empty() && rest.starts_with('"')) return ++literals > 0;
    take_term(rest);
    if (names[2].empty() || !rest.starts_with('.') || !(rest == "." || trimmed(rest.substr(1)).starts_with('#'))) {
      throw InputError(
          source.at(offset),
          TY_TEXT(
              "\"{0}\" is not a statement of N-Triples, which reads <subject> <predicate> <object> and a full stop. Convert Turtle to N-Triples first."),
          excerpt(line));
    }
    take(names, source, offset);
    return true;
  });
  return literals;
}

}  // namespace ty::data
