#include <random>

#include "engine/workspace/catalog.h"
#include "engine/workspace/database.h"
#include "tests/engine/images/support.h"

namespace ty::testing {
namespace {

struct Shelf : Scratch {
  Catalog catalog{std::make_shared<Database>(path() / "workspace.db"), path()};

  DatasetRecord add_pictures(const fs::path& folder) {
    write(folder / "a/1.png", grey_png(1));
    write(folder / "b/2.png", grey_png(2));
    // A change within the same tick of the clock would not show.
    fs::last_write_time(path() / folder / "b/2.png", fs::file_time_type::clock::now() - std::chrono::hours(1));
    return catalog.add(path() / folder, "", "", import_options());
  }
  std::shared_ptr<const Samples> load(const DatasetRecord& record) const {
    return std::get<std::shared_ptr<const Samples>>(
        catalog.load(record.source, record.options, record.profile.fingerprint));
  }
};

void read_every_row(const Samples& samples) {
  std::vector<std::byte> values(samples.facts.shape.size() * sizeof(float));
  for (int64_t row = 0; row < samples.train->rows(); ++row)
    samples.train->read(row, samples.facts.shape, Fit::cover, values);
}

std::string mutated(std::string file, std::mt19937& random) {
  for (uint32_t edits = 1 + random() % 3; edits > 0 && !file.empty(); --edits) {
    // Most of a store is padding.
    size_t at = random() % file.size();
    for (int tries = 0; tries < 200 && file[at] == 0; ++tries) at = random() % file.size();
    const uint32_t choice = random() % 8;
    if (choice == 0) file.resize(at);
    if (choice == 1) file.erase(at, 1 + random() % 4);
    if (choice > 1) file[at] = static_cast<char>(random());
  }
  return file;
}

}  // namespace

class RobustnessTest : public QObject {
  Q_OBJECT

 private slots:
  void the_fingerprint_follows_the_contents() {
    Shelf shelf;
    const DatasetRecord one = shelf.add_pictures("one");
    QCOMPARE(shelf.add_pictures("two").profile.fingerprint, one.profile.fingerprint);
    shelf.write("two/b/2.png", grey_png(3));
    QCOMPARE(shelf.catalog.get("two").source_state, SourceState::changed);
    QCOMPARE(shelf.catalog.get("one").source_state, SourceState::unchanged);
    QVERIFY(shelf.catalog.refresh("two").profile.fingerprint != one.profile.fingerprint);
    read_every_row(*shelf.load(one));
  }

  void a_copy_serves_when_the_indexed_pictures_are_gone() {
    Shelf shelf;
    const DatasetRecord one = shelf.add_pictures("one");
    shelf.add_pictures("two");
    fs::remove_all(shelf / "two");
    read_every_row(*shelf.load(one));
    fs::rename(shelf / "one", shelf / "moved");
    TY_VERIFY_CONTAINS(message_of([&] { shelf.load(one); }), "one/a/1.png");
    shelf.catalog.refresh("one", shelf / "moved");
    read_every_row(*shelf.load(one));
  }

  void a_picture_that_goes_bad_is_named() {
    Shelf shelf;
    const auto samples = shelf.load(shelf.add_pictures("one"));
    shelf.write("one/b/2.png", grey_png(3));
    TY_VERIFY_CONTAINS(message_of([&] { read_every_row(*samples); }), "one/b/2.png: This picture has changed");
    fs::remove(shelf / "one/b/2.png");
    TY_VERIFY_CONTAINS(message_of([&] { read_every_row(*samples); }), "one/b/2.png");
  }

  void a_stated_kind_is_kept() {
    Shelf shelf;
    shelf.write("p", grey_png(1));
    shelf.write("a.png", grey_png(1));
    for (const auto& [text, kind] : {std::pair("p 0\n", "images"), {"a.png 0\n", "graph"}}) {
      const fs::path list = shelf.write(std::string(kind) + ".txt", text);
      shelf.catalog.add(list, "", kind, import_options());
      QCOMPARE(shelf.catalog.add(list, "", kind, import_options()).name, kind);
      const DatasetRecord record = shelf.catalog.refresh(kind);
      QCOMPARE(record.profile.kind, kind);
      QCOMPARE(preview_dataset(list, record.options).kind, kind);
      shelf.catalog.remove(kind);
      QCOMPARE(std::holds_alternative<Graph>(shelf.catalog.load(list, record.options, record.profile.fingerprint)),
               record.profile.kind == "graph");
    }
  }

