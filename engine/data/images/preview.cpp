#include <algorithm>
#include <cmath>
#include <map>

#include "engine/core/parallel.h"
#include "engine/data/images/kind.h"
#include "engine/data/images/labels.h"
#include "engine/data/images/pictures/picture.h"

namespace ty::data {
namespace {

constexpr size_t kMostPictures = 48;
constexpr int kThumbnailSide = 96;
constexpr size_t kPreviewRows = 50;
constexpr size_t kMostRowsRead = 2000;
constexpr size_t kMostBytesRead = size_t{32} << 20;

struct Candidate {
  /// This counts the pictures of its class that came before it.
  size_t rank = 0;
  std::string caption;
  Encoding encoding = Encoding::bytes;
  SampleShape shape;
  std::string data;
};

std::string label_text(const SourceRow& row, const std::vector<std::string>& output_names) {
  constexpr size_t kMostNumbers = 10;
  if (row.tags) return joined(*row.tags);
  if (!row.class_name.empty()) return row.class_name;
  const std::vector<double>& numbers = row.numbers;
  if (numbers.size() == 1 && numbers[0] >= 0 && numbers[0] < static_cast<double>(output_names.size()))
    return output_names[static_cast<size_t>(numbers[0])];
  std::vector<std::string> parts;
  for (size_t at = 0; at < std::min(numbers.size(), kMostNumbers); ++at)
    parts.push_back(Text(Pattern{"{0}"}, numbers[at]).str());
  return joined(parts, " ") + (numbers.size() > kMostNumbers ? " …" : "");
}

/// Floats are spread from black to white.
std::vector<uint8_t> shades_of(const Candidate& candidate) {
  if (candidate.encoding == Encoding::bytes) return {candidate.data.begin(), candidate.data.end()};
  std::vector<float> values(candidate.shape.size());
  std::ranges::copy(candidate.data, reinterpret_cast<char*>(values.data()));
  std::ranges::replace_if(values, [](float value) { return !std::isfinite(value); }, 0.0F);
  const auto [low, high] = std::ranges::minmax(values);
  const double scale = high > low ? 255 / (double{high} - low) : 0;
  std::vector<uint8_t> shades(values.size());
  for (size_t at = 0; at < values.size(); ++at) shades[at] = static_cast<uint8_t>((double{values[at]} - low) * scale);
  return shades;
}

/// Settles the tones by these pictures alone, as the import does by all of them.
Tones tones_of(const std::vector<Candidate>& candidates) {
  std::vector<ToneSurvey> surveys(candidates.size());
  parallel_for(std::ssize(candidates), 1, [&](int64_t index, int64_t) {
    const Candidate& candidate = candidates[index];
    try {
      if (candidate.encoding == Encoding::picture_file)
        survey_picture(read_picture_file(candidate.data), surveys[index]);
      if (candidate.encoding == Encoding::picture) survey_picture(bytes_of(candidate.data), surveys[index]);
    } catch (const InputError&) {
      // Its thumbnail reports the fault.
      return;
    }
  });
  ToneSurvey all;
  for (const ToneSurvey& survey : surveys) all.add(survey);
  return all.tones();
}

Picture picture_of(const Candidate& candidate, const Tones& tones, bool blue_first) {
  constexpr SampleShape kEnough{3, kThumbnailSide, kThumbnailSide};
  if (candidate.encoding == Encoding::picture_file)
    return decode_picture(read_picture_file(candidate.data), kEnough, tones);
  if (candidate.encoding == Encoding::picture) return decode_picture(bytes_of(candidate.data), kEnough, tones);
  Picture picture{.shape = candidate.shape, .pixels = shades_of(candidate)};
  for (size_t at = 0; blue_first && picture.shape.channels == 3 && at < picture.pixels.size(); at += 3)
    std::swap(picture.pixels[at], picture.pixels[at + 2]);
  return picture;
}

Thumbnail thumbnail_of(const Picture& picture, const std::string& caption) {
  const auto [channels, height, width] = picture.shape;
  const double scale = std::min(1.0, static_cast<double>(kThumbnailSide) / std::max(height, width));
  const auto scaled = [=](int side) { return std::max(1, static_cast<int>(std::lround(side * scale))); };
  const SampleShape shape{channels, scaled(height), scaled(width)};
  Thumbnail thumbnail{caption, shape.width, shape.height, channels, std::vector<uint8_t>(shape.size())};
  resize(picture, shape, Fit::stretch, std::as_writable_bytes(std::span(thumbnail.pixels)));
  return thumbnail;
}

/// Throws InputError if none can be read.
std::vector<Thumbnail> thumbnails_of(std::vector<Candidate> candidates, bool blue_first) {
  std::ranges::stable_sort(candidates, {}, &Candidate::rank);
  candidates.resize(std::min(candidates.size(), kMostPictures));
  std::ranges::stable_sort(candidates, {}, &Candidate::caption);
  const Tones tones = tones_of(candidates);
  std::vector<Thumbnail> thumbnails(candidates.size());
  std::vector<Text> problems(candidates.size());
  parallel_for(std::ssize(candidates), 1, [&](int64_t index, int64_t) {
    try {
      thumbnails[index] = thumbnail_of(picture_of(candidates[index], tones, blue_first), candidates[index].caption);
    } catch (const InputError& failure) {
      problems[index] = failure.text();
    }
  });
  std::erase_if(thumbnails, [](const Thumbnail& thumbnail) { return thumbnail.pixels.empty(); });
  if (thumbnails.empty() && !candidates.empty()) {
    const bool is_file = candidates[0].encoding == Encoding::picture_file;
    throw InputError({is_file ? candidates[0].data : ""}, problems[0]);
  }
  return thumbnails;
}

void fill_preview(const fs::path& path, const SourceOptions& options, Preview& preview) {
  const SampleSource source = open_samples(path, options);
  Labels labels(options);
  std::vector<Candidate> candidates;
  std::map<std::string, size_t> seen;
  size_t rows = 0;
  size_t bytes = 0;
  read_split(source.train, [&](const SourceRow& row) {
    const std::string label = label_text(row, source.output_names);
    if (source.format != "list" && preview.rows.size() < kPreviewRows) preview.rows.push_back({row.name, label});
    labels.add(row);
    const bool can_show =
        row.is_picture() || (can_convert(row.shape.channels, 1) && row.shape.height > 1 && row.shape.width > 1);
    if (const size_t rank = seen[label]++; can_show && rank < kMostPictures)
      candidates.push_back({rank, label.empty() ? row.name : label, row.encoding, row.shape, std::string(row.text())});
    bytes += row.data.size();
    return ++rows < kMostRowsRead && bytes < kMostBytesRead;
  });
  if (rows == 0) throw InputError({path}, TY_TEXT("There are no readable samples here. Choose other data."));
  preview.pictures = thumbnails_of(std::move(candidates), source.blue_first);
  // The labels are checked only if all rows were read, since a fraction further on would make them numbers to predict.
  if (rows < kMostRowsRead && bytes < kMostBytesRead) labels.finish(source);
}

}  // namespace

Preview preview_images(const fs::path& source, const Settings& options) {
  Preview preview{.kind = "images",
                  .detected = options,
                  .column_names = {"1", "2"},
                  .column_roles = {TY_TEXT("Sample"), TY_TEXT("Label")}};
  SourceOptions given = source_options(options);
  given.preview_only = true;
  given.preview = &preview;
  try {
    fill_preview(source, given, preview);
  } catch (const InputError& problem) {
    preview.set_problem(problem);
  }
  return preview;
}

}  // namespace ty::data
