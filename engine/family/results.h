#pragma once

// What a model can show. Panels key on which of these it gives, never on its family.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/picture.h"
#include "engine/data/dataset.h"
#include "engine/export/embedding.h"
#include "engine/workspace/run_folder.h"

namespace ty {

struct ClassScores {
  std::string name;
  int64_t rows = 0;
  double precision = 0;
  double recall = 0;
  double f1 = 0;
};

struct Mistake {
  std::string sample;
  int truth = 0;
  int guess = 0;
  double confidence = 0;  ///< The probability that the model gave its guess.
  Thumbnail picture;      ///< Empty unless the samples are pictures.
};

struct ConfusionCell {
  int truth = 0;
  int guess = 0;
  int64_t rows = 0;
};

struct ClassReport {
  std::vector<ClassScores> classes;
  /// The cells that are not 0, by truth and then by guess.
  std::vector<ConfusionCell> confusion;
  /// The most confident first.
  std::vector<Mistake> mistakes;
};

struct PlotPoint {
  float x = 0;
  float y = 0;
};

struct FeatureEffect {
  std::string name;
  double importance = 0;   ///< Its share of what all splits gained.
  double mean_effect = 0;  ///< The mean size of its SHAP values.
  /// For some rows, and for the weightiest features only. x is the SHAP value. y is the rank of the feature's value
  /// from 0 to 1, or -2 less its place in `categories`, or else -1.
  std::vector<PlotPoint> effects;
  /// The commonest among those rows, if the feature has no order.
  std::vector<std::string> categories;
};

/// What a model of a table's columns relies on, and how it errs.
struct Explanation {
  std::vector<FeatureEffect> features;  ///< The most important first.
  /// What a positive effect raises: the label, or a class. Empty for each row's own predicted class.
  std::string target;
  std::vector<PlotPoint> roc;        ///< With two classes: the share of true positives over that of false ones.
  std::vector<PlotPoint> residuals;  ///< With numbers, for some rows: truth less prediction, over the prediction.
};

/// What a model gave for one sample. The truth and the guess are numbers, or places among the report's classes.
struct ScoredSample {
  uint32_t row = 0;
  float truth = 0;
  float guess = 0;
  float confidence = 0;  ///< The probability that the model gave its class.
};

/// The rows of a source that are trained on or held out, and those that it sets apart itself.
enum class DataPart { main, validation, test };

/// The samples behind the score of a model that predicts one class or one number, and where they can be found.
struct ScoredSamples {
  std::vector<ScoredSample> all;
  /// Pictures and nodes have a name each. The rows of a table have none.
  std::vector<std::string> names;
  DataPart part = DataPart::main;
  int64_t part_rows = 0;
  /// It is set if they are neither of the run's own data nor of the file that the model was asked to score.
  std::optional<DataFile> file;
  /// The channels of the stored pictures are blue, green and red.
  bool blue_first = false;
};

struct Evaluation {
  Metrics metrics;
  std::vector<Text> notices;
  std::optional<ClassReport> classes;
  std::optional<Explanation> explanation;
  /// It is absent if nothing was scored, or nothing is known to compare the metrics with.
  std::optional<Score> score;
  ScoredSamples samples;
};

/// Named vectors to look at. Copies share the arrays, which `owners` keep alive. Any thread may read them.
struct Points : Embedding {
  std::vector<std::shared_ptr<const void>> owners;
  /// The vectors are places in two or three dimensions, and are near by distance. Otherwise they are near by angle.
  bool is_map = false;
  /// Empty unless the points have edges.
  std::vector<float> degrees;
  /// Empty unless the points are pictures. It may block.
  std::function<Thumbnail(int64_t row)> picture;
  std::vector<Text> notices;
};

/// The head or the tail is empty.
struct OpenTriple {
  std::string head;
  std::string relation;
  std::string tail;
};

struct Completion {
  std::string name;
  double score = 0;
  bool in_training = false;
};

struct LayerActivations {
  std::string layer;
  std::vector<int64_t> shape;  ///< One sample's channels, height and width, or fewer axes.
  std::vector<float> values;   ///< They are laid out in the order of `shape`.
};

/// One sample's way through a model.
struct Inspection {
  Thumbnail picture;
  /// Classes or labels with their probabilities, the likeliest first; or the predicted numbers.
  std::vector<std::pair<std::string, double>> predictions;
  std::vector<LayerActivations> layers;
  std::vector<Text> notices;
};

struct LayerOutline {
  std::string name;
  std::string type;
  int64_t line = 0;            ///< The line of the net's text that defines it.
  std::vector<int> inputs;     ///< Earlier layers, by their place in the list.
  std::vector<int64_t> shape;  ///< The shape of its first output, with the batch axis.
  int64_t parameters = 0;
  int64_t bytes = 0;  ///< The memory of its outputs and its parameters.
};

}  // namespace ty
