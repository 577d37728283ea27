#include "engine/data/text/byte_stream.h"

#include <fcntl.h>
#include <iconv.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/core/tensor.h"
#include "engine/data/guarded_read.h"

namespace ty::data {

HeldText load_file(const fs::path& file, size_t most_bytes) {
  // It is a multiple of a huge page, so that no two threads wait for the same one.
  constexpr int64_t kShareBytes = int64_t{4} << 20;
  const size_t size = std::min(readable_file_size(file), most_bytes);
  const MemoryClaim claim(static_cast<double>(size));
  if (size <= kShareBytes) {
    const auto text = std::make_shared<const std::string>(read_file(file, size));
    return {*text, text};
  }
  const std::shared_ptr<void> pages = allocate_pages(size);
  const std::span text(static_cast<char*>(pages.get()), size);
  const Descriptor opened(file, O_RDONLY | O_NONBLOCK);
  parallel_for(std::ssize(text), kShareBytes, [&](int64_t begin, int64_t end) {
    const std::span share = text.subspan(begin, end - begin);
    if (read_at(opened, file, begin, share) < share.size()) throw_changed(file);
  });
  return {{text.data(), size}, pages};
}

ByteStream::ByteStream(fs::path file, const std::string& encoding)
    : file_(std::move(file)), opened_(file_, O_RDONLY | O_NONBLOCK) {
  if (!encoding.empty()) {
    iconv_t opened = ::iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<intptr_t>(opened) == -1) {
      throw InputError({file_},
                       TY_TEXT("There is no encoding \"{0}\". Give one such as windows-1252, utf-16 or gb18030."),
                       encoding);
    }
    decoder_.reset(opened, ::iconv_close);
  }
  std::string start(kGzipMagic.size(), '\0');
  read_at(opened_, file_, 0, start);
  file_bytes_ = ::lseek(opened_.number(), 0, SEEK_END);
  if (start != kGzipMagic) return;
  packed_.resize(std::min(file_bytes_, size_t{1} << 17));
  gzip_ = std::make_unique<z_stream>();
  if (inflateInit2(gzip_.get(), MAX_WBITS + 16) != Z_OK) throw std::bad_alloc();
}

ByteStream::~ByteStream() {
  if (gzip_) inflateEnd(gzip_.get());
}

bool ByteStream::fill(std::string& text, size_t size) {
  // The buffer grows in steps, so that a small file costs little.
  for (size_t step = size_t{1} << 16; text.size() < size; step = std::min(step * 16, size_t{1} << 24)) {
    const size_t before = text.size();
    text.resize(std::min(size, before + step));
    const std::span room = std::span(text).subspan(before);
    const size_t got = read(room);
    text.resize(before + got);
    if (got < room.size()) return false;
  }
  return true;
}

size_t ByteStream::decode(std::span<char> into) {
  constexpr size_t kStepBytes = size_t{1} << 16;
  for (size_t got = kStepBytes; decoded_.size() < into.size() && got > 0;) {
    const size_t held = encoded_.size();
    encoded_.resize(held + kStepBytes);
    got = read_encoded(std::span(encoded_).subspan(held));
    std::string text(4 * encoded_.size(), '\0');
    char *in = encoded_.data(), *out = text.data();
    size_t left = held + got, room = text.size();
    const bool failed = ::iconv(decoder_.get(), &in, &left, &out, &room) == SIZE_MAX && (errno == EILSEQ || got == 0);
    decoded_lines_ += std::count(text.data(), out, '\n');
    if (failed) {
      throw InputError({file_, decoded_lines_ + 1},
                       TY_TEXT("This text is not in the encoding that was given. Set the option encoding to another."));
    }
    decoded_.append(text.data(), out);
    encoded_ = std::string(in, left);
  }
  const size_t count = decoded_.copy(into.data(), into.size());
  decoded_.erase(0, count);
  return count;
}

size_t ByteStream::read_raw(std::span<char> into) {
  const size_t got = read_at(opened_, file_, offset_, into);
  offset_ += got;
  return got;
}

size_t ByteStream::unpack(std::span<char> into) {
  z_stream& stream = *gzip_;
  stream.next_out = reinterpret_cast<Bytef*>(into.data());
  stream.avail_out = into.size();
  while (stream.avail_out > 0) {
    if (stream.avail_in == 0) {
      stream.next_in = reinterpret_cast<Bytef*>(packed_.data());
      stream.avail_in = read_raw(packed_);
      if (stream.avail_in == 0 && between_members_) break;
    }
    // Tape archivers pad a file with zeros.
    if (between_members_ && *stream.next_in == 0) {
      ++stream.next_in;
      --stream.avail_in;
      continue;
    }
    const int status = inflate(&stream, Z_NO_FLUSH);
    between_members_ = status == Z_STREAM_END;
    if (between_members_) {
      inflateReset(&stream);
    } else if (status != Z_OK) {
      throw InputError({file_}, TY_TEXT("This gzip file is cut short or damaged. Copy or download it again."));
    }
  }
  return into.size() - stream.avail_out;
}

}  // namespace ty::data
