#include "tests/support/testing.h"

#include <vector>

namespace ty::testing {
namespace {

std::vector<std::unique_ptr<QObject> (*)()>& registry() {
  static std::vector<std::unique_ptr<QObject> (*)()> makers;
  return makers;
}

}  // namespace

bool register_test(std::unique_ptr<QObject> (*make)()) {
  registry().push_back(make);
  return true;
}

int run_tests(int argc, char** argv) {
  QStringList arguments(argv, argv + argc);
  const QString wanted = argc > 1 && argv[1][0] != '-' ? arguments.takeAt(1) : QString();
  int ran = 0;
  int failed = 0;
  for (const auto make : registry()) {
    const std::unique_ptr<QObject> test = make();
    if (!wanted.isEmpty() && QString(test->metaObject()->className()).section("::", -1) != wanted) continue;
    ++ran;
    try {
      failed += QTest::qExec(test.get(), arguments);
    } catch (const std::exception& failure) {
      // Left to abort, it would send Qt 6.4's crash handler into an endless loop of stack dumps.
      qCritical("%s threw: %s", test->metaObject()->className(), failure.what());
      return 1;
    }
  }
  if (ran == 0) qCritical("No test class is named \"%s\".", qPrintable(wanted));
  return ran > 0 && failed == 0 ? 0 : 1;
}

fs::path Scratch::write(const fs::path& name, std::string_view contents) const {
  fs::path file = path() / name;
  fs::create_directories(file.parent_path());
  write_file(file, contents, Durability::cached);
  return file;
}

}  // namespace ty::testing
