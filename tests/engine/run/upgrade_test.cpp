#include "engine/data/dispatch.h"
#include "engine/data/sizes.h"
#include "engine/models/families.h"
#include "engine/workspace/database.h"
#include "engine/workspace/dataset_files.h"
#include "engine/workspace/run_files.h"
#include "tests/engine/run/fake_family.h"

namespace ty::testing {
namespace {

std::string old_stamp(const DatasetRecord& dataset) {
  const std::string stamp = *source_stamp(dataset.source, dataset.options);
  return stamp.substr(0, stamp.find(' '));
}

/// Stores a workspace's datasets as version 1 did: in the database alone, with stamps of sizes and times.
void downgrade(const fs::path& root, const std::vector<DatasetRecord>& datasets) {
  for (const char* name : {"workspace.db", "workspace.version", "workspace.lock"}) fs::remove(root / name);
  Database database(root / "workspace.db", workspace_migrations().first(1));
  for (const DatasetRecord& dataset : datasets) {
    fs::remove(dataset_files::record_file(root, dataset.id));
    database.query("INSERT INTO datasets VALUES (?, ?, ?, ?, ?, ?, ?)",
                   {dataset.name, dataset.source.native(), dataset.options.serialize(), old_stamp(dataset),
                    dataset.profile.fingerprint, bytes_of(serialize_profile(dataset.profile)), dataset.added_unix_ms});
  }
}

QString all_of(const std::vector<Text>& texts) {
  QString all;
  for (const Text& text : texts) all += QString::fromStdString(text.str());
  return all;
}

int notices_about(const Bench& bench, const std::string& run) {
  int notices = 0;
  bench.services.runs.show(run_ref(run), {{}, [&](const Text& /*notice*/) { ++notices; }});
  return notices;
}

/// A workspace of version 1 whose release took the header of "pairs.csv" for an edge. Its run "old" has finished.
struct MisreadBench : FakeBench {
  fs::path source = scratch.write("pairs.csv", "source,target\na,b\nb,c\n");
  std::vector<Text> notices;
  Call call{{}, [this](const Text& text) { notices.push_back(text); }};

  MisreadBench() {
    Settings misreading = import_options();
    misreading.set("header", "false");
    dataset = workspace.catalog.add(source, "", "", misreading);
    dataset.options = import_options();
    dataset.options.set("label_column", "nonsense");
    const RunFolder old = create("old");
    train("old");
    RunOrigin origin = old.origin();
    origin.source_stamp = old_stamp(dataset);
    write_file(old.path() / run_files::kOrigin, run_files::encode_origin(origin));
    downgrade(workspace.root, {dataset});
  }

  /// Returns the data that a new run on that name or path would get.
  DatasetLink data_for(Bench& upgraded, const std::string& typed) const {
    api::RunSpec wish;
    wish.set_model("fake");
    wish.set_wanted_data(typed);
    wish.mutable_dataset()->set_source(typed);
    return with_data(upgraded.workspace, wish, call).dataset;
  }
};

api::CleanUpRequest with_spare_snapshots() {
  api::CleanUpRequest request;
  request.set_spare_snapshots(true);
  return request;
}

}  // namespace

/// Workspaces of version 1.
class UpgradeTest : public QObject {
  Q_OBJECT

 private slots:
  void datasets_move_into_files_and_are_checked_once() {
    FakeBench bench;
    const fs::path root = bench.workspace.root;
    downgrade(root, {bench.dataset});
    Bench(root, {}).workspace.catalog.list();
    fs::remove(root / "workspace.db");

    Bench upgraded(root, {});
    const DatasetRecord dataset = upgraded.workspace.catalog.get("triangle");
    QCOMPARE(dataset.added_unix_ms, bench.dataset.added_unix_ms);
    QCOMPARE(dataset.source_state, SourceState::unchanged);
    QVERIFY(dataset.unconfirmed);
    QCOMPARE(upgraded.workspace.catalog.confirmed(dataset).source_state, SourceState::unchanged);
    QVERIFY(!upgraded.workspace.catalog.get("triangle").unconfirmed);
  }

