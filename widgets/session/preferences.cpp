#include "widgets/session/preferences.h"

#include <QSettings>
#include <QStandardPaths>
#include <QTimer>
#include <mutex>

#include "widgets/common/job.h"

namespace ty::ui {

/// Writes only what this window has changed, so that two windows keep each other's choices.
class Preferences::Writer {
 public:
  void note(const QString& key, const QVariant& value) {
    const std::scoped_lock lock(unsaved_mutex_);
    unsaved_[key] = value;
  }

  void write() {
    const std::scoped_lock in_order(file_mutex_);
    std::unique_lock lock(unsaved_mutex_);
    const QVariantMap changes = std::exchange(unsaved_, {});
    lock.unlock();
    if (changes.isEmpty()) return;
    QSettings stored;
    for (const auto& [key, value] : changes.asKeyValueRange()) stored.setValue(key, value);
  }

 private:
  std::mutex file_mutex_;
  std::mutex unsaved_mutex_;
  QVariantMap unsaved_;
};

Preferences::Preferences(Storage storage, QObject* parent)
    : QObject(parent), system_scheme_(system_scheme()), pause_(new QTimer(this)) {
  if (storage == Storage::memory) return;
  const QSettings stored;
  for (const QString& key : stored.allKeys()) values_[key] = stored.value(key);
  writer_ = std::make_shared<Writer>();
  pause_->setSingleShot(true);
  pause_->setInterval(500);
  connect(pause_, &QTimer::timeout, this,
          [this, job = new Job(this)] { job->add([writer = writer_](const Progress&) { writer->write(); }, [] {}); });
}

Preferences::~Preferences() {
  if (writer_) writer_->write();
}

void Preferences::set(const QString& key, const QVariant& value) {
  if (std::exchange(values_[key], value) == value) return;
  if (writer_) {
    writer_->note(key, value);
    pause_->start();
  }
  emit changed(key);
}

Scheme Preferences::scheme() const {
  if (theme() == "dark") return Scheme::dark;
  return theme() == "light" ? Scheme::light : system_scheme_;
}

void Preferences::set_theme(const QString& theme) {
  set("theme", theme);
  if (scheme() != current_scheme()) apply_theme(scheme());
}

void Preferences::set_system_scheme(Scheme scheme) {
  system_scheme_ = scheme;
  if (this->scheme() != current_scheme()) apply_theme(this->scheme());
}

void Preferences::add_recent_file(const QString& file) {
  constexpr int kMostRecentFiles = 10;
  QStringList files = recent_files();
  files.removeAll(file);
  files.prepend(file);
  set("recent_files", QStringList(files.mid(0, kMostRecentFiles)));
}

QString Preferences::export_folder() const {
  const QString last = value("export_folder").toString();
  return last.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) : last;
}

api::Output Preferences::output_to(const QString& file) const {
  api::Output output;
  output.set_path(file.toStdString());
  output.set_keep_formulas(!escapes_formulas());
  return output;
}

}  // namespace ty::ui
