#pragma once

// Declares the readers that source.cpp picks among. Each throws InputError.

#include "engine/data/images/file_names.h"
#include "engine/data/images/sources/source.h"

namespace ty::data {

/// The most values in one sample that is not a picture's file.
constexpr int64_t kMostSampleValues = int64_t{1} << 28;

/// Turns planes of channels into pixels.
template <class Value>
void channels_last(const Value* planes, const SampleShape& shape, Value* pixels) {
  const int64_t area = int64_t{shape.height} * shape.width;
  for (int64_t channel = 0; channel < shape.channels; ++channel) {
    for (int64_t pixel = 0; pixel < area; ++pixel)
      pixels[pixel * shape.channels + channel] = planes[channel * area + pixel];
  }
}

SampleSource open_picture(const fs::path& file);
/// Whether the folder holds pictures. It looks into only a few of its subfolders.
bool holds_pictures(const fs::path& folder);
SampleSource open_picture_folder(const fs::path& folder, const SourceOptions& options);

bool is_picture_list(const fs::path& file, const ReadOptions& options);
SampleSource open_picture_list(const fs::path& file, const SourceOptions& options);
/// Returns the pictures as the tables in or beside their folder label them, or `by_folders` if there are none.
SampleSource with_label_tables(const fs::path& folder, SampleSource by_folders, const SourceOptions& options);

/// Returns the options that read a second source as the first was read.
SourceOptions options_for_validation(const SampleSource& first, SourceOptions options);
/// Makes `second` the validation split, or its own validation split if it has one.
void add_validation(SampleSource& source, const SampleSource& second);

/// Opens a NumPy or an IDX file.
SampleSource open_array_file(const fs::path& file, const SourceOptions& options);
SampleSource open_array_folder(const fs::path& folder, const SourceOptions& options);
SampleSource open_npz(const fs::path& file, const SourceOptions& options);

bool has_cifar_name(const fs::path& file);
/// Opens one CIFAR file, or the folder of them.
SampleSource open_cifar(const fs::path& path);

/// Whether a folder is an LMDB or a LevelDB.
bool is_store(const fs::path& folder);
/// Opens the folder of an LMDB or a LevelDB, or an LMDB's data file.
SampleSource open_store(const fs::path& path);

}  // namespace ty::data
