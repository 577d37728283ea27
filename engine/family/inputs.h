#pragma once

// A run reads its training data, and may read more: validation rows, labels, another run's vectors. Each has a name.

#include <map>
#include <string>
#include <vector>

#include "engine/data/dataset.h"
#include "engine/family/spec.h"

namespace ty {

struct RunInput {
  enum class Kind {
    dataset,  ///< A path that is imported as part of the training data.
    file,     ///< A path that the family reads when it needs it.
    run       ///< The name of another run in the workspace, whose vectors are read.
  };

  /// "data" for the training data. Otherwise it is the key that sets the input: "label", "import.test" ...
  std::string name;
  Kind kind = Kind::file;
  std::string location;  ///< Empty if the run does not use this input.
};

/// The inputs of a run. They follow from the schema: each field that is marked `path` or `run` is one.
class RunInputs {
 public:
  /// Stands for a run that uses no input, whatever its name.
  RunInputs() = default;
  explicit RunInputs(const RunSpec& spec);

  /// Lists the inputs that the run uses, the training data first.
  std::vector<RunInput> used() const;
  /// Is empty if the run does not use the input. Throws std::logic_error for a name that the schema lacks.
  std::string location(std::string_view name) const;

 private:
  std::vector<RunInput> inputs_;
};

/// The size of another run's vectors.
struct EmbeddingSize {
  int64_t dim = 0;
  int64_t bytes = 0;  ///< With their names.
};

/// What a family knows of a run's inputs when it plans, before any of them is loaded.
struct InputProfiles {
  InputProfiles(DatasetProfile training_data) : data(std::move(training_data)) {}

  /// Gives zeros for an input that is not used, or no longer needed.
  EmbeddingSize embedding(const std::string& input) const;

  DatasetProfile data;
  std::map<std::string, EmbeddingSize> embeddings;  ///< By the name of the input.
};

}  // namespace ty
