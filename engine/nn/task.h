#pragma once

// What a net's output means: the loss that trains it, the metrics that score it, and the columns of its predictions.

#include <span>

#include "engine/export/row_writer.h"
#include "engine/nn/net_builder.h"

namespace ty::nn {

/// How a net's output becomes a prediction.
struct OutputTransform {
  enum class Kind { none, softmax, sigmoid };

  Kind kind = Kind::none;
  /// If they are not empty, each output is then multiplied by its scale, and its offset is added.
  std::vector<float> scale;
  std::vector<float> offset;
  /// An output without a name goes by its number.
  std::vector<std::string> names;
};

/// The base class predicts numbers and has no metrics, which suits an autoencoder. A task accumulates its metrics, so
/// each evaluation takes a new one.
class Task {
 public:
  explicit Task(OutputTransform transform) : transform_(std::move(transform)) {}
  virtual ~Task() = default;

  const OutputTransform& transform() const { return transform_; }
  std::string output_name(size_t output) const;

  /// Adds a layer named "loss".
  virtual ValueId add_loss(NetBuilder& builder, ValueId output, ValueId targets) const;

  /// Counts one sample into the metrics. `output` is as the net gives it, and `targets` as the loss takes them.
  virtual void update(uint32_t /*row*/, std::span<const float> /*output*/, std::span<const float> /*targets*/) {}
  virtual std::map<std::string, double> metrics() const { return {}; }

  /// Returns probabilities, or numbers in the person's units.
  virtual std::vector<float> predict(std::span<const float> output) const;
  virtual std::vector<std::string> columns(size_t outputs) const;
  /// Writes a cell for each column.
  virtual void write_prediction(RowWriter& csv, std::span<const float> output) const;

 private:
  OutputTransform transform_;
};

class RegressionTask : public Task {
 public:
  using Task::Task;

  void update(uint32_t row, std::span<const float> output, std::span<const float> targets) override;
  std::map<std::string, double> metrics() const override;

 private:
  double values_ = 0, squared_errors_ = 0, absolute_errors_ = 0;
};

/// Each sample has a 0 or a 1 for every label.
class MultiLabelTask : public Task {
 public:
  using Task::Task;

  ValueId add_loss(NetBuilder& builder, ValueId output, ValueId targets) const override;
  void update(uint32_t row, std::span<const float> output, std::span<const float> targets) override;
  std::map<std::string, double> metrics() const override;
  std::vector<std::string> columns(size_t outputs) const override;
  void write_prediction(RowWriter& csv, std::span<const float> output) const override;

 private:
  double values_ = 0, true_positives_ = 0, false_positives_ = 0, false_negatives_ = 0;
};

/// Each sample has the number of one class.
class ClassificationTask : public Task {
 public:
  struct Mistake {
    float confidence;
    uint32_t row;
    int truth, guess;
  };

  using Task::Task;

  ValueId add_loss(NetBuilder& builder, ValueId output, ValueId targets) const override;
  void update(uint32_t row, std::span<const float> output, std::span<const float> targets) override;
  std::map<std::string, double> metrics() const override;
  std::vector<float> predict(std::span<const float> output) const override;
  /// Up to 20 classes get a column of probabilities each.
  std::vector<std::string> columns(size_t outputs) const override;
  void write_prediction(RowWriter& csv, std::span<const float> output) const override;

  /// The number of samples for each pair of a true and a guessed class.
  const std::map<std::pair<int, int>, int64_t>& confusion() const { return confusion_; }
  std::vector<Mistake> most_confident_mistakes(size_t count) const;

 private:
  std::map<std::pair<int, int>, int64_t> confusion_;
  std::vector<Mistake> mistakes_;
  size_t classes_ = 0;
  double rows_ = 0, correct_ = 0, in_top_five_ = 0;
};

}  // namespace ty::nn
