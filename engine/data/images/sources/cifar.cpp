#include <fcntl.h>

#include <algorithm>
#include <array>

#include "engine/data/images/sources/formats.h"
#include "engine/data/text/byte_stream.h"

namespace ty::data {
namespace {

constexpr SampleShape kShape{3, 32, 32};
constexpr size_t kPixelBytes = 3072;
constexpr size_t kMostNameBytes = size_t{1} << 20;

bool is_test_file(const fs::path& file) { return lower_case(file.filename().string()).starts_with("test"); }

/// Returns how many label bytes start a record: 1 in CIFAR-10, 2 (coarse and fine) in CIFAR-100, or 0 if the file is
/// neither.
size_t label_bytes_of(const fs::path& file) {
  std::error_code failure;
  const uintmax_t size = fs::file_size(file, failure);
  if (failure || size == 0) return 0;
  const bool named_as_ten = lower_case(file.filename().string()).find("_batch") != std::string::npos;
  if (size % (kPixelBytes + 2) == 0 && !named_as_ten) return 2;
  return size % (kPixelBytes + 1) == 0 ? 1 : 0;
}

SplitReader reader_of(const std::vector<fs::path>& files) {
  return [=](const RowSink& sink) {
    std::array<std::byte, kPixelBytes> pixels;
    // A record is read from its last label on.
    std::array<char, 1 + kPixelBytes> record;
    SourceRow row{.shape = kShape, .data = pixels};
    for (size_t index = 0; index < files.size(); ++index) {
      row.where.file = files[index];
      const size_t size = readable_file_size(files[index]);
      const Descriptor opened(files[index], O_RDONLY | O_NONBLOCK);
      const size_t label_bytes = label_bytes_of(files[index]);
      const auto damaged = [&] {
        return InputError(row.where,
                          TY_TEXT("This is not a whole CIFAR-10 or CIFAR-100 file. Copy or download it again."));
      };
      if (label_bytes == 0) throw damaged();
      for (size_t at = label_bytes; at + kPixelBytes <= size; at += label_bytes + kPixelBytes) {
        if (read_at(opened, files[index], at - 1, record) < record.size()) throw damaged();
        row.numbers.assign(1, static_cast<uint8_t>(record[0]));
        if (row.numbers[0] >= (label_bytes == 1 ? 10 : 100)) throw damaged();
        channels_last(reinterpret_cast<const std::byte*>(&record[1]), kShape, pixels.data());
        row.fraction = (index + static_cast<double>(at) / size) / files.size();
        if (!sink(row)) return;
      }
    }
  };
}

std::vector<std::string> class_names(const fs::path& file) {
  std::vector<std::string> names;
  if (std::error_code failure; !fs::is_regular_file(file, failure)) return names;
  const std::string text = read_file(file, kMostNameBytes);
  for (std::string_view rest = trimmed(text); !rest.empty(); rest = trimmed(rest.substr(names.back().size())))
    names.emplace_back(rest.substr(0, rest.find_first_of("\r\n")));
  return names;
}

}  // namespace

bool has_cifar_name(const fs::path& file) {
  const std::string name = lower_case(file.filename().string());
  if (name == "train.bin" || name == "test.bin") return label_bytes_of(file) != 0;
  return name == "test_batch.bin" || (name.starts_with("data_batch") && name.ends_with(".bin"));
}

SampleSource open_cifar(const fs::path& path) {
  std::vector<fs::path> train = {path};
  std::vector<fs::path> test;
  if (fs::is_directory(path)) {
    train.clear();
    for (const fs::path& file : list_folder(path).others) {
      const std::string name = lower_case(file.filename().string());
      if (has_cifar_name(file) || name == "train.bin" || name == "test.bin")
        (is_test_file(file) ? test : train).push_back(file);
    }
    if (train.empty()) train.swap(test);
  }
  const bool hundred = label_bytes_of(train[0]) == 2;
  std::vector<fs::path> files = train;
  files.insert(files.end(), test.begin(), test.end());
  return {.format = "cifar",
          .train = reader_of(train),
          .validation = test.empty() ? SplitReader() : reader_of(test),
          .output_names = class_names(train[0].parent_path() / (hundred ? "fine_label_names.txt" : "batches.meta.txt")),
          .files = files};
}

}  // namespace ty::data
