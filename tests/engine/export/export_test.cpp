#include <archive.h>
#include <archive_entry.h>

#include <limits>
#include <map>

#include "engine/core/tensor.h"
#include "engine/export/row_writer.h"
#include "engine/export/vector_stream.h"
#include "tests/support/testing.h"

namespace ty::testing {
namespace {

/// Row i is (i, 0.1).
struct SampleEmbedding {
  std::vector<uint64_t> offsets = {0};
  std::string text;
  std::vector<float> values;

  explicit SampleEmbedding(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
      values.insert(values.end(), {static_cast<float>(offsets.size() - 1), 0.1F});
      offsets.push_back((text += name).size());
    }
  }
  Embedding embedding() const { return {{offsets, text}, 2, values}; }
};

/// Gives one row of a SampleEmbedding, then two, then three and so on.
class GrowingParts : public VectorStream {
 public:
  explicit GrowingParts(std::span<const float> values) : left_(values) {}

  std::span<const float> next(const Progress& /*progress*/) override {
    const std::span<const float> part = left_.first(std::min(left_.size(), 2 * ++parts_));
    left_ = left_.subspan(part.size());
    return part;
  }
  std::vector<Text> notices() const override { return {Text::verbatim(std::to_string(parts_) + " parts")}; }

 private:
  std::span<const float> left_;
  size_t parts_ = 0;
};

template <class T>
std::string bytes_as_text(const T& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof values[0]};
}

std::string npy(const std::string& fields, const std::string& data) {
  return std::string("\x93NUMPY\1\0\x76\0", 10) + fields + std::string(117 - fields.size(), ' ') + '\n' + data;
}

/// Returns the first kilobyte of each member. libarchive checks the sizes and checksums on the way.
std::map<std::string, std::string> unzip(const fs::path& file) {
  const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
  archive_read_support_format_zip_seekable(reader.get());
  if (archive_read_open_filename(reader.get(), file.c_str(), 1 << 20) != ARCHIVE_OK) return {};
  std::map<std::string, std::string> members;
  std::string block(1 << 20, '\0');
  for (archive_entry* entry = nullptr; archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;) {
    std::string& start = members[archive_entry_pathname(entry)];
    while (const la_ssize_t size = archive_read_data(reader.get(), block.data(), block.size())) {
      if (size < 0) return {};
      start.append(block, 0, std::min<size_t>(size, 1024 - start.size()));
    }
  }
  return members;
}

}  // namespace

class ExportTest : public QObject {
  Q_OBJECT

  QString exported(const SampleEmbedding& table, const char* name, const ExportOptions& options = {}) {
    notices_.clear();
    for (const Text& notice : export_embedding(table.embedding(), scratch_ / name, options).notices)
      notices_ += notice.str().c_str();
    return QString::fromStdString(read_file(scratch_ / name));
  }

  Scratch scratch_;
  QString notices_;

 private slots:
  void csv_quotes_names_and_keeps_numbers() {
    QCOMPARE(exported(SampleEmbedding({"007", "a,\"b\"", "-1", "+2.5e3"}), "x.CSV"),
             "name,d0,d1\n007,0,0.1\n\"a,\"\"b\"\"\",1,0.1\n-1,2,0.1\n+2.5e3,3,0.1\n");
    QCOMPARE(notices_, "");
  }

  void csv_escapes_formulas_and_keeps_them_distinct() {
    const SampleEmbedding table({"=A1", "'=A1", "-1+2", "@me"});
    QCOMPARE(exported(table, "x.csv"), "name,d0,d1\n'=A1,0,0.1\n''=A1,1,0.1\n'-1+2,2,0.1\n'@me,3,0.1\n");
    TY_VERIFY_CONTAINS(notices_, "4 in all");
    TY_VERIFY_CONTAINS(exported(table, "x.csv", {.escape_formulas = false}), "\n=A1,0,0.1\n'=A1,");
    QCOMPARE(notices_, "");
  }

  void the_row_writer_appears_on_finish() {
    RowWriter writer(scratch_ / "cells.csv", {});
    writer.text("=x");
    writer.number(-1.5F);
    writer.end_row();
    QVERIFY(!fs::exists(scratch_ / "cells.csv"));
    QCOMPARE(writer.finish().notices.size(), 1U);
    QCOMPARE(read_file(scratch_ / "cells.csv"), "'=x,-1.5\n");
  }

  void rows_spelled_in_blocks_keep_their_order() {
    std::vector<std::string> names;
    QString expected = "99999 2\n";
    for (int row = 0; row < 99'999; ++row) {
      names.push_back(std::to_string(row));
      expected += QString("%1 %1 0.1\n").arg(row);
    }
    QVERIFY(exported(SampleEmbedding(names), "x.vec") == expected);
  }

