#include "tests/engine/images/support.h"

namespace ty::testing {
namespace {

using StoreWriter = fs::path (*)(const fs::path&, const Records&);

StoreWriter writer() {
  QFETCH(bool, is_lmdb);
  return is_lmdb ? write_lmdb : write_leveldb;
}

void both_stores() {
  QTest::addColumn<bool>("is_lmdb");
  QTest::newRow("lmdb") << true;
  QTest::newRow("leveldb") << false;
}

Records numbered_records(int count, const SampleShape& shape) {
  Records records;
  for (int index = 0; index < count; ++index)
    records[std::to_string(10'000 + index)] = datum(shape, ramp(shape.size(), index), index % 7);
  return records;
}

Records files_in(const fs::path& folder) {
  Records files;
  for (const fs::path& file : fs::directory_iterator(folder)) files[file.filename()] = read_file(file);
  return files;
}

}  // namespace

class StoresTest : public QObject {
  Q_OBJECT

 private slots:
  void records_come_in_key_order_and_the_store_is_untouched_data() { both_stores(); }
  void records_come_in_key_order_and_the_store_is_untouched() {
    // Small values share a page, and large ones take several.
    for (const auto& [count, shape] : {std::pair(3000, SampleShape{1, 8, 8}), {40, SampleShape{1, 100, 100}}}) {
      const Scratch scratch;
      const fs::path store = writer()(scratch / "store", numbered_records(count, shape));
      const Records before = files_in(store);
      const Imported data(store);
      QCOMPARE(data.profile.format, QTest::currentDataTag());
      QCOMPARE(data.facts().train_rows, count);
      std::string expected;
      for (int row = 0; row < count; ++row) {
        QCOMPARE(data.train().name(row), std::to_string(10'000 + row));
        QCOMPARE(data.train().targets()[row], row % 7);
        expected += ramp(shape.size(), row);
      }
      QVERIFY(std::ranges::equal(data.train().packed(shape), bytes_of(expected)));
      QVERIFY(!preview_dataset(store, import_options()).pictures.empty());
      QVERIFY(files_in(store) == before);
    }
  }

  void a_datum_holds_bytes_floats_or_a_picture_data() { both_stores(); }
  void a_datum_holds_bytes_floats_or_a_picture() {
    const Scratch scratch;
    const Imported bytes(
        writer()(scratch / "bytes", {{"a", datum({3, 1, 2}, ramp(6), 0)}, {"b", datum({1, 1, 1}, "x", 0)}}));
    QCOMPARE(bytes.bytes(0), (Values{0, 2, 4, 1, 3, 5}));
    QCOMPARE(bytes.bytes(1), Values(6, 'x'));
    QVERIFY(!bytes.facts().decoded && bytes.train().packed({3, 1, 2}).empty());

    const Imported floats(writer()(scratch / "floats", {{"a", float_datum({2, 1, 2}, {1, 2, 3, 4.5}, 0)}}));
    QCOMPARE(floats.floats(0), (Floats{1, 3, 2, 4.5}));
    TY_VERIFY_CONTAINS(message_of([&] { floats.bytes(0, {{2, 2, 2}}); }), "1 x 2 x 2");

    const Imported pictures(
        writer()(scratch / "pictures", {{"a", encoded_datum("junk", 0)}, {"b", encoded_datum(grey_png(5), 1)}}));
    fs::remove_all(scratch / "pictures");
    QVERIFY(pictures.facts().decoded);
    QCOMPARE(pictures.bytes(0), Values(4, 5));
    TY_VERIFY_CONTAINS(text_of(pictures.profile.unreadable), "a: It is not a JPEG");
  }

  void a_bad_record_is_named_data() { both_stores(); }
  void a_bad_record_is_named() {
    for (const std::string& bad : {std::string("junk"), datum({1, 2, 2}, "abc", 0), datum({1, 1, 1}, "a", -1),
                                   datum({2, 1, 1}, "ab", 0), encoded_datum(grey_png(0), 0)}) {
      const Scratch scratch;
      TY_VERIFY_CONTAINS(refusal(writer()(scratch / "store", {{"first", datum({1, 1, 1}, "a", 0)}, {"second", bad}})),
                         "\"second\"");
    }
    const Scratch scratch;
    TY_VERIFY_CONTAINS(refusal(writer()(scratch / "empty", {})), "no readable samples");
  }

  void a_store_that_is_cut_short_is_refused_data() { both_stores(); }
  void a_store_that_is_cut_short_is_refused() {
    const Scratch scratch;
    const fs::path store = writer()(scratch / "store", numbered_records(3000, {1, 8, 8}));
    for (const fs::path& file : fs::directory_iterator(store)) {
      if (file.extension() == ".mdb" || file.extension() == ".ldb") fs::resize_file(file, fs::file_size(file) / 2);
    }
    TY_VERIFY_CONTAINS(refusal(store), "Copy or write it again");
  }

  void a_second_store_is_for_validation() {
    const Scratch scratch;
    const fs::path train = write_lmdb(scratch / "digits_train_lmdb", numbered_records(2, {1, 2, 2}));
    const fs::path test = write_leveldb(scratch / "digits_test_leveldb", numbered_records(4, {1, 2, 2}));
    const Imported data(train, {"validation=" + test.string()});
    QCOMPARE(data.facts().outputs, 4);
    QCOMPARE(data.validation_targets(), (Floats{0, 1, 2, 3}));
    QCOMPARE(Imported(scratch.path()).profile.fingerprint, data.profile.fingerprint);
  }

  void the_newer_of_an_lmdbs_two_trees_is_read() {
    const Scratch scratch;
    for (int count = 1; count <= 3; ++count)
      QCOMPARE(Imported(write_lmdb(scratch / "store", numbered_records(count, {1, 2, 2}))).facts().train_rows, count);
  }
};

TY_TEST(StoresTest)

}  // namespace ty::testing

#include "stores_test.moc"
