#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "engine/export/embedding.h"
#include "engine/family/inputs.h"
#include "engine/family/results.h"

namespace ty {

/// A trained model. Its functions may run at the same time. See capabilities.h for what only some models can do.
class Model {
 public:
  virtual ~Model() = default;

  /// With no `data`, it scores what the run held out and the run's own labels. `options` are those of
  /// Family::evaluation_options().
  virtual Evaluation evaluate(const DataFile& data, const Settings& options, const Progress& progress) const = 0;
  /// Writes a CSV in the input's order, with a "prediction" column.
  virtual ExportResult predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                               const Progress& progress) const = 0;
  virtual ExportResult export_to(const fs::path& file, const ExportOptions& options,
                                 const Progress& progress) const = 0;
};

/// How a model or a trainer gets data. The functions may block, and throw InputError.
struct ModelContext {
  /// Loads the training data.
  std::function<DatasetContents(const Progress&)> own_data;
  /// Parses other data as that kind, without adding it to the catalog.
  std::function<DatasetContents(const DataFile&, std::string_view kind, std::vector<Text>& notices, const Progress&)>
      read;
  /// Opens another run's newest good snapshot. The model is a VectorSource.
  std::function<std::unique_ptr<Model>(std::string_view run, const Progress&)> open_embedding;
  fs::path workspace;
  /// Says where the run's inputs are. A family asks here by name, and takes no path from its settings.
  RunInputs inputs;
};

/// Measures the vectors of each run among the inputs. A run that has begun has its own copy of them, so the other run
/// is no longer `needed`, and it is then no error if that one cannot be opened.
InputProfiles profile_inputs(DatasetProfile data, const ModelContext& context, bool needed = true);

}  // namespace ty
