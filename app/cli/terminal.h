#pragma once

// Text for a person at a terminal. Control characters in it are spelled out, so that none is obeyed.

#include <string>
#include <string_view>
#include <vector>

namespace ty::cli {

using Table = std::vector<std::vector<std::string>>;

/// Aligned columns, a line a row. Line breaks and tabs in a cell become blanks.
std::string format_table(Table rows);

/// Prints whole lines on stderr, in place of the progress bar. Any thread may call it.
void print_lines(std::string_view lines);

/// Draws over the last bar, if stderr is a terminal. Any thread may call it.
void draw_bar(double fraction, std::string_view caption);
void clear_bar();

/// No bar is shown while one of these lives.
class BarPause {
 public:
  BarPause();
  ~BarPause();
  BarPause(const BarPause&) = delete;
  BarPause& operator=(const BarPause&) = delete;
};

}  // namespace ty::cli
