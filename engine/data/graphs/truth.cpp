#include "engine/data/graphs/truth.h"

#include <algorithm>

#include "engine/data/graphs/column_words.h"
#include "engine/data/text/numbers.h"

namespace ty::data {

std::optional<bool> read_truth(std::string_view text) {
  if (text == "1" || text == "0") return text == "1";
  if (const std::optional<double> number = plain_number(text))
    return *number == 1 || *number == 0 || *number == -1 ? std::optional(*number == 1) : std::nullopt;
  const std::string word = lower_case(text);
  return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

bool names_truth(std::string_view heading) {
  return is_one_of(simplified(heading),
                   " label labels edgelabel y truth istrue edge isedge link islink linked exists ispositive ");
}

bool holds_truth(const Source& source, const Dialect& dialect, size_t column) {
  for (RowReader rows(source, dialect.separator, dialect.begin); rows.next();) {
    const bool marked = column < rows.fields().size() && read_truth(rows.fields()[column]).has_value();
    if (!marked && !std::ranges::equal(rows.fields(), dialect.header)) return false;
  }
  return true;
}

}  // namespace ty::data
