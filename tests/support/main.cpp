#include <QCoreApplication>

#include "tests/support/testing.h"

int main(int argc, char** argv) {
  // No test may submit a job to the cluster that it happens to run on.
  qputenv("TRAINYARD_SLURM", "off");
  const QCoreApplication application(argc, argv);
  return ty::testing::run_tests(argc, argv);
}
