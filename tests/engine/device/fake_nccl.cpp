// Stands in for a release of NCCL.

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int ncclGetVersion(int* version) {
  *version = FAKE_VERSION;
  return 0;
}
