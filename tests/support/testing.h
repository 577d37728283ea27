#pragma once

#include <QTemporaryDir>
#include <QTest>
#include <functional>
#include <memory>
#include <string>

#include "engine/core/error.h"
#include "engine/core/files.h"

namespace ty::testing {

bool register_test(std::unique_ptr<QObject> (*make)());

/// Runs every registered class. A first argument that names a class runs only it; the rest go to Qt Test.
int run_tests(int argc, char** argv);

/// A folder that is removed with this object.
class Scratch {
 public:
  fs::path path() const { return folder_.path().toStdString(); }
  fs::path operator/(const fs::path& name) const { return path() / name; }
  /// Returns the file's path.
  fs::path write(const fs::path& name, std::string_view contents) const;

 private:
  QTemporaryDir folder_;
};

/// The message of the `Failure` that `action` throws, or "" if it throws nothing.
template <class Failure = InputError>
QString message_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Failure& failure) {
    return QString::fromUtf8(failure.what());
  }
  return {};
}

}  // namespace ty::testing

/// Registers a test class with its program.
#define TY_TEST(Class)                                    \
  [[maybe_unused]] static const bool kRegistered##Class = \
      ::ty::testing::register_test([]() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define TY_VERIFY_CONTAINS(text, part)                                                         \
  do {                                                                                         \
    const QString whole_text = (text); /* NOLINT(performance-*): may be part of a temporary */ \
    QVERIFY2(whole_text.contains(part), qPrintable("got: " + whole_text));                     \
  } while (false)
