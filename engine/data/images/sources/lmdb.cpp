// Walks an LMDB's tree with every offset checked. The library trusts its file, and a damaged one ends the process.

#include <fcntl.h>

#include "engine/core/error.h"
#include "engine/core/memory_claim.h"
#include "engine/data/images/sources/stores.h"
#include "engine/data/text/byte_stream.h"

namespace ty::data {
namespace {

// The layout of data format 1 on a 64-bit, little-endian computer.
struct PageHeader {
  uint64_t number;
  uint16_t unused;
  uint16_t flags;
  uint16_t offsets_end;
  uint16_t nodes_begin;
};

struct Tree {
  uint32_t page_bytes;  ///< Set in the tree of free pages.
  uint16_t flags;
  uint16_t depth;
  uint64_t branch_pages;
  uint64_t leaf_pages;
  uint64_t overflow_pages;
  uint64_t records;
  uint64_t root;
};

struct MetaPage {
  PageHeader header;
  uint32_t magic;
  uint32_t version;
  uint64_t address;
  uint64_t map_bytes;
  Tree free_pages;
  Tree main;
  uint64_t last_page;
  uint64_t transaction;
};

/// The key follows it. In a branch, its first three words are the child's page; in a leaf, two are the value's size.
struct Node {
  uint16_t low;
  uint16_t high;
  uint16_t flags;
  uint16_t key_bytes;
};

constexpr uint32_t kMagic = 0xBEEFC0DE;
constexpr uint16_t kBranchPage = 1;
constexpr uint16_t kLeafPage = 2;
constexpr uint16_t kValueElsewhere = 1;
constexpr int kMostDepth = 32;

class Walker {
 public:
  Walker(const fs::path& file, const RecordSink& sink)
      : file_(file), file_bytes_(readable_file_size(file)), opened_(file, O_RDONLY | O_NONBLOCK), sink_(sink) {}

  void walk() {
    const auto first = at<MetaPage>(read(0, sizeof(MetaPage), value_), 0);
    page_bytes_ = first.free_pages.page_bytes;
    const auto second = at<MetaPage>(read(page_bytes_, sizeof(MetaPage), value_), 0);
    require(first.magic == kMagic && second.magic == kMagic && first.version == 1 && page_bytes_ >= sizeof first);
    tree_ = second.transaction > first.transaction ? second.main : first.main;
    require(tree_.flags == 0 && tree_.depth <= kMostDepth);
    if (tree_.records > 0 && visit(tree_.root, tree_.depth)) require(records_ == tree_.records);
  }

 private:
  void require(bool holds) const {
    if (!holds) {
      throw InputError({file_},
                       TY_TEXT("This LMDB is damaged, cut short or not one of Caffe's. Copy or write it again."));
    }
  }

  std::string_view part(std::string_view whole, size_t offset, size_t size) const {
    require(offset <= whole.size() && size <= whole.size() - offset);
    return whole.substr(offset, size);
  }

  template <class Record>
  Record at(std::string_view whole, size_t offset) const {
    Record record{};
    part(whole, offset, sizeof record).copy(reinterpret_cast<char*>(&record), sizeof record);
    return record;
  }

  std::string_view read(size_t offset, size_t size, std::string& buffer) const {
    require(offset <= file_bytes_ && size <= file_bytes_ - offset);
    if (size > buffer.size()) {
      make_room(buffer, size - buffer.size());
      buffer.resize(size);
    }
    require(read_at(opened_, file_, offset, {buffer.data(), size}) == size);
    return {buffer.data(), size};
  }

  std::string_view pages(uint64_t first, size_t size, std::string& buffer) const {
    require(first < file_bytes_ / page_bytes_);
    const std::string_view bytes = read(first * page_bytes_, size, buffer);
    require(at<PageHeader>(bytes, 0).number == first);
    return bytes;
  }

  bool visit(uint64_t number, int depth) {
    std::string buffer;
    const std::string_view page = pages(number, page_bytes_, buffer);
    const auto header = at<PageHeader>(page, 0);
    const bool is_leaf = depth == 1;
    require(depth > 0 && (header.flags & (is_leaf ? kLeafPage : kBranchPage)) != 0 &&
            header.offsets_end > sizeof header);
    for (size_t slot = sizeof header; slot < header.offsets_end; slot += sizeof(uint16_t)) {
      const size_t offset = at<uint16_t>(page, slot);
      const auto node = at<Node>(page, offset);
      const uint64_t words = node.low | uint64_t{node.high} << 16;
      if (!(is_leaf ? take(node, words, page.substr(offset + sizeof node))
                    : visit(words | uint64_t{node.flags} << 32, depth - 1)))
        return false;
    }
    return true;
  }

  bool take(const Node& node, size_t value_bytes, std::string_view rest) {
    const std::string_view key = part(rest, 0, node.key_bytes);
    // Rising keys also rule out a page that is reached twice.
    require(key > last_key_ && node.flags <= kValueElsewhere && records_ < tree_.records);
    last_key_ = key;
    const std::string_view value =
        node.flags == kValueElsewhere
            ? pages(at<uint64_t>(rest, key.size()), sizeof(PageHeader) + value_bytes, value_).substr(sizeof(PageHeader))
            : part(rest, key.size(), value_bytes);
    return sink_(key, value, static_cast<double>(records_++) / tree_.records);
  }

  fs::path file_;
  size_t file_bytes_;
  Descriptor opened_;
  const RecordSink& sink_;
  size_t page_bytes_ = 0;
  Tree tree_ = {};
  uint64_t records_ = 0;
  std::string last_key_;
  std::string value_;
};

}  // namespace

void read_lmdb(const fs::path& data_file, const RecordSink& sink) { Walker(data_file, sink).walk(); }

}  // namespace ty::data
