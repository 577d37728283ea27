#include "engine/workspace/catalog.h"

#include "engine/data/sizes.h"
#include "engine/workspace/database.h"
#include "engine/workspace/dataset_files.h"
#include "tests/support/testing.h"

namespace ty::testing {
namespace {

struct Shelf {
  Scratch scratch;
  Catalog catalog{std::make_shared<Database>(scratch / "workspace.db"), scratch.path()};
  fs::path source = scratch.write("in/links.txt", "1 2\n2 3\n");

  DatasetRecord add(std::string_view name = {}) { return catalog.add(source, name, "", import_options()); }
  int64_t nodes_of(const DatasetRecord& record) const {
    return std::get<Graph>(catalog.load(record.source, record.options, record.profile.fingerprint)).nodes();
  }
};

}  // namespace

class CatalogTest : public QObject {
  Q_OBJECT

 private slots:
  void the_same_source_is_imported_once() {
    Shelf shelf;
    QCOMPARE(shelf.add().name, "links");
    const Progress never{{}, [](const Text&, double) { QFAIL("It was parsed again."); }};
    QCOMPARE(shelf.catalog.add(shelf.scratch / "in/../in/links.txt", "", "", import_options(), never).name, "links");
    QCOMPARE(shelf.catalog.list().size(), 1);
  }

  void a_namesake_and_other_options_are_other_datasets() {
    Shelf shelf;
    shelf.add();
    QCOMPARE(shelf.catalog.add(shelf.scratch.write("links.csv", "1,2\n"), "", "", import_options()).name, "links-2");
    Settings options = import_options();
    options.set("header", "true");
    QCOMPARE(shelf.catalog.add(shelf.source, "", "", options).profile.sizes<GraphSizes>().edges, 1);
    QCOMPARE(shelf.catalog.get("links-3").options.get("header"), "true");
    QCOMPARE(shelf.catalog.get("links").profile.sizes<GraphSizes>().edges, 2);
  }

  void a_file_whose_name_says_nothing_is_named_after_its_folder() {
    Shelf shelf;
    const auto name_of = [&](const char* file) {
      return shelf.catalog.add(shelf.scratch.write(file, "1 2\n"), "", "graph", import_options()).name;
    };
    QCOMPARE(name_of("cora/train.csv"), "cora");
    QCOMPARE(name_of("cora/edges.csv"), "cora-edges");
    QCOMPARE(name_of("roads/test.csv"), "roads-test");
    QCOMPARE(name_of("roads/data/raw/Data.txt"), "roads");
    QCOMPARE(name_of("spark/part-00000-7f3a-c000.csv"), "spark");
    QCOMPARE(name_of("hub/train-00000-of-00002.txt"), "hub");
    QCOMPARE(name_of("hub/partners.txt"), "partners");
    QCOMPARE(name_of("hub/train_delays.txt"), "train_delays");
    QCOMPARE(name_of("Downloads/edges.csv"), "edges");
    shelf.scratch.write("birds/train/a.txt", "1 2\n");
    QCOMPARE(shelf.catalog.add(shelf.scratch / "birds/train", "", "graph", import_options()).name, "birds");
  }

  void a_taken_or_invalid_name_is_refused() {
    Shelf shelf;
    shelf.add("one");
    shelf.add("two");
    const auto refusal = [&](const std::string& name) {
      return message_of([&] { shelf.catalog.rename("one", name); });
    };
    TY_VERIFY_CONTAINS(refusal("two"), "already");
    TY_VERIFY_CONTAINS(refusal(" "), "empty");
    TY_VERIFY_CONTAINS(refusal("a\nb"), "line break");
    TY_VERIFY_CONTAINS(refusal(std::string(256, 'a')), "255");
    QCOMPARE(shelf.catalog.list().size(), 2);
  }

  void search_is_plain_text_in_any_case() {
    Shelf shelf;
    for (const char* name : {"100% real", "o'brien", "Écoles"}) shelf.add(name);
    for (const char* search : {"%", "'", "éCOLES"}) QCOMPARE(shelf.catalog.list(search).size(), 1);
    QCOMPARE(shelf.catalog.list("LINKS.TXT").size(), 3);
    QVERIFY(shelf.catalog.list("o_brien").empty());
  }

  void a_changed_source_is_noticed() {
    Shelf shelf;
    shelf.add();
    shelf.scratch.write("in/links.txt", "1 2\n2 3\n3 4\n");
    QCOMPARE(shelf.catalog.get("links").source_state, SourceState::changed);
    QCOMPARE(shelf.nodes_of(shelf.catalog.get("links")), 3);
    QCOMPARE(shelf.nodes_of(shelf.add()), 4);
    QCOMPARE(shelf.catalog.get("links").source_state, SourceState::unchanged);
    QCOMPARE(dataset_files::parsed_fingerprints(shelf.scratch.path()).size(), 1);
  }

  void a_moved_source_can_be_found_again() {
    Shelf shelf;
    shelf.add();
    fs::rename(shelf.source, shelf.scratch / "moved.txt");
    QCOMPARE(shelf.catalog.get("links").source_state, SourceState::missing);
    QVERIFY_THROWS_EXCEPTION(InputError, shelf.catalog.refresh("links"));
    QCOMPARE(shelf.nodes_of(shelf.catalog.get("links")), 3);
    shelf.catalog.refresh("links", shelf.scratch / "moved.txt");
    QCOMPARE(shelf.catalog.get("links").source_state, SourceState::unchanged);
  }

  void a_damaged_parsed_copy_is_made_again() {
    Shelf shelf;
    const DatasetRecord record = shelf.add();
    const fs::path parsed = dataset_files::parsed_file(shelf.scratch.path(), record.profile.fingerprint);
    fs::resize_file(parsed, 10);
    QCOMPARE(shelf.nodes_of(record), 3);
    QVERIFY(fs::file_size(parsed) > 10);
  }

  void a_failed_or_cancelled_import_leaves_nothing() {
    Shelf shelf;
    const std::stop_source cancel;
    cancel.request_stop();
    QVERIFY_THROWS_EXCEPTION(Cancelled,
                             shelf.catalog.add(shelf.source, "", "", import_options(), {cancel.get_token()}));
    shelf.scratch.write("in/links.txt", "1 2 1\n2 3 -1\n");
    TY_VERIFY_CONTAINS(message_of([&] { shelf.add(); }), "line 2");
    QVERIFY(shelf.catalog.list().empty());
    QVERIFY(folder_entries(shelf.scratch / "drafts").empty());
    QVERIFY(folder_entries(shelf.scratch / "datasets").empty());
  }

  void removal_can_be_undone_even_without_the_source() {
    Shelf shelf;
    const DatasetRecord record = shelf.add();
    shelf.catalog.remove("links");
    QVERIFY(!shelf.catalog.find("links"));
    shelf.catalog.put_back(record);
    QCOMPARE(shelf.nodes_of(record), 3);

    fs::remove(shelf.source);
    shelf.catalog.remove("links");
    shelf.catalog.put_back(record);
    QCOMPARE(shelf.nodes_of(shelf.catalog.get("links")), 3);
  }
};

TY_TEST(CatalogTest)

}  // namespace ty::testing

#include "catalog_test.moc"