  void any_damage_to_a_cache_is_noticed_or_harmless() {
    const Scratch scratch;
    scratch.write("y.npy", npy("|u1", "(2,)", raw({1, 0})));
    import_dataset(scratch.write("x.npy", npy("|u1", "(2, 2)", ramp(4))), "", import_options(), scratch / "cache");
    const std::string whole = read_file(scratch / "cache");
    for (size_t at = 0; at < whole.size(); at += 3) {
      write_file(scratch / "cut", whole.substr(0, at), Durability::cached);
      QVERIFY_THROWS_EXCEPTION(Error, load_dataset(scratch / "cut"));
      std::string flipped = whole;
      flipped[at] ^= 1;
      write_file(scratch / "flipped", flipped, Durability::cached);
      DatasetContents contents;
      if (!message_of<Error>([&] { contents = load_dataset(scratch / "flipped"); }).isEmpty()) continue;
      const SampleSet& set = *std::get<std::shared_ptr<const Samples>>(contents)->train;
      QVERIFY(std::ranges::equal(set.packed({2, 1, 1}), bytes_of(ramp(4))) &&
              std::ranges::equal(set.targets(), Floats{1, 0}));
    }
  }

  void a_cancelled_import_leaves_nothing() {
    const Scratch scratch;
    const Scratch caches;
    const std::stop_source cancel;
    const Progress progress{cancel.get_token(), [&](const Text&, double fraction) {
                              if (fraction > 0) cancel.request_stop();
                            }};
    const fs::path source = scratch.write("x.npy", npy("|u1", "(1000, 1)", ramp(1000)));
    QVERIFY_THROWS_EXCEPTION(Cancelled, import_dataset(source, "", import_options(), caches / "cache", progress));
    QVERIFY(fs::is_empty(caches.path()));
  }

  void a_mutated_source_is_read_or_refused() {
    const Scratch scratch;
    const std::string array = npy("<f4", "(2, 5, 1, 3)", raw(Floats(30, 1)));
    Records datums;
    for (int key = 0; key < 12; ++key)
      datums[std::to_string(key)] = datum({1, 1, key == 3 ? 5000 : 400}, std::string(key == 3 ? 5000 : 400, 0), 1);
    write_lmdb(scratch / "lmdb", datums);
    write_leveldb(scratch / "leveldb", {{"a", datum({1, 2, 2}, ramp(4), 1)}});
    const std::vector<fs::path> files = {
        scratch.write("a.png", png({3, 5, 5}, ramp(75))),
        scratch.write("a.jpg", with_orientation(jpeg({3, 9, 9}, ramp(243), true), 6, false)),
        scratch.write("list.txt", "a.png 1 0\na.jpg 0 1\n"),
        scratch.write("list.csv", "file,label\n\"a.png\",cat\na.jpg,dog\n"),
        scratch.write("a.npy", array),
        scratch.write("b.npy", npy("|u1", "(2, 2, 3)", ramp(12), true)),
        scratch.write("a.npz", zip({{"x.npy", array}, {"y.npy", npy("|S1", "(2,)", "ab")}}, true)),
        scratch.write("images-idx3-ubyte", idx({2, 2, 2}, ramp(8))),
        scratch / "lmdb/data.mdb",
        scratch / "leveldb/MANIFEST-000002",
        scratch / "leveldb/000003.log"};
    std::mt19937 random(7);
    for (const fs::path& file : files) {
      const fs::path source = file.parent_path() == scratch.path() ? file : file.parent_path();
      const std::string whole = read_file(file);
      QCOMPARE(refusal(source), "");
      int refused = 0;
      for (int round = 0; round < 150; ++round) {
        write_file(file, mutated(whole, random), Durability::cached);
        preview_dataset(source, options_from({"kind=images"}));
        std::optional<Imported> data;
        if (!message_of([&] { data.emplace(source, Assignments{"kind=images"}); }).isEmpty()) ++refused;
        if (data) read_every_row(*data->samples);
      }
      QVERIFY2(refused > 0, file.c_str());
      write_file(file, whole, Durability::cached);
    }
  }
};

TY_TEST(RobustnessTest)

}  // namespace ty::testing

#include "robustness_test.moc"
