#include "app/cli/terminal.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <mutex>
#include <utility>

#include "engine/core/text.h"

namespace ty::cli {
namespace {

constexpr int kBarCells = 20;
constexpr std::string_view kClearLine = "\r\033[K";

std::atomic<int> bar_pauses = 0;

void write_over_bar(std::string_view text, bool is_bar) {
  static std::mutex mutex;
  static bool bar_shown = false;
  const std::scoped_lock lock(mutex);
  const std::string whole = fmt::format("{}{}", std::exchange(bar_shown, is_bar) ? kClearLine : "", printable(text));
  std::fwrite(whole.data(), 1, whole.size(), stderr);
}

size_t letter_count(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

std::string format_table(Table rows) {
  for (auto& row : rows) {
    for (std::string& cell : row) {
      std::ranges::replace_if(cell, [](char byte) { return byte == '\n' || byte == '\r' || byte == '\t'; }, ' ');
      cell = printable(cell);
    }
  }
  std::vector<size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], letter_count(row[column]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line;
    for (size_t column = 0; column < row.size(); ++column) {
      line.append(row[column]).append(widths[column] - letter_count(row[column]) + 2, ' ');
    }
    text.append(line, 0, line.find_last_not_of(' ') + 1).push_back('\n');
  }
  return text;
}

void print_lines(std::string_view lines) { write_over_bar(lines, false); }

void draw_bar(double fraction, std::string_view caption) {
  winsize window = {};
  if (bar_pauses > 0 || ::ioctl(STDERR_FILENO, TIOCGWINSZ, &window) != 0) return;
  fraction = std::clamp(fraction, 0.0, 1.0);
  const std::string filled(static_cast<size_t>(fraction * kBarCells), '#');
  const std::string line = fmt::format("[{:<{}}] {:3.0f}%  {}", filled, kBarCells, fraction * 100, caption);
  // A line that wraps could not be drawn over.
  write_over_bar(line.substr(0, window.ws_col > 0 ? window.ws_col - 1 : 79), true);
}

void clear_bar() { write_over_bar("", false); }

BarPause::BarPause() {
  ++bar_pauses;
  clear_bar();
}

BarPause::~BarPause() { --bar_pauses; }

}  // namespace ty::cli