  void a_lost_catalog_comes_from_the_runs_and_no_parsed_copy_goes() {
    FakeBench bench;
    const fs::path root = bench.workspace.root;
    bench.create("run");
    const DatasetRecord unused =
        bench.workspace.catalog.add(bench.scratch.write("line.txt", "1 2\n"), "", "", import_options());
    downgrade(root, {bench.dataset, unused});
    fs::remove(root / "workspace.db");

    Bench upgraded(root, {&bench.family});
    TY_VERIFY_CONTAINS(all_of({upgraded.notice}), "rebuilt from the runs");
    QCOMPARE(upgraded.workspace.catalog.list().size(), 1);
    upgraded.services.storage.clean_up(with_spare_snapshots());
    QVERIFY(fs::exists(dataset_files::parsed_file(root, unused.profile.fingerprint).concat(".kept")));
    QCOMPARE(upgraded.train("run").record.metrics.at("sum"), sum_to(50));
  }

  void misread_parquet_parts_are_flagged_and_imported_again_data() {
    QTest::addColumn<bool>("misread");
    QTest::newRow("rows were lost") << true;
    QTest::newRow("it was read right") << false;
  }
  void misread_parquet_parts_are_flagged_and_imported_again() {
    QFETCH(const bool, misread);
    FakeBench bench;
    const fs::path root = bench.workspace.root;
    const std::string part = read_file(fs::path(TY_SOURCE_FOLDER) / "tests/engine/tables/cases/typed.parquet");
    bench.scratch.write("parts/0.parquet", part);
    if (!misread) bench.scratch.write("parts/1.parquet", part);
    const DatasetRecord imported = bench.workspace.catalog.add(bench.scratch / "parts", "", "table", import_options());
    Bench released(root, all_families());
    RunSpec spec = released.new_spec("trees", imported);
    spec.devices = "cpu";
    for (const char* setting : {"label=count", "objective=regression", "holdout=0", "epochs=2"})
      spec.settings.assign(setting);
    const RunFolder old = released.create_run(spec, "old");
    bench.scratch.write("parts/1.parquet", part);
    RunOrigin origin = old.origin();
    origin.source_stamp = old_stamp(imported);
    write_file(old.path() / run_files::kOrigin, run_files::encode_origin(origin));
    downgrade(root, {bench.dataset, imported});

    Bench upgraded(root, all_families());
    const DatasetRecord flagged = upgraded.workspace.catalog.get("parts");
    QCOMPARE(flagged.source_state, SourceState::changed);
    TY_VERIFY_CONTAINS(all_of(flagged.profile.warnings), "may have lost rows");
    TY_VERIFY_CONTAINS(message_of([&] { upgraded.plan(spec); }), "Import the dataset again");
    QCOMPARE(notices_about(upgraded, "old"), 1);

    const DatasetRecord mended = upgraded.workspace.catalog.confirmed(flagged);
    QCOMPARE(mended.profile.sizes<TableSizes>().rows, imported.profile.sizes<TableSizes>().rows * (misread ? 2 : 1));
    QCOMPARE(all_of(mended.profile.warnings).contains("Parquet parts"), misread);
    QCOMPARE(upgraded.workspace.catalog.get("parts").source_state, SourceState::unchanged);
    QVERIFY(!upgraded.workspace.catalog.get("triangle").may_be_misread);
    upgraded.create_run(cloned_spec(upgraded.workspace, old), "clone");
    for (const char* run : {"old", "clone"}) {
      QCOMPARE(message_of([&] { upgraded.train(run); }).contains("misread the Parquet parts"), misread);
      QCOMPARE(notices_about(upgraded, run), misread ? 1 : 0);
    }
  }

