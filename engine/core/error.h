#pragma once

#include <cstdint>
#include <exception>
#include <filesystem>
#include <string>

#include "engine/core/text.h"

namespace ty {

/// Where in a person's file something is wrong. Lines count from 1; 0 means the file as a whole.
struct Location {
  std::filesystem::path file;
  int64_t line = 0;

  /// Returns "edges.txt, line 4", "edges.txt" or "".
  Text text() const;
  std::string str() const { return text().str(); }
};

/// A failure with a message for a person: the cause, the offending value and what to do. The command line exits with 1.
class Error : public std::exception {
 public:
  Error(Location where, Text text);
  explicit Error(Text text) : Error(Location{}, std::move(text)) {}
  template <class... Arguments>
  explicit Error(Pattern pattern, const Arguments&... arguments) : Error(Text(pattern, arguments...)) {}
  template <class... Arguments>
  Error(Location where, Pattern pattern, const Arguments&... arguments)
      : Error(std::move(where), Text(pattern, arguments...)) {}

  const Location& where() const { return where_; }
  const Text& text() const { return text_; }
  const char* what() const noexcept override { return english_.c_str(); }

 private:
  Location where_;
  Text text_;
  std::string english_;
};

/// Bad input or usage. The command line exits with 2.
class InputError : public Error {
  using Error::Error;
};

/// A file was stored by a later release, in a format that this one cannot read. It is left as it is.
class LaterFormat : public InputError {
  using InputError::InputError;
};

/// A file could not be written. What was stored before is whole, so the write may be tried again.
class WriteError : public Error {
  using Error::Error;
};

/// A GPU or its driver failed.
class DeviceError : public Error {
  using Error::Error;
};

class OutOfDeviceMemory : public DeviceError {
  using DeviceError::DeviceError;
};

/// A GPU failed in a way that leaves CUDA unusable until the process ends.
class DeviceFault : public DeviceError {
  using DeviceError::DeviceError;
};

/// Another rank of the run has died, stalled or failed.
class RankLost : public Error {
  using Error::Error;
};

/// The loss has exploded, or the state holds a number that is not finite.
class Diverged : public Error {
  using Error::Error;
};

/// Work was abandoned on request.
class Cancelled : public Error {
 public:
  Cancelled() : Error(TY_TEXT("Cancelled.")) {}
};

/// Returns the sentence to show for any exception.
Text failure_text(const std::exception_ptr& failure);

template <class Failure>
bool failure_is(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const Failure&) {
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace ty
