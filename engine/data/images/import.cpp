#include <algorithm>

#include "engine/core/finite.h"
#include "engine/core/memory.h"
#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/data/guarded_read.h"
#include "engine/data/images/duplicates.h"
#include "engine/data/images/kind.h"
#include "engine/data/images/pictures/picture.h"
#include "engine/data/images/profile.h"
#include "engine/data/images/stored_set.h"
#include "engine/data/text/source.h"

namespace ty::data {
namespace {

constexpr size_t kMostListed = 100;
constexpr size_t kBatchPictures = 512;
constexpr size_t kBatchBytes = size_t{64} << 20;
constexpr int64_t kRowsBetweenReports = 256;

/// A picture that waits to be checked along with others.
struct Waiting {
  SourceRow row;
  std::string data;
  StoredRow stored;
  ToneSurvey tones;
  std::optional<Text> problem;
  bool checked = false;

  void check() {
    try {
      std::vector<std::byte> file;
      Bytes content = bytes_of(data);
      if (row.encoding == Encoding::picture_file) {
        stored.modified = modified_time(data);
        content = file = read_picture_file(data);
      }
      stored.encoding = row.encoding;
      stored.hash = hash_of(content);
      // Only decoding shows whether the picture is damaged.
      stored.shape = survey_picture(content, tones);
    } catch (const InputError& failure) {
      problem = failure.text();
    }
    checked = true;
  }

  void check_if_room() {
    try {
      check();
    } catch (const OutOfMemory&) {
      checked = false;
    } catch (const std::bad_alloc&) {
      checked = false;
    }
  }

  fs::path file() const { return row.encoding == Encoding::picture_file ? fs::path(data) : row.where.file; }

  Text listing(const Text& cause) const {
    const std::string line = row.where.line > 0 ? " (" + row.where.str() + ")" : "";
    return {Pattern{"{0}: {1}"}, row.name + line, cause};
  }
};

class Importer {
 public:
  Importer(const fs::path& cache, const SourceOptions& options, const Progress& progress)
      : cache_(cache), writer_(cache), labels_(options), only_inputs_(options.ignores_labels()), progress_(progress) {}

  DatasetProfile run(const fs::path& path, const SampleSource& source, const fs::path& validation_path) {
    is_list_ = source.format == "list";
    const int64_t train_rows = take_split(source.train, path, TY_TEXT("Reading the samples"));
    if (source.validation) take_split(source.validation, validation_path, TY_TEXT("Reading the validation samples"));
    const Targets targets = labels_.finish(source);
    const SampleFacts facts = facts_of(writer_.rows(), train_rows, targets);
    DatasetProfile profile = profile_samples(facts, targets, unreadable_count_);
    profile.format = source.format;
    profile.unreadable = unreadable_;
    profile.warnings.insert(profile.warnings.begin(), source.warnings.begin(),
                            source.warnings.begin() + std::min(std::ssize(source.warnings), kMostWarnings));
    if (unreadable_count_ > 0) {
      profile.warnings.emplace_back(TY_TEXT("Unreadable pictures are left out: {0}, such as {1}"), unreadable_count_,
                                    unreadable_[0]);
    }
    std::ranges::copy(tones_.notices(), std::back_inserter(profile.warnings));
    profile.fingerprint = writer_.commit(facts, targets, facts.decoded ? tones_.tones() : Tones{});
    const bool are_pictures = facts.decoded || (facts.shape.height > 1 && facts.shape.width > 1);
    if (only_inputs_ || !are_pictures) return profile;
    refuse_if_alike(path);
    if (const int64_t shared = count_in_both_splits(writer_.rows(), train_rows); shared > 0) {
      profile.warnings.emplace_back(
          TY_TEXT("Validation pictures that are also among those to train on: {0}. They are left out of scores."),
          shared);
    }
    return profile;
  }

 private:
  static constexpr ptrdiff_t kMostWarnings = 10;

  /// It reads the finished cache, so that it judges the pictures as a net gets them.
  void refuse_if_alike(const fs::path& path) const {
    const std::span<const StoredRow> rows = writer_.rows();
    if (rows.size() < 2 || (rows[0].encoding < Encoding::picture && rows[0].hash != rows[1].hash)) return;
    try {
      if (!are_all_alike(*map_sample_cache(cache_), rows)) return;
      throw InputError(
          {path},
          TY_TEXT("All {0} pictures are alike, so nothing can be learned from them. Check how they were saved."),
          rows.size());
    } catch (...) {
      std::error_code failure;
      fs::remove(cache_, failure);
      throw;
    }
  }

