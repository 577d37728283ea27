#include <QCoreApplication>

#include "tests/support/testing.h"

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  return ty::testing::run_tests(argc, argv);
}
