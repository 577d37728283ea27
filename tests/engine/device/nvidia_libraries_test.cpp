#include "engine/device/nvidia_libraries.h"

#include <QRegularExpression>

#include "tests/support/testing.h"

namespace ty::testing {

class NvidiaLibrariesTest : public QObject {
  Q_OBJECT

  static QString wheel_in(const QString& complaint) {
    return QRegularExpression("pip install (nvidia-\\w+-cu\\d+)").match(complaint).captured(1);
  }

  /// Puts the stand-in `fake` where pip would put the library `name`.
  fs::path install(const fs::path& environment, QString wheel, const std::string& fake, const std::string& name) const {
    const fs::path packages = home_ / environment / "lib/python3.12/site-packages";
    const fs::path folder = packages / "nvidia" / wheel.section('-', 1, 1).toStdString() / "lib";
    fs::create_directories(packages / (wheel.replace('-', '_').toStdString() + "-9.1.0.dist-info"));
    fs::create_directories(folder);
    fs::copy_file(FAKES_DIR "/trainyard-" + fake + ".so", folder / name);
    return folder / name;
  }

  Scratch scratch_;
  /// Its name must not be taken for a pattern.
  fs::path home_ = scratch_ / "home [1]";
  QByteArray real_home_ = qgetenv("HOME");

 private slots:
  void init() { qputenv("HOME", home_.c_str()); }
  void cleanup() { qputenv("HOME", real_home_); }

  void a_wheel_in_the_home_folder_is_found_if_it_is_for_this_cuda() {
    // No real library has this version.
    const std::string name = "libcudnn.so.777";
    const QString wheel = wheel_in(message_of<DeviceError>([&] { load_nvidia_library(name); }));
    TY_VERIFY_CONTAINS(wheel, "nvidia-cudnn");
    install(".local", "nvidia-cudnn-cu11", "fake-module", name);
    QVERIFY(find_nvidia_library(name).empty());
    const fs::path right = install("miniconda3/envs/torch", wheel, "fake-module", name);
    QCOMPARE(find_nvidia_library(name), std::vector{right});
    QCOMPARE(message_of<DeviceError>([&] { load_nvidia_library(name); }), "");
  }

  void an_nccl_that_is_too_old_is_passed_over() {
    const std::string name = "libnccl.so.777";
    const auto complaint = [&] { return message_of<DeviceError>([&] { load_nccl(21, name); }); };
    const QString wheel = wheel_in(complaint());
    TY_VERIFY_CONTAINS(wheel, "nvidia-nccl");
    install(".venv", wheel, "fake-nccl-22005", name);
    TY_VERIFY_CONTAINS(complaint(), "needs NCCL 2.21 on several GPUs, and the newest here is 2.20");
    const fs::path recent = install("venvs/trees", wheel, "fake-nccl-22100", name);
    QCOMPARE(find_nvidia_library(name).back(), recent);
    QCOMPARE(load_nccl(21, name), recent);
  }
};

TY_TEST(NvidiaLibrariesTest)

}  // namespace ty::testing

#include "nvidia_libraries_test.moc"
