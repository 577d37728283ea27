#pragma once

#include <QDBusConnection>
#include <QDBusVariant>
#include <QObject>

#include "widgets/theme/theme.h"

namespace ty::ui {

/// The desktop's colour scheme and its notifications. No call waits, and without a desktop nothing happens.
class DesktopBus : public QObject {
  Q_OBJECT
 public:
  /// `fallback` stands for a desktop that has no preference.
  DesktopBus(const QDBusConnection& bus, Scheme fallback);
  /// Both are plain text. It replaces the last one, so that a sweep leaves one notification and not hundreds.
  void notify(const QString& title, const QString& body);

 signals:
  /// Once the portal has answered, and whenever the scheme changes.
  void scheme_changed(Scheme scheme);

 private slots:
  void read_setting(const QString& group, const QString& key, const QDBusVariant& value);

 private:
  QDBusConnection bus_;
  Scheme fallback_;
  uint last_notification_ = 0;
};

}  // namespace ty::ui
