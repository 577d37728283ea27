#include <algorithm>
#include <array>
#include <charconv>

#include "engine/core/parallel.h"
#include "engine/export/writers.h"

namespace ty::writers {

void append_number(std::string& text, float value) {
  std::array<char, 32> digits;
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  text.append(digits.data(), end - digits.data());
}

void write_rows(const Job& job, const std::function<void(std::string_view)>& append, const SpellRow& spell) {
  constexpr int64_t kValuesInBlock = 1 << 17;
  const int64_t block_rows = kValuesInBlock / (job.embedding.dim + 1) + 1;
  std::vector<std::string> blocks(core_count());
  const int64_t round_rows = block_rows * std::ssize(blocks);
  job.for_each_part([&](int64_t first_row, std::span<const float> values) {
    const int64_t dim = job.embedding.dim, rows = std::ssize(values) / dim;
    for (int64_t first = 0; first < rows; first += round_rows) {
      job.report(static_cast<double>(first_row + first) / job.rows());
      parallel_for(std::min(round_rows, rows - first), block_rows, [&](int64_t begin, int64_t end) {
        // The text is built in a local string, because neighbouring strings in `blocks` share cache lines.
        std::string text = std::move(blocks[begin / block_rows]);
        for (int64_t row = first + begin; row < first + end; ++row)
          spell(first_row + row, values.subspan(row * dim, dim), text);
        blocks[begin / block_rows] = std::move(text);
      });
      for (std::string& block : blocks) {
        append(block);
        block.clear();
      }
    }
  });
}

}  // namespace ty::writers
