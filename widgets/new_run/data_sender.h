#pragma once

#include <QWidget>
#include <optional>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

namespace ty::ui {

class Banner;

/// Returns the target's own copy of a dataset of `home`. If it has none, the source is sent and imported there.
/// It blocks.
api::Dataset copy_of_dataset(const api::Dataset& dataset, const Services& home, const Services& target,
                             const Call& call);

/// Brings a new run's dataset to the machine that is to train, and shows the progress. It is hidden while it has
/// nothing to say.
class DataSender : public QWidget {
  Q_OBJECT
 public:
  DataSender();

  /// `home` has the dataset. If that is the target too, it is ready at once.
  void place(const api::Dataset& dataset, const Session& home, const Session& target);
  /// Abandons what is being sent.
  void reset();

  /// The dataset as the target knows it. It is absent until the target has it.
  const std::optional<api::RunSpec::Data>& placed() const { return placed_; }
  /// Says in a few words why it is absent.
  QString reason() const;

 signals:
  /// Sending has begun or ended.
  void changed();

 private:
  void send();
  void take(const api::Dataset& copy);
  void say(Tone tone, const QString& message, bool offers_to_send);

  api::Dataset dataset_;
  const Session* home_ = nullptr;
  const Session* target_ = nullptr;
  std::optional<api::RunSpec::Data> placed_;
  Job* job_ = new Job(this);
  Banner* banner_;
};

}  // namespace ty::ui
