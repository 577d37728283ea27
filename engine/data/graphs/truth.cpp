#include "engine/data/graphs/truth.h"

#include "engine/data/headings.h"
#include "engine/data/text/cells.h"

namespace ty::data {

std::optional<bool> read_truth(std::string_view text) {
  if (text == "1" || text == "0") return text == "1";
  if (const std::optional<double> number = plain_number(text))
    return *number == 1 || *number == 0 || *number == -1 ? std::optional(*number == 1) : std::nullopt;
  const std::string word = lower_case(text);
  return is_one_of(word, "true yes false no") ? std::optional(is_one_of(word, "true yes")) : std::nullopt;
}

bool names_truth(std::string_view heading) {
  return is_one_of(simplified(heading),
                   " label labels edgelabel y truth istrue edge isedge link islink linked exists ispositive ");
}

bool holds_truth(const Source& source, const Dialect& dialect, size_t column) {
  constexpr int64_t kEnoughUnmarked = 200;
  int64_t lead = 0;
  for (RowReader rows(source, dialect.separator, dialect.begin); lead > -kEnoughUnmarked && rows.next();) {
    const std::string_view cell = column < rows.fields().size() ? rows.fields()[column] : "";
    const bool marked = read_truth(cell).has_value();
    if (!marked && is_value(cell)) return false;
    lead += marked ? 1 : -1;
  }
  return lead > 0;
}

}  // namespace ty::data
