#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/progress.h"
#include "engine/data/text/byte_stream.h"

namespace ty::data {

/// One file's bytes, unpacked and without a byte-order mark. Copies share them.
struct Source {
  fs::path file;
  std::string_view text;
  /// It is false if only the start of the file was read.
  bool whole = true;
  std::shared_ptr<const void> owner;
  /// For a piece from the middle of a file, this counts the lines before it.
  int64_t lines_before = 0;
  /// Whether the text begins where the file does.
  bool is_start = false;

  /// Returns the file and line of an offset. It counts the lines up to there, so it is for errors and not for every
  /// row.
  Location at(size_t offset) const;
};

/// Lists a file, or the data files of a folder or a glob sorted by name. Throws InputError if there is none.
std::vector<fs::path> list_parts(const fs::path& source);

/// Reads a file, and unpacks it if it is gzip. Past `limit_bytes`, it ends with the last whole line. Throws InputError
/// or OutOfMemory.
Source open_source(const TextFile& file, const Progress& progress = {}, size_t limit_bytes = SIZE_MAX);

/// Throws InputError at the first line that is not UTF-8 text, or for a file of a format that is not read.
void require_text(const Source& source);

/// Counts the line ends. LF, CRLF and CR each count once.
int64_t count_line_ends(std::string_view text);

/// Returns offsets from `begin` to the end of the text, about `piece_bytes` apart, each at the start of a line.
std::vector<size_t> cut_at_lines(std::string_view text, size_t begin, size_t piece_bytes);

/// Throws OutOfMemory, before anything is read, if the files together cannot fit even as they are stored.
void require_memory_for_text(const std::vector<fs::path>& files);

/// Returns the start of a value, short enough for a message and with its control characters escaped.
std::string excerpt(std::string_view value);

}  // namespace ty::data
