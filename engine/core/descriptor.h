#pragma once

// Opens files. A reserve of descriptors lets snapshots be written when something else in the
// process has taken all the rest.

#include <filesystem>
#include <string>

namespace ty {

/// An open file. If the process has no descriptor left, it borrows one from the reserve. Any thread may make one.
class Descriptor {
 public:
  /// `flags` and `mode` are those of open(2).
  Descriptor(const std::filesystem::path& path, int flags, unsigned mode = 0666);
  ~Descriptor();
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  /// Returns a negative number if the file did not open.
  int number() const { return number_; }
  /// Returns the errno value of open(2), or 0 if the file opened.
  int failure() const { return failure_; }

 private:
  int number_ = -1;
  int failure_ = 0;
};

/// Returns a path that opens the same file as the descriptor does, even if that file has no name.
inline std::string descriptor_path(int number) { return "/proc/self/fd/" + std::to_string(number); }

/// Fills the reserve, which the process then keeps. Throws Error if the limit on open files leaves too few.
void hold_descriptor_reserve();

}  // namespace ty
