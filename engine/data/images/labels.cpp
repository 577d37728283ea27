#include "engine/data/images/labels.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "engine/core/memory_claim.h"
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
std::vector<float> one_hot_indices(std::span<const float> flags, size_t width) {
  std::vector<float> places;
  for (; !flags.empty(); flags = flags.subspan(width)) {
    const std::span<const float> row = flags.first(width);
    if (std::ranges::count(row, 1.0F) != 1) return {};
    places.push_back(static_cast<float>(std::ranges::find(row, 1.0F) - row.begin()));
  }
  return places;
}

Targets numbered_classes(std::vector<float> numbers, int least_classes, const SampleSource& source) {
  const size_t classes = std::max(least_classes, static_cast<int>(std::ranges::max(numbers)) + 1);
  const bool named = source.output_names.size() >= classes;
  return {TargetKind::one_class, named ? source.output_names : counted_names(classes), std::move(numbers)};
}

}  // namespace

void Labels::Example::note(const SourceRow& source_row, const std::function<std::string()>& spell) {
  if (count++ > 0) return;
  where = source_row.where;
  row = excerpt(source_row.name);
  label = excerpt(spell());
}

void Labels::add(const SourceRow& row) {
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
  } else if (stated_ == LabelsAre::automatic || stated_ == LabelsAre::names) {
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

void Labels::add_name(const SourceRow& row, const std::string& name) {
  const auto [place, is_new] = places_.try_emplace(name, static_cast<int>(names_.size()));
  if (is_new) {
    require_memory(2.0 * name.size());
    names_.push_back(name);
  }
  if (names_.size() > kMostClasses)
    throw InputError(row.where, TY_TEXT("There are more than {0} classes. Check the labels."), kMostClasses);
  values_.push_back(static_cast<float>(place->second));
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
  if (number != 0 && number != 1) not_flags_.note(row, spell);
  values_.push_back(static_cast<float>(number));
}

Targets Labels::finish(const SampleSource& source) const {
  if (width_ == 0) return {};
  // The values are copied, and each column gets a name.
  require_memory(static_cast<double>(values_.size() * sizeof(float) + width_ * sizeof(std::string)));
  if (!names_.empty()) return named_classes();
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
    if (not_classes_.count == 0) return numbered_classes(values_, 0, source);
    throw InputError(
        not_classes_.where,
        TY_TEXT(
            "The label {0} of the sample \"{1}\" is not a class number from 0 to {2}. Fix it, or set the option \"labels_are\" to names or numbers."),
        not_classes_.label, not_classes_.row, kMostClasses - 1);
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

Targets Labels::named_classes() const {
  Targets targets{TargetKind::one_class, names_, values_};
  const bool numbered =
      std::ranges::all_of(names_, [](const std::string& name) { return whole_number(name).has_value(); });
  std::ranges::sort(targets.names);
  if (numbered) std::ranges::stable_sort(targets.names, {}, whole_number);
  std::vector<float> classes(names_.size());
  for (size_t output = 0; output < classes.size(); ++output)
    classes[places_.at(targets.names[output])] = static_cast<float>(output);
  for (float& value : targets.values) value = classes[static_cast<size_t>(value)];
  return targets;
}

Targets Labels::columns(TargetKind kind, const SampleSource& source) const {
  return {kind, source.output_names.size() == width_ ? source.output_names : counted_names(width_), values_};
}

}  // namespace ty::data
