#pragma once

#include "engine/data/dataset.h"
#include "engine/data/samples.h"
#include "tests/support/testing.h"
#include "tests/support/writers.h"

namespace ty::testing {

using Assignments = std::vector<std::string>;
using Strings = std::vector<std::string>;
using Floats = std::vector<float>;
using Values = std::vector<int>;

Settings options_from(const Assignments& assignments);

/// A source, imported as the kind that it is found to be, and loaded.
struct Imported {
  explicit Imported(const fs::path& source, const Assignments& options = {});

  const SampleFacts& facts() const { return samples->facts; }
  const SampleSet& train() const { return *samples->train; }
  Floats targets() const { return {train().targets().begin(), train().targets().end()}; }
  Floats validation_targets() const {
    return {samples->validation->targets().begin(), samples->validation->targets().end()};
  }
  /// Of a training row, in the dataset's shape unless another is given.
  Values bytes(int64_t row, std::optional<SampleShape> shape = {}, Fit fit = Fit::stretch) const;
  Floats floats(int64_t row) const;

  DatasetProfile profile;
  std::shared_ptr<const Samples> samples;
};

/// Each picture is a shade lighter than the one before.
struct Album : Scratch {
  explicit Album(const Strings& names = {"a.png", "b c.png", "d.png"}) {
    int shade = 0;
    for (const std::string& name : names) write(name, grey_png(++shade));
  }
  fs::path list(std::string_view text) const { return write("list.txt", text); }
};

/// Why it cannot be imported as images, or "".
QString refusal(const fs::path& source, const Assignments& options = {});
QString text_of(const std::vector<Text>& texts);

}  // namespace ty::testing