  void a_source_that_is_now_read_differently_keeps_its_dataset_and_runs() {
    MisreadBench bench;
    const std::string stored = bench.dataset.profile.fingerprint;
    Bench upgraded(bench.workspace.root, {&bench.family});
    QVERIFY(upgraded.services.snapshots.verify(run_ref("old")).data_matches());
    QCOMPARE(upgraded.train("old", {.changes = {"steps=60"}}).record.status, RunStatus::finished);

    QCOMPARE(bench.data_for(upgraded, "pairs").fingerprint, stored);
    TY_VERIFY_CONTAINS(all_of(bench.notices), "data refresh");
    const api::Dataset listed = upgraded.services.datasets.list().datasets(0);
    QVERIFY(listed.read_differently() && !listed.unconfirmed());
    QCOMPARE(listed.source_state(), api::Dataset::UNCHANGED);

    const DatasetLink by_path = bench.data_for(upgraded, bench.source);
    QCOMPARE(upgraded.workspace.profile_of(by_path).sizes<GraphSizes>().edges, 2);
    QCOMPARE(bench.data_for(upgraded, bench.source).name, by_path.name);
    QCOMPARE(upgraded.workspace.catalog.get("pairs").profile.fingerprint, stored);

    // From now on, a copy of the source is known by what this release reads in it.
    const fs::file_time_type time = fs::last_write_time(bench.source);
    write_file(bench.source, read_file(bench.source));
    fs::last_write_time(bench.source, time);
    QVERIFY(upgraded.services.snapshots.verify(run_ref("old")).data_matches());

    const DatasetRecord refreshed = upgraded.workspace.catalog.refresh("pairs");
    QCOMPARE(refreshed.profile.fingerprint, by_path.fingerprint);
    QVERIFY(!refreshed.newer_reading);
  }

  void a_clone_says_that_its_data_is_an_earlier_reading() {
    MisreadBench bench;
    Bench upgraded(bench.workspace.root, {&bench.family});
    api::CreateRequest clone;
    *clone.mutable_spec() = to_message(cloned_spec(upgraded.workspace, upgraded.run_folder("old")));
    for (int round = 0; round < 2; ++round) {
      bench.notices.clear();
      upgraded.services.training.create(clone, bench.call);
      TY_VERIFY_CONTAINS(all_of(bench.notices), "as an earlier release read it");
      upgraded.workspace.catalog.refresh("pairs");
    }
    QVERIFY(upgraded.services.snapshots.verify(run_ref("old")).data_matches());
  }

  void a_source_that_was_replaced_before_the_upgrade_counts_as_changed() {
    MisreadBench bench;
    const fs::file_time_type time = fs::last_write_time(bench.source);
    // File times advance in ticks of up to 10 ms.
    QTest::qSleep(20);
    write_file(bench.source, "source,target\na,b\nb,a\n");
    fs::last_write_time(bench.source, time);
    const Bench upgraded(bench.workspace.root, {&bench.family});
    QVERIFY(!upgraded.services.snapshots.verify(run_ref("old")).data_matches());
    QVERIFY_THROWS_EXCEPTION(DataChanged, upgraded.train("old", {.changes = {"steps=60"}}));
    QCOMPARE(upgraded.services.datasets.show(value_of("pairs")).source_state(), api::Dataset::CHANGED);
  }

  void its_removed_runs_are_still_in_the_trash() {
    FakeBench bench;
    const fs::path root = bench.workspace.root;
    const fs::path folder = bench.create("run").path();
    fs::rename(folder, root / "trash" / folder.filename());
    downgrade(root, {bench.dataset});
    QVERIFY(Bench(root, {}).services.storage.clean_up({}).freed_bytes() > 0);
    QVERIFY(fs::is_empty(root / "trash"));
  }

  void a_later_workspace_is_refused() {
    const FakeBench bench;
    write_file(bench.workspace.root / "workspace.version", "3\n");
    TY_VERIFY_CONTAINS(message_of([&] { Bench(bench.workspace.root, {}); }), "Update Trainyard");
  }

  void a_damaged_record_keeps_its_parsed_copy() {
    FakeBench bench;
    const fs::path root = bench.workspace.root;
    fs::resize_file(dataset_files::record_file(root, bench.dataset.id), 40);
    QVERIFY(bench.workspace.catalog.list().empty());
    TY_VERIFY_CONTAINS(all_of(bench.workspace.catalog.problems()), "damaged");
    bench.services.storage.clean_up(with_spare_snapshots());
    QVERIFY(fs::exists(dataset_files::parsed_file(root, bench.dataset.profile.fingerprint)));
  }
};

TY_TEST(UpgradeTest)

}  // namespace ty::testing

#include "upgrade_test.moc"
