#include "engine/data/splits.h"

#include <algorithm>
#include <utility>

#include "engine/data/dispatch.h"
#include "engine/data/headings.h"
#include "engine/data/text/source.h"

namespace ty::data {
namespace {

/// Digits part words too, but for those of MNIST's "t10k".
std::vector<std::string> words_in(std::string_view name) {
  std::vector<std::string> words(1);
  for (const char letter : lower_case(name)) {
    const bool is_letter = (letter >= 'a' && letter <= 'z') || static_cast<signed char>(letter) < 0;
    if (is_letter || (words.back() == "t" && letter == '1') || (words.back() == "t1" && letter == '0')) {
      words.back() += letter;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

constexpr std::string_view kFillers = "set data dataset split images imgs img pictures photos files dir folder seg";

SplitName split_of_word(std::string_view word) {
  for (const std::string& filler : split_at(kFillers, ' ')) {
    if (word.size() > filler.size() && word.ends_with(filler)) word.remove_suffix(filler.size());
  }
  if (is_one_of(word, "train training")) return SplitName::train;
  if (is_one_of(word, "val valid validation validate dev eval evaluation")) return SplitName::validation;
  return is_one_of(word, "test testing t10k holdout") ? SplitName::test : SplitName::none;
}

}  // namespace

SplitName split_named(std::string_view name) {
  std::vector<std::string> words = words_in(name);
  std::erase_if(words, [](const std::string& word) { return is_one_of(word, kFillers); });
  return words.size() == 1 ? split_of_word(words[0]) : SplitName::none;
}

SplitName split_in_name(const fs::path& file) {
  SplitName found = SplitName::none;
  for (const std::string& word : words_in(file.filename().string())) {
    if (const SplitName split = split_of_word(word); split != SplitName::none) found = split;
  }
  return found;
}

SplitFiles files_of_splits(const fs::path& source, const Settings& options, std::vector<Text>& warnings) {
  return files_of_splits(source, list_parts(source), options, warnings);
}

SplitFiles files_of_splits(const fs::path& source, const std::vector<fs::path>& files, const Settings& options,
                           std::vector<Text>& warnings) {
  SplitFiles splits;
  std::vector<std::string> others;
  for (const fs::path& file : files) {
    // A folder such as split=train is a partition, and so gives a column.
    const SplitName split =
        file.filename().string().find('=') == std::string::npos ? split_in_name(file) : SplitName::none;
    if (split == SplitName::none) others.push_back(file.filename());
    if (split == SplitName::none) continue;
    std::vector<fs::path>& parts = split == SplitName::train  ? splits.train
                                   : split == SplitName::test ? splits.test
                                                              : splits.validation;
    std::ranges::copy(list_parts(file), std::back_inserter(parts));
  }
  if (splits.train.empty()) {
    if (files.size() > 1 && !others.empty() && others.size() < files.size()) {
      throw InputError(
          {source},
          TY_TEXT(
              "This folder has files for validation or a test, but none with \"train\" in its name. Rename the files, or choose one."));
    }
    splits = {.train = files};
  } else if (!others.empty()) {
    others.resize(std::min<size_t>(others.size(), 10));
    warnings.emplace_back(TY_TEXT("Files that are not named train, valid or test are left out: {0}."), joined(others));
  }
  for (const std::vector<fs::path>* parts : {&splits.train, &splits.validation, &splits.test}) {
    if (parts->size() < 2 || split_in_name(parts->front()) == SplitName::none) continue;
    warnings.emplace_back(
        TY_TEXT("{0} files, such as {1} and {2}, are read as one split. Move away any that does not belong."),
        parts->size(), (*parts)[0].filename(), (*parts)[1].filename());
  }
  for (const auto& [key, parts] : {std::pair("validation", &splits.validation), std::pair("test", &splits.test)}) {
    const std::optional<std::string> given = given_option(options, key);
    if (given && !given->empty()) *parts = list_parts(*given);
  }
  return splits;
}

std::vector<fs::path> splits_beside(const fs::path& file) {
  const auto name_of = [](const fs::path& path) {
    return lower_case((path.extension() == ".gz" ? path.stem() : path.filename()).string());
  };
  std::vector<fs::path> found;
  std::error_code failure;
  const std::string own = name_of(file);
  const size_t word = own.rfind("train");
  if (word == std::string::npos || split_in_name(file) != SplitName::train || !fs::is_regular_file(file, failure))
    return found;
  const std::string after = own.substr(word + (own.substr(word).starts_with("training") ? 8 : 5));
  for (fs::directory_iterator entry(fs::absolute(file).parent_path(), failure), end; !failure && entry != end;
       entry.increment(failure)) {
    const std::string name = name_of(entry->path());
    if (name.size() <= word + after.size() || !name.starts_with(own.substr(0, word)) || !name.ends_with(after))
      continue;
    const SplitName split = split_of_word(name.substr(word, name.size() - word - after.size()));
    if (split == SplitName::validation || split == SplitName::test) found.push_back(entry->path());
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace ty::data
