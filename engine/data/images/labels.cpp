#include "engine/data/images/labels.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numeric>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel_sort.h"
#include "engine/data/label_case.h"
#include "engine/data/question.h"
#include "engine/data/text/numbers.h"
#include "engine/data/text/source.h"

namespace ty::data {
namespace {

constexpr int kMostClasses = 100'000;

std::string spelled(double number) {
  const bool whole = std::abs(number) < 0x1p53 && number == std::floor(number);
  return whole ? std::to_string(static_cast<int64_t>(number)) : Text(Pattern{"{0}"}, number).str();
}

std::vector<std::string> counted_names(size_t count) {
  std::vector<std::string> names(count);
  for (size_t output = 0; output < count; ++output) names[output] = std::to_string(output);
  return names;
}

/// Returns the index of each row's 1, or nothing unless every row is one-hot.
std::vector<float> one_hot_indices(std::span<const double> flags, size_t width) {
  std::vector<float> places;
  for (; !flags.empty(); flags = flags.subspan(width)) {
    const std::span<const double> row = flags.first(width);
    if (std::ranges::count(row, 1.0) != 1) return {};
    places.push_back(static_cast<float>(std::ranges::find(row, 1.0) - row.begin()));
  }
  return places;
}

Targets numbered_classes(std::vector<float> numbers, int least_classes, const SampleSource& source) {
  const size_t classes = std::max(least_classes, static_cast<int>(std::ranges::max(numbers)) + 1);
  const bool named = source.output_names.size() >= classes;
  return {TargetKind::one_class, named ? source.output_names : counted_names(classes), std::move(numbers)};
}

std::vector<float> as_floats(const std::vector<double>& values) { return {values.begin(), values.end()}; }

std::vector<double> distinct_numbers(std::vector<double> values) {
  parallel_sort(std::span(values));
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

}  // namespace

void Labels::Example::note(const SourceRow& source_row, const std::function<std::string()>& spell) {
  if (count++ > 0) return;
  where = source_row.where;
  row = excerpt(source_row.name);
  label = excerpt(spell());
}

void Labels::add(const SourceRow& row) {
  keeps_case_ = keeps_case_ || row.named_by_folder;
  if (row.tags) return add_tags(row, *row.tags);
  if (!tag_ends_.empty()) {
    if (!row.class_name.empty()) return add_tags(row, {row.class_name});
    std::vector<std::string> tags(row.numbers.size());
    std::ranges::transform(row.numbers, tags.begin(), spelled);
    return add_tags(row, tags);
  }
  const size_t width = row.class_name.empty() ? row.numbers.size() : 1;
  if (rows_++ == 0) width_ = width;
  if (width != width_) {
    throw InputError(
        row.where,
        TY_TEXT("The sample \"{0}\" has {1} labels, and those before it have {2}. Give each the same number."),
        excerpt(row.name), width, width_);
  }
  if (stated_ == LabelsAre::names && width > 1)
    throw InputError(row.where, TY_TEXT("A row of {0} numbers is not a class name. Change the option \"labels_are\"."),
                     width);
  make_room(values_, width);
  if (row.class_name.empty()) {
    for (const double number : row.numbers) add_number(row, number);
  } else if (stated_ == LabelsAre::automatic || stated_ == LabelsAre::names ||
             (stated_ == LabelsAre::classes && !plain_number(row.class_name))) {
    words_.note(row, [&] { return row.class_name; });
    add_name(row, row.class_name);
  } else if (const std::optional<double> number = plain_number(row.class_name)) {
    add_number(row, *number);
  } else {
    throw InputError(row.where,
                     TY_TEXT("The label \"{0}\" is not a number. Fix it, or change the option \"labels_are\"."),
                     excerpt(row.class_name));
  }
  if (words_.count > 0 && numbers_.count > 0) {
    throw InputError(
        row.where,
        TY_TEXT(
            "The labels mix numbers and words, such as {0} and \"{1}\". Fix them, or set the option \"labels_are\" to names."),
        numbers_.label, words_.label);
  }
}

int Labels::place_of(const SourceRow& row, const std::string& name) {
  const auto [place, is_new] = places_.try_emplace(name, static_cast<int>(names_.size()));
  if (is_new) {
    require_memory(2.0 * name.size());
    names_.push_back(name);
  }
  if (names_.size() > kMostClasses)
    throw InputError(row.where, TY_TEXT("There are more than {0} classes. Check the labels."), kMostClasses);
  return place->second;
}

void Labels::add_name(const SourceRow& row, const std::string& name) { values_.push_back(place_of(row, name)); }

void Labels::add_tags(const SourceRow& row, const std::vector<std::string>& tags) {
  if (rows_++ > std::ssize(tag_ends_)) {
    throw InputError(row.where,
                     TY_TEXT("The sample \"{0}\" has tags, and those before it do not. Set the option \"labels_are\"."),
                     excerpt(row.name));
  }
  make_room(values_, tags.size());
  make_room(tag_ends_);
  for (const std::string& tag : tags) add_name(row, tag);
  tag_ends_.push_back(values_.size());
}

void Labels::add_number(const SourceRow& row, double number) {
  if (!std::isfinite(number) || std::abs(number) > FLT_MAX) {
    throw InputError(
        row.where, TY_TEXT("The label {0} of the sample \"{1}\" is not a finite number. Fix it, or remove the sample."),
        number, excerpt(row.name));
  }
  if (stated_ == LabelsAre::names) return add_name(row, spelled(number));
  const auto spell = [=] { return spelled(number); };
  const bool whole = number == std::floor(number);
  numbers_.note(row, spell);
  if (!whole) fractions_.note(row, spell);
  if (!whole || number < 0 || number >= kMostClasses) not_classes_.note(row, spell);
  if (!whole || number < 0 || number >= 0x1p53) not_codes_.note(row, spell);
  if (number != 0 && number != 1) not_flags_.note(row, spell);
  values_.push_back(number);
}

Targets Labels::finish(const SampleSource& source) const {
  if (values_.empty()) return {};
  // The values are copied, and each column gets a name.
  require_memory(static_cast<double>(values_.size() * 2 * sizeof(double) + width_ * sizeof(std::string)));
  if (!names_.empty()) return named_outputs();
  if (stated_ == LabelsAre::numbers) return columns(TargetKind::numbers, source);
  const bool automatic = stated_ == LabelsAre::automatic;
  if (width_ == 1 && automatic && fractions_.count > 0) {
    Targets targets = columns(TargetKind::numbers, source);
    if (fractions_.count * 2 < rows_) {
      targets.warnings.emplace_back(
          TY_TEXT("The labels are read as numbers to predict and not as classes, since one is {0} ({1})."),
          fractions_.label, fractions_.where.text());
    }
    return targets;
  }
  if (width_ == 1 && stated_ != LabelsAre::several) {
    if (automatic && are_codes(source)) return coded_classes();
    if (not_classes_.count == 0) return numbered_classes(as_floats(values_), 0, source);
    const Example& odd = automatic && not_codes_.count > 0 ? not_codes_ : not_classes_;
    throw InputError(
        odd.where,
        TY_TEXT(
            "The label {0} of the sample \"{1}\" is not a class number from 0 to {2}. Fix it, or set the option \"labels_are\" to names or numbers."),
        odd.label, odd.row, kMostClasses - 1);
  }
  if (not_flags_.count > 0) {
    if (automatic) return columns(TargetKind::numbers, source);
    throw InputError(
        not_flags_.where,
        TY_TEXT(
            "The label {0} of the sample \"{1}\" is neither 0 nor 1. Fix it, or set the option \"labels_are\" to numbers."),
        not_flags_.label, not_flags_.row);
  }
  if (stated_ == LabelsAre::classes || (automatic && source.may_be_one_hot)) {
    std::vector<float> places = one_hot_indices(values_, width_);
    if (!places.empty()) return numbered_classes(std::move(places), static_cast<int>(width_), source);
    if (!automatic) {
      throw InputError(
          {numbers_.where.file},
          TY_TEXT(
              "Some rows of labels do not have a single 1, so they are not classes. Set the option \"labels_are\" to several."));
    }
  }
  return columns(TargetKind::several_labels, source);
}

/// Whole numbers are codes, and not the numbers of outputs, if most of those outputs would have no sample.
bool Labels::are_codes(const SampleSource& source) const {
  constexpr double kFewOutputs = 10;
  if (not_codes_.count > 0) return false;
  const std::vector<double> used = distinct_numbers(values_);
  const double outputs = used.back() + 1;
  return outputs > std::max({kFewOutputs, 2.0 * used.size(), static_cast<double>(source.output_names.size())});
}

Targets Labels::coded_classes() const {
  constexpr size_t kFewCodes = 10;
  const std::vector<double> codes = distinct_numbers(values_);
  if (codes.size() > kMostClasses || (codes.size() > kFewCodes && codes.size() * 2 > values_.size())) {
    throw Question(
        {numbers_.where.file},
        {TY_TEXT(
             "The labels are {0} different whole numbers in {1} rows, up to {2}. Set the option \"labels_are\" to numbers to predict them, or to names for a class each."),
         codes.size(), values_.size(), spelled(codes.back())},
        {{TY_TEXT("Numbers to predict"), "labels_are", "numbers"}, {TY_TEXT("Classes"), "labels_are", "names"}});
  }
  Targets targets{TargetKind::one_class};
  for (const double code : codes) targets.names.push_back(spelled(code));
  for (const double code : values_)
    targets.values.push_back(static_cast<float>(std::ranges::lower_bound(codes, code) - codes.begin()));
  targets.warnings.emplace_back(
      TY_TEXT(
          "The labels are {0} codes up to {1}, so each is a class. To make them the numbers of a net's outputs, set the option \"labels_are\" to classes."),
      codes.size(), targets.names.back());
  return targets;
}

Targets Labels::named_outputs() const {
  Targets targets{tag_ends_.empty() ? TargetKind::one_class : TargetKind::several_labels};
  std::vector<uint32_t> merged(names_.size());
  std::iota(merged.begin(), merged.end(), 0);
  if (!keeps_case_) merged = merge_by_case(names_, targets.warnings);
  for (size_t place = 0; place < names_.size(); ++place) {
    if (merged[place] == place) targets.names.push_back(names_[place]);
  }
  const bool numbered =
      std::ranges::all_of(names_, [](const std::string& name) { return whole_number(name).has_value(); });
  std::ranges::sort(targets.names);
  if (numbered) std::ranges::stable_sort(targets.names, {}, whole_number);
  const size_t width = targets.names.size();
  std::vector<size_t> outputs(names_.size());
  for (size_t output = 0; output < width; ++output) outputs[places_.at(targets.names[output])] = output;
  const auto output_of = [&](double place) { return outputs[merged[static_cast<size_t>(place)]]; };
  if (tag_ends_.empty()) {
    for (const double place : values_) targets.values.push_back(static_cast<float>(output_of(place)));
    return targets;
  }
  require_memory(static_cast<double>(tag_ends_.size() * width * sizeof(float)));
  targets.values.resize(tag_ends_.size() * width);
  for (size_t row = 0, at = 0; row < tag_ends_.size(); ++row) {
    for (; at < tag_ends_[row]; ++at) targets.values[row * width + output_of(values_[at])] = 1;
  }
  return targets;
}

Targets Labels::columns(TargetKind kind, const SampleSource& source) const {
  return {kind, source.output_names.size() == width_ ? source.output_names : counted_names(width_), as_floats(values_)};
}

}  // namespace ty::data
