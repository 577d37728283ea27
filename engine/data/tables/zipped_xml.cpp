#include "engine/data/tables/zipped_xml.h"

#include <archive.h>
#include <archive_entry.h>
#include <expat.h>

#include <memory>

#include "engine/core/error.h"
#include "engine/core/memory_claim.h"
#include "engine/core/units.h"

namespace ty::data {
namespace {

/// A sheet of a million rows and fifty columns takes about this much.
constexpr int64_t kMostXmlBytes = int64_t{2} << 30;
/// A cell holds up to 32,767 letters.
constexpr size_t kLongestXmlPart = size_t{1} << 20;
constexpr int kDeepestXml = 64;

using ZipReader = std::unique_ptr<archive, int (*)(archive*)>;

/// Returns null if the file is no whole ZIP file, or lacks the member.
ZipReader open_member(const fs::path& file, std::string_view member, int64_t& bytes) {
  ZipReader zip(archive_read_new(), archive_read_free);
  archive_read_support_format_zip_seekable(zip.get());
  archive_entry* entry = nullptr;
  const bool opened = archive_read_open_filename(zip.get(), file.c_str(), size_t{1} << 16) == ARCHIVE_OK;
  for (int status = 0;
       opened && ((status = archive_read_next_header(zip.get(), &entry)) == ARCHIVE_OK || status == ARCHIVE_WARN);) {
    const char* name = archive_entry_pathname(entry);
    bytes = archive_entry_size(entry);
    if (name != nullptr && lower_case(name) == lower_case(member)) return zip;
  }
  return {nullptr, archive_read_free};
}

std::string_view without_prefix(std::string_view name) { return name.substr(name.rfind(':') + 1); }

/// Expat opens no other file and no address, since no handler for external entities is set.
struct XmlStream {
  const fs::path& file;
  const XmlHandlers& handlers;
  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser{XML_ParserCreate(nullptr), XML_ParserFree};
  std::string text;
  int depth = 0;
  size_t bytes_since_tag = 0;
  bool stopped = false;
  std::exception_ptr failure;

  /// No exception may pass through Expat.
  static void guarded(void* data, const auto& step) {
    auto& self = *static_cast<XmlStream*>(data);
    try {
      if (!self.stopped) step(self);
    } catch (const std::exception&) {
      self.failure = std::current_exception();
      self.stopped = true;
    }
  }

  static void open(void* data, const char* name, const char** attributes) {
    guarded(data, [&](XmlStream& self) {
      if (++self.depth > kDeepestXml) throw_damaged_workbook(self.file);
      self.text.clear();
      self.bytes_since_tag = 0;
      if (self.handlers.open) self.handlers.open({without_prefix(name), attributes});
    });
  }

  static void close(void* data, const char* name) {
    guarded(data, [&](XmlStream& self) {
      --self.depth;
      self.stopped = self.handlers.close && !self.handlers.close(without_prefix(name), self.text);
    });
  }

  static void letters(void* data, const char* letters, int count) {
    guarded(data, [&](XmlStream& self) {
      if (self.text.append(letters, count).size() > kLongestXmlPart) throw_damaged_workbook(self.file);
    });
  }
};

}  // namespace

void throw_damaged_workbook(const fs::path& file) {
  throw InputError({file},
                   TY_TEXT("This workbook is damaged. Open it in a spreadsheet and save it again, or save it as CSV."));
}

std::string_view XmlElement::operator[](std::string_view attribute) const {
  for (const char** at = attributes; *at != nullptr; at += 2) {
    if (without_prefix(at[0]) == attribute) return at[1];
  }
  return {};
}

bool zip_has(const fs::path& file, std::string_view member) {
  int64_t bytes = 0;
  return open_member(file, member, bytes) != nullptr;
}

void read_zipped_xml(const fs::path& file, std::string_view member, const XmlHandlers& handlers) {
  int64_t declared_bytes = 0;
  const ZipReader zip = open_member(file, member, declared_bytes);
  if (!zip) return;
  if (declared_bytes > kMostXmlBytes) {
    throw InputError({file},
                     TY_TEXT("A part of this workbook unpacks to {0}, and the most is {1}. Save the sheet as CSV."),
                     format_bytes(declared_bytes), format_bytes(kMostXmlBytes));
  }
  XmlStream stream{file, handlers};
  if (!stream.parser) throw std::bad_alloc();
  XML_SetUserData(stream.parser.get(), &stream);
  XML_SetElementHandler(stream.parser.get(), XmlStream::open, XmlStream::close);
  XML_SetCharacterDataHandler(stream.parser.get(), XmlStream::letters);
  std::string buffer(size_t{1} << 16, '\0');
  for (la_ssize_t got = 1, total = 0; got > 0 && !stream.stopped;) {
    got = archive_read_data(zip.get(), buffer.data(), buffer.size());
    total += got;
    stream.bytes_since_tag += got;
    if (got < 0 || total > declared_bytes || stream.bytes_since_tag > 2 * kLongestXmlPart) throw_damaged_workbook(file);
    if (XML_Parse(stream.parser.get(), buffer.data(), static_cast<int>(got), got == 0 ? 1 : 0) != XML_STATUS_OK &&
        !stream.stopped)
      throw_damaged_workbook(file);
  }
  if (stream.failure) std::rethrow_exception(stream.failure);
}

}  // namespace ty::data
