// The desktop here is an object of this test, on a socket in its own folder.

#include <QDBusMessage>
#include <QDBusServer>
#include <QDBusVirtualObject>
#include <QScopeGuard>
#include <optional>

#include "tests/support/testing.h"
#include "widgets/common/text.h"
#include "widgets/window/desktop_bus.h"

namespace ty::ui {
namespace {

/// Prefers dark, and gives each notification the number 7.
class FakeDesktop : public QDBusVirtualObject {
 public:
  QList<QDBusMessage> notifications;

  QString introspect(const QString& /*path*/) const override { return {}; }
  bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override {
    if (call.member() == "Notify") {
      QMetaObject::invokeMethod(this, [this, call] { notifications << call; }, Qt::QueuedConnection);
      return bus.send(call.createReply(7U));
    }
    return call.member() == "Read" && call.arguments() == QVariantList{"org.freedesktop.appearance", "color-scheme"} &&
           bus.send(call.createReply(QVariant::fromValue(QDBusVariant(QVariant::fromValue(QDBusVariant(1U))))));
  }
};

}  // namespace

class DesktopBusTest : public QObject {
  Q_OBJECT

 private slots:
  void it_hears_the_scheme_and_sends_notifications() {
    const testing::Scratch scratch;
    FakeDesktop desktop;
    const QDBusServer server("unix:path=" + to_qt(scratch / "bus"));
    if (!server.isConnected()) QSKIP("The D-Bus library is missing.");
    std::optional<QDBusConnection> peer;
    connect(&server, &QDBusServer::newConnection, this, [&](const QDBusConnection& connection) {
      peer.emplace(connection).registerVirtualObject("/org", &desktop, QDBusConnection::SubPath);
    });
    const QDBusConnection connection = QDBusConnection::connectToPeer(server.address(), "test");
    const auto hang_up = qScopeGuard([] { QDBusConnection::disconnectFromPeer("test"); });
    QTRY_VERIFY(peer.has_value());

    DesktopBus bus(connection, Scheme::light);
    QList<Scheme> heard;
    connect(&bus, &DesktopBus::scheme_changed, this, [&](Scheme scheme) { heard << scheme; });
    QTRY_COMPARE(heard, QList{Scheme::dark});
    for (const auto& [key, value] : {std::pair("contrast", 1U), {"color-scheme", 0U}}) {
      peer->send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings",
                                            "SettingChanged")
                 << "org.freedesktop.appearance" << key << QVariant::fromValue(QDBusVariant(value)));
    }
    QTRY_COMPARE(heard, QList({Scheme::dark, Scheme::light}));

    bus.notify("<b>x</b> has failed", "No file <b>x</b>");
    QTRY_COMPARE(desktop.notifications.size(), 1);
    QCOMPARE(desktop.notifications[0].signature(), "susssasa{sv}i");
    QCOMPARE(desktop.notifications[0].arguments().mid(3, 2),
             QVariantList({"<b>x</b> has failed", "No file &lt;b&gt;x&lt;/b&gt;"}));
    QTRY_VERIFY(bus.children().isEmpty());
    bus.notify("Another", {});
    QTRY_COMPARE(desktop.notifications.size(), 2);
    QCOMPARE(desktop.notifications[1].arguments().at(1), 7U);
  }
};

TY_TEST(DesktopBusTest)

}  // namespace ty::ui

#include "desktop_bus_test.moc"
