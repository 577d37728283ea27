#pragma once

#include <unordered_map>

#include "engine/data/images/sources/source.h"

namespace ty::data {

struct Targets {
  TargetKind kind = TargetKind::none;
  /// There is a name for each output.
  std::vector<std::string> names;
  /// These are laid out as in SampleSet::targets(), for the rows of both splits.
  std::vector<float> values;
  std::vector<Text> warnings;
};

/// Gathers the labels of both splits, and then decides what they are. Every call throws InputError at the row at fault.
class Labels {
 public:
  explicit Labels(const SourceOptions& options)
      : stated_(options.labels_are), keeps_case_(options.read.keep_label_case) {}

  void add(const SourceRow& row);
  Targets finish(const SampleSource& source) const;

 private:
  /// Counts the rows that have some trait, and remembers the first for a message.
  struct Example {
    int64_t count = 0;
    Location where;
    std::string row;
    std::string label;

    void note(const SourceRow& source_row, const std::function<std::string()>& spell);
  };

  int place_of(const SourceRow& row, const std::string& name);
  void add_name(const SourceRow& row, const std::string& name);
  void add_tags(const SourceRow& row, const std::vector<std::string>& tags);
  void add_number(const SourceRow& row, double number);
  Targets named_outputs() const;
  bool are_codes(const SampleSource& source) const;
  Targets coded_classes() const;
  Targets columns(TargetKind kind, const SampleSource& source) const;

  LabelsAre stated_;
  bool keeps_case_;
  int64_t rows_ = 0;
  size_t width_ = 0;
  /// These are numbers, or indices into names_. A float would not tell long codes apart.
  std::vector<double> values_;
  /// For tags, this has the end of each row's values.
  std::vector<size_t> tag_ends_;
  std::vector<std::string> names_;
  std::unordered_map<std::string, int> places_;
  Example words_;
  Example numbers_;
  Example fractions_;
  Example not_classes_;
  Example not_codes_;
  Example not_flags_;
};

}  // namespace ty::data
