#pragma once

// File descriptors, and a reserve of them for when something else in the process has taken all the rest.

#include <filesystem>

namespace ty {

/// An open file. If the process has no descriptor left, it borrows one from the reserve. Any thread may make one.
class Descriptor {
 public:
  /// `flags` and `mode` are those of open(2).
  Descriptor(const std::filesystem::path& path, int flags, unsigned mode = 0666);
  ~Descriptor();
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  /// Negative if the file did not open.
  int number() const { return number_; }
  /// The errno value, or 0 if it opened.
  int failure() const { return failure_; }

 private:
  int number_ = -1;
  int failure_ = 0;
};

/// Fills the reserve, which the process then keeps. Throws Error if the limit on open files leaves too few.
void hold_descriptor_reserve();

}  // namespace ty
