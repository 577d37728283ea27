#include "engine/device/nvidia_libraries.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include "tests/support/testing.h"

namespace ty::testing {

class NvidiaLibrariesTest : public QObject {
  Q_OBJECT

 private slots:
  void a_wheel_in_the_home_folder_is_found_if_it_is_for_this_cuda() {
    // No real library has this version, and the home folder's name is no pattern.
    const std::string name = "libcudnn.so.777";
    const Scratch scratch;
    const fs::path home = scratch / "home [1]";
    const auto restore = qScopeGuard([before = qgetenv("HOME")] { qputenv("HOME", before); });
    qputenv("HOME", home.c_str());
    const QString complaint = message_of<DeviceError>([&] { load_nvidia_library(name); });
    const QString wheel = QRegularExpression("pip install (nvidia-cudnn-cu\\d+)").match(complaint).captured(1);
    QVERIFY2(!wheel.isEmpty(), qPrintable(complaint));

    const auto install = [&](const fs::path& environment, QString distribution) {
      const fs::path packages = home / environment / "lib/python3.12/site-packages";
      fs::create_directories(packages / (distribution.replace('-', '_').toStdString() + "-9.1.0.dist-info"));
      fs::create_directories(packages / "nvidia/cudnn/lib");
      fs::copy_file(FAKES_DIR "/trainyard-fake-module.so", packages / "nvidia/cudnn/lib" / name);
      return packages / "nvidia/cudnn/lib" / name;
    };
    install(".local", "nvidia-cudnn-cu11");
    QVERIFY(find_nvidia_library(name).empty());
    const fs::path right = install("miniconda3/envs/torch", wheel);
    QCOMPARE(find_nvidia_library(name), std::vector{right});
    QCOMPARE(message_of<DeviceError>([&] { load_nvidia_library(name); }), "");
  }
};

TY_TEST(NvidiaLibrariesTest)

}  // namespace ty::testing

#include "nvidia_libraries_test.moc"