  int64_t take_split(const SplitReader& reader, const fs::path& path, const Text& stage) {
    const size_t rows_before = writer_.rows().size();
    const size_t listed_before = unreadable_.size();
    int64_t seen = 0;
    progress_.report(stage, 0);
    read_split(reader, [&](const SourceRow& row) {
      if (++seen % kRowsBetweenReports == 0) progress_.report(stage, row.fraction);
      row.is_picture() ? take_picture(row) : take_values(row);
      return true;
    });
    check_pictures();
    if (writer_.rows().size() > rows_before) return static_cast<int64_t>(writer_.rows().size() - rows_before);
    if (unreadable_.size() == listed_before)
      throw InputError({path}, TY_TEXT("There are no readable samples here. Choose other data."));
    throw InputError(
        {path},
        is_list_
            ? TY_TEXT(
                  "No picture can be read. The first is {0} A list's paths start at the list, or at the option \"root\".")
            : TY_TEXT("No picture can be read. The first is {0}"),
        unreadable_[listed_before]);
  }

  void take_values(const SourceRow& row) {
    check_pictures();
    if (row.encoding == Encoding::floats && !all_finite(row.data.first(row.shape.size() * sizeof(float)))) {
      throw InputError(
          row.where,
          TY_TEXT("The sample \"{0}\" has a value that is infinite or not a number. Replace it, or remove the sample."),
          excerpt(row.name));
    }
    store(row, {.hash = hash_of(row.data), .shape = row.shape, .encoding = row.encoding}, row.data);
  }

  void take_picture(const SourceRow& row) {
    require_memory(static_cast<double>(row.data.size()));
    waiting_.push_back({row, std::string(row.text())});
    waiting_bytes_ += row.data.size();
    if (waiting_.size() >= kBatchPictures || waiting_bytes_ >= kBatchBytes) check_pictures();
  }

  void check_pictures() {
    if (waiting_.empty()) return;
    parallel_for(std::ssize(waiting_), 1, [&](int64_t index, int64_t) {
      progress_.throw_if_cancelled();
      waiting_[index].check_if_room();
    });
    for (Waiting& picture : waiting_) {
      progress_.throw_if_cancelled();
      // A picture that had no memory beside the others is tried again alone. It is never left out for a lack of memory,
      // which would make the dataset depend on the computer.
      if (!picture.checked) guarded_read(picture.file(), {}, [&] { picture.check(); });
      if (!picture.problem) {
        tones_.add(picture.tones);
        store(picture.row, picture.stored, bytes_of(picture.data));
      } else if (++unreadable_count_ <= static_cast<int64_t>(kMostListed)) {
        unreadable_.push_back(picture.listing(*picture.problem));
      }
    }
    waiting_.clear();
    waiting_bytes_ = 0;
  }

  void require_like_first(const SourceRow& row, const StoredRow& stored) const {
    const StoredRow& first = writer_.rows()[0];
    if (std::min(stored.encoding, Encoding::picture) != std::min(first.encoding, Encoding::picture)) {
      throw InputError(
          row.where,
          TY_TEXT(
              "The sample \"{0}\" is stored in another way than the first. Make them all bytes, all floats, or all picture files."),
          excerpt(row.name));
    }
    if (stored.encoding == Encoding::floats ? stored.shape != first.shape
                                            : !can_convert(stored.shape.channels, first.shape.channels)) {
      throw InputError(
          row.where,
          TY_TEXT(
              "The sample \"{0}\" has the shape {1}, and the first has {2} (height x width x channels). Give them one shape."),
          excerpt(row.name), shape_text(stored.shape), shape_text(first.shape));
    }
  }

  void store(const SourceRow& row, const StoredRow& stored, Bytes data) {
    if (!writer_.rows().empty()) require_like_first(row, stored);
    labels_.add(row);
    writer_.add(stored, row.name, data);
  }

  fs::path cache_;
  SampleCacheWriter writer_;
  Labels labels_;
  bool only_inputs_;
  bool is_list_ = false;
  ToneSurvey tones_;
  const Progress& progress_;
  std::vector<Waiting> waiting_;
  size_t waiting_bytes_ = 0;
  std::vector<Text> unreadable_;
  int64_t unreadable_count_ = 0;
};

}  // namespace

DatasetProfile import_images(const fs::path& source, const Settings& options, const fs::path& cache,
                             const Progress& progress) {
  const SourceOptions given = source_options(options);
  const SampleSource opened = open_samples(source, given);
  DatasetProfile profile = guarded_import(source, opened.files, cache, [&] {
    return Importer(cache, given, progress).run(source, opened, given.validation.value_or(source));
  });
  if (const std::set<fs::path>& links = *given.skipped_links; !links.empty()) {
    profile.warnings.emplace_back(
        TY_TEXT("Links to a folder above them, to another class or to another split are left out: {0}, such as {1}."),
        links.size(), *links.begin());
  }
  return profile;
}

}  // namespace ty::data