  void a_stream_gives_the_same_files() {
    SampleEmbedding table({"a", "b", "c", "d", "e", "f", "g"});
    const Embedding outline{table.embedding().names, 2};
    const auto stream_to = [&](const fs::path& file) {
      GrowingParts parts(table.values);
      return export_stream(outline, parts, file, {}, {});
    };
    for (const ExportFormat& format : embedding_formats()) {
      const fs::path whole = scratch_ / ("whole" + format.extension),
                     streamed = scratch_ / ("parts" + format.extension);
      export_embedding(table.embedding(), whole);
      QCOMPARE(stream_to(streamed).notices.back().str(), "4 parts");
      QVERIFY2(read_file(streamed) == read_file(whole), format.extension.c_str());
    }
    table.values[9] = std::numeric_limits<float>::infinity();
    TY_VERIFY_CONTAINS(message_of<Error>([&] { stream_to(scratch_ / "parts.npy"); }), "\"e\"");
    QVERIFY(read_file(scratch_ / "parts.npy") == read_file(scratch_ / "whole.npy"));
  }

  void npy_has_its_names_beside_it() {
    const SampleEmbedding table({"a b", "é"});
    QCOMPARE(export_embedding(table.embedding(), scratch_ / "x.1.npy").files.size(), 2U);
    QCOMPARE(read_file(scratch_ / "x.1.npy"),
             npy("{'descr': '<f4', 'fortran_order': False, 'shape': (2, 2), }", bytes_as_text(table.values)));
    QCOMPARE(read_file(scratch_ / "x.1.names.txt"), "a b\né\n");
  }

  void npz_holds_vectors_and_unicode_names() {
    const SampleEmbedding table({"ab", "é"});
    exported(table, "x.npz");
    exported(table, "x.npy");
    auto members = unzip(scratch_ / "x.npz");
    QCOMPARE(members["vectors.npy"], read_file(scratch_ / "x.npy"));
    QCOMPARE(members["names.npy"], npy("{'descr': '<U2', 'fortran_order': False, 'shape': (2,), }",
                                       bytes_as_text(std::u32string(U"abé\0", 4))));
  }

  void npz_passes_4_gib() {
    if (qEnvironmentVariableIntValue("TRAINYARD_FULL_TESTS") != 1) QSKIP("Writes 4.4 GB: set TRAINYARD_FULL_TESTS=1");
    const SampleEmbedding table({"ab", "é"});
    constexpr int64_t kDim = 550'000'000;
    const auto zeros = allocate_pages(2 * kDim * sizeof(float));
    const Scratch folder;
    export_embedding({table.embedding().names, kDim, {static_cast<const float*>(zeros.get()), 2 * kDim}},
                     folder / "x.npz");
    QVERIFY(unzip(folder / "x.npz")["names.npy"].ends_with(bytes_as_text(std::u32string(U"abé\0", 4))));
  }

  void word2vec_renames_names_with_spaces() {
    QCOMPARE(exported(SampleEmbedding({"a b", "a_b", "a\tb", "c d"}), "x.txt"),
             "4 2\na_b_2 0 0.1\na_b 1 0.1\na_b_3 2 0.1\nc_d 3 0.1\n");
    TY_VERIFY_CONTAINS(notices_, "\"a b\" → a_b_2");
  }

  void word2vec_binary_holds_raw_floats() {
    const SampleEmbedding table({"a"});
    exported(table, "x.bin");
    QCOMPARE(read_file(scratch_ / "x.bin"), "1 2\na " + bytes_as_text(table.values) + '\n');
  }

  void a_failed_export_keeps_the_old_file() {
    for (const ExportFormat& format : embedding_formats()) {
      const Scratch folder;
      const fs::path file = folder.write("x" + format.extension, "old");
      SampleEmbedding table({"a", "b"});
      std::stop_source stop;
      const Progress cancels{stop.get_token(), [&](const Text&, double) { stop.request_stop(); }};
      QVERIFY_THROWS_EXCEPTION(Cancelled, export_embedding(table.embedding(), file, {}, cancels));
      table.values[3] = std::numeric_limits<float>::quiet_NaN();
      TY_VERIFY_CONTAINS(message_of<Error>([&] { export_embedding(table.embedding(), file); }), "vector of \"b\"");
      QCOMPARE(read_file(file), "old");
      QCOMPARE(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    }
  }

  void a_bad_path_is_refused() {
    const auto refusal = [](const fs::path& file) {
      return message_of([&] { check_export_path(file, embedding_formats()); });
    };
    TY_VERIFY_CONTAINS(refusal(scratch_ / "x.xlsx"), "Use one of: .csv, .npy");
    TY_VERIFY_CONTAINS(refusal(scratch_ / "absent/x.csv"), "does not exist");
    TY_VERIFY_CONTAINS(refusal(scratch_.path()), "This is a folder");
    QCOMPARE(refusal("x.npz"), "");
  }
};

TY_TEST(ExportTest)

}  // namespace ty::testing

#include "export_test.moc"
