#include "widgets/window/desktop_bus.h"

#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace ty::ui {
namespace {

constexpr const char* kPortal = "org.freedesktop.portal.Desktop";
constexpr const char* kPortalPath = "/org/freedesktop/portal/desktop";
constexpr const char* kPortalSettings = "org.freedesktop.portal.Settings";
constexpr const char* kAppearance = "org.freedesktop.appearance";
constexpr const char* kColourScheme = "color-scheme";
constexpr const char* kNotifications = "org.freedesktop.Notifications";

template <class Answer, class Take>
void call_later(const QDBusConnection& bus, const QDBusMessage& message, QObject* asker, Take take) {
  if (!bus.isConnected()) return;
  auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(message), asker);
  QObject::connect(watcher, &QDBusPendingCallWatcher::finished, asker, [watcher, take] {
    if (const QDBusPendingReply<Answer> reply = *watcher; reply.isValid()) take(reply.value());
    watcher->deleteLater();
  });
}

}  // namespace

DesktopBus::DesktopBus(const QDBusConnection& bus, Scheme fallback) : bus_(bus), fallback_(fallback) {
  qRegisterMetaType<QDBusVariant>();
  // Naming the sender would make Qt wait to learn who has that name.
  bus_.connect({}, kPortalPath, kPortalSettings, "SettingChanged", this,
               SLOT(read_setting(QString, QString, QDBusVariant)));
  QDBusMessage read = QDBusMessage::createMethodCall(kPortal, kPortalPath, kPortalSettings, "Read");
  read << QString(kAppearance) << QString(kColourScheme);
  call_later<QDBusVariant>(bus_, read, this,
                           [this](const QDBusVariant& value) { read_setting(kAppearance, kColourScheme, value); });
}

void DesktopBus::read_setting(const QString& group, const QString& key, const QDBusVariant& value) {
  constexpr uint kPrefersDark = 1;
  constexpr uint kPrefersLight = 2;
  if (group != kAppearance || key != kColourScheme) return;
  // Read wraps the number twice, and the signal once.
  QVariant inner = value.variant();
  if (inner.metaType() == QMetaType::fromType<QDBusVariant>()) inner = inner.value<QDBusVariant>().variant();
  const uint wish = inner.toUInt();
  emit scheme_changed(wish == kPrefersDark ? Scheme::dark : (wish == kPrefersLight ? Scheme::light : fallback_));
}

void DesktopBus::notify(const QString& title, const QString& body) {
  constexpr int kUsualTimeout = -1;
  QDBusMessage message =
      QDBusMessage::createMethodCall(kNotifications, "/org/freedesktop/Notifications", kNotifications, "Notify");
  // A server takes the body for markup, but not the title.
  message << QString("Trainyard") << last_notification_ << QString("trainyard") << title << body.toHtmlEscaped()
          << QStringList() << QVariantMap{{"desktop-entry", "trainyard"}} << kUsualTimeout;
  call_later<uint>(bus_, message, this, [this](uint id) { last_notification_ = id; });
}

}  // namespace ty::ui
