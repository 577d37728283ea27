#include <fcntl.h>

#include "engine/core/descriptor.h"
#include "engine/hub/origin.h"

namespace ty::hub {
namespace {

class FolderOrigin : public Origin {
 public:
  explicit FolderOrigin(fs::path folder) : folder_(std::move(folder)) {}

  std::string pinned_name() override { return folder_; }
  fs::path where(const std::string& name) const override { return folder_ / name; }

  /// A broken link or a folder that cannot be searched counts, so that reading it gives the cause.
  bool is_here(const std::string& name) override {
    std::error_code failure;
    return fs::symlink_status(where(name), failure).type() != fs::file_type::not_found;
  }

  std::optional<int64_t> size(const std::string& name) override {
    if (!is_here(name)) return std::nullopt;
    return readable_file_size(where(name));
  }

  int64_t missing_bytes(const std::string& /*name*/) override { return 0; }
  std::string read_range(const std::string& name, uint64_t offset, size_t size) override {
    return read_local_range(where(name), offset, size);
  }
  fs::path fetch(const std::string& name) override { return where(name); }

 private:
  fs::path folder_;
};

}  // namespace

std::unique_ptr<Origin> folder_origin(const fs::path& folder) {
  fs::path whole = fs::absolute(folder);
  std::error_code failure;
  if (fs::path real = fs::canonical(whole, failure); !failure) whole = std::move(real);
  return std::make_unique<FolderOrigin>(std::move(whole));
}

std::string read_local_range(const fs::path& file, uint64_t offset, size_t size) {
  std::string bytes(size, '\0');
  bytes.resize(read_at(Descriptor(file, O_RDONLY | O_NONBLOCK), file, offset, bytes));
  return bytes;
}

}  // namespace ty::hub
