#include "engine/snapshot/snapshot.h"

#include <algorithm>
#include <cmath>

#include "engine/snapshot/chunks.h"
#include "tests/engine/snapshot/failing_disk.h"
#include "tests/support/testing.h"

namespace ty::testing {

class SnapshotTest : public QObject {
  Q_OBJECT

  static State state_with(float mark) {
    return {Tensor::of<float>("vectors", {2, 2}, {mark, -0.5F, 3e38F, 1e-45F}),
            Tensor::of<uint64_t>("../offsets", {1}, {~uint64_t{0}}), Tensor::of<char>("empty", {0}, {})};
  }

  static fs::path save(const fs::path& folder, int64_t step, float mark = 0, FileSystem&& files = FailingDisk()) {
    return write_snapshot(folder, {step, 70, 1.5, {{"loss", 0.25}}, "spec"}, state_with(mark), files).path;
  }

  /// "step:mark" for each snapshot, after reading all of it.
  static QString contents(const fs::path& folder) {
    QStringList found;
    for (const SnapshotInfo& info : list_snapshots(folder)) {
      const bool ok = verify_snapshot(info.path).ok;
      const QString mark = ok ? QString::number(load_snapshot(info.path).state[0].values<float>()[0]) : "damaged";
      found << QString::number(info.header.step) + ':' + mark;
    }
    return found.join(' ');
  }

  static int64_t children(const fs::path& folder) { return std::distance(fs::directory_iterator(folder), {}); }

  static void expect_what_was_saved(const fs::path& snapshot) {
    const auto [info, state] = load_snapshot(snapshot);
    QVERIFY(info.header.step == 7 && info.header.samples == 70 && info.header.train_seconds == 1.5);
    QVERIFY(info.header.metrics.at("loss") == 0.25 && info.header.spec == "spec" && info.bytes == 24);
    QVERIFY(std::ranges::equal(state, state_with(1), [](const Tensor& a, const Tensor& b) {
      return a.name == b.name && a.type == b.type && a.shape == b.shape && std::ranges::equal(a.bytes, b.bytes);
    }));
  }

  /// Fails each call of `action` in turn, in each way. The folder starts as "1:0 2:0".
  static void fail_every_call(const std::function<void(const fs::path&, FailingDisk&)>& action,
                              const QStringList& on_the_way, const QString& goal) {
    enum Fault { one_call, death, power_cut, power_cut_keeping_renames };
    for (const Fault fault : {one_call, death, power_cut, power_cut_keeping_renames}) {
      int call = 0;
      for (bool failed = true; failed; ++call) {
        const Scratch folder;
        save(folder.path(), 1);
        save(folder.path(), 2);
        FailingDisk disk(call, fault != one_call);
        const bool succeeded = message_of<WriteError>([&] { action(folder.path(), disk); }).isEmpty();
        failed = disk.failed();
        QVERIFY(succeeded || failed);
        if (fault >= power_cut) disk.cut_power(fault == power_cut_keeping_renames);
        const QString left = contents(folder.path());
        QVERIFY2(left == goal || (!succeeded && on_the_way.contains(left)),
                 qPrintable(QString("fault %1 at call %2 left %3").arg(fault).arg(call).arg(left)));

        FailingDisk repaired;
        action(folder.path(), repaired);
        prune_snapshots(folder.path(), 10, repaired);
        QCOMPARE(contents(folder.path()), goal);
        QCOMPARE(children(folder.path()), goal.count(':'));
      }
      QVERIFY(call > 5);
    }
  }

 private slots:
  void what_is_saved_is_loaded() {
    const Scratch folder;
    expect_what_was_saved(save(folder / "new", 7, 1, FileSystem()));
    QCOMPARE(children(folder / "new"), 1);
    QVERIFY(list_snapshots(folder / "absent").empty());
  }

  void format_1_stays_readable() { expect_what_was_saved(FORMAT_1_DIR); }

  void a_newer_format_asks_for_an_update() {
    const Scratch folder;
    const fs::path snapshot = save(folder.path(), 1);
    std::string manifest("TYSNAPSH\2\0\0\0", 12);
    const uint64_t sum = snapshot::checksum(bytes_of(manifest));
    folder.write(snapshot / "manifest", manifest.append(reinterpret_cast<const char*>(&sum), sizeof sum));
    TY_VERIFY_CONTAINS(message_of<Error>([&] { load_snapshot(snapshot); }), "has format 2");
  }

  void a_failed_write_loses_nothing() {
    const auto add = [](const fs::path& folder, FailingDisk& disk) {
      write_snapshot(folder, {3}, state_with(9), disk);
    };
    fail_every_call(add, {"1:0 2:0"}, "1:0 2:0 3:9");
  }

  void a_failed_replacement_leaves_the_old_or_the_new() {
    const auto replace = [](const fs::path& folder, FailingDisk& disk) {
      write_snapshot(folder, {2}, state_with(9), disk);
    };
    fail_every_call(replace, {"1:0 2:0"}, "1:0 2:9");
  }

  void a_failed_removal_leaves_no_half_snapshot() {
    const auto prune = [](const fs::path& folder, FailingDisk& disk) { prune_snapshots(folder, 1, disk); };
    fail_every_call(prune, {"1:0 2:0"}, "2:0");
  }

  void the_first_snapshot_and_its_folder_survive_a_power_cut() {
    const Scratch run;
    FailingDisk disk;
    write_snapshot(run / "snapshots", {1}, state_with(9), disk);
    disk.cut_power(false);
    QCOMPARE(contents(run / "snapshots"), "1:9");
  }

  void every_flipped_bit_cut_and_missing_file_is_caught() {
    const Scratch folder;
    const fs::path snapshot = save(folder.path(), 7);
    QCOMPARE(children(snapshot), 4);
    for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(snapshot), {})) {
      const std::string whole = read_file(file);
      std::vector<std::string> damaged{whole + '\0'};
      for (size_t at = 0; at < whole.size(); ++at) {
        damaged.push_back(whole.substr(0, at));
        for (int bit = 0; bit < 8; ++bit) damaged.emplace_back(whole)[at] ^= static_cast<char>(1 << bit);
      }
      for (const std::string& bytes : damaged) {
        fs::remove(file);
        folder.write(file, bytes);
        const SnapshotInfo info = verify_snapshot(snapshot);
        QVERIFY(!info.ok && info.header.step == 7);
        TY_VERIFY_CONTAINS(info.problem.str().c_str(), file.filename().c_str());
      }
      fs::remove(file);
      TY_VERIFY_CONTAINS(message_of<Error>([&] { load_snapshot(snapshot); }), file.filename().c_str());
      folder.write(file, whole);
      QVERIFY(verify_snapshot(snapshot).ok);
    }
  }

  void damage_in_a_large_tensor_is_located() {
    const Scratch folder;
    FailingDisk disk;
    std::string bytes((17 << 20) + 3, 'x');
    const State state{Tensor::view<char>("big", {std::ssize(bytes)}, bytes, nullptr)};
    const fs::path snapshot = write_snapshot(folder.path(), {}, state, disk).path;
    QVERIFY(verify_snapshot(snapshot).ok);
    bytes.back() = 'y';
    folder.write(snapshot / "0-big.bin", bytes);
    TY_VERIFY_CONTAINS(verify_snapshot(snapshot).problem.str().c_str(), "from byte 17825792 on");
  }

  void a_diverged_or_misshapen_state_is_refused() {
    const Scratch folder;
    save(folder.path(), 1);
    const auto refusal = [&](const Tensor& tensor) {
      return message_of<Error>([&] { write_snapshot(folder.path(), {1}, {tensor}); });
    };
    for (const float bad : {NAN, INFINITY, -INFINITY}) {
      for (const int at : {0, 255, 299}) {
        std::vector<float> values(300);
        values[at] = bad;
        TY_VERIFY_CONTAINS(refusal(Tensor::of<float>("v", {300}, values)), "not finite");
      }
    }
    TY_VERIFY_CONTAINS(refusal(Tensor::of<float>("v", {3}, {1})), "does not match its shape");
    QCOMPARE(contents(folder.path()), "1:0");
    QCOMPARE(children(folder.path()), 1);
  }

  void cancelling_is_not_damage() {
    const Scratch folder;
    std::stop_source stop;
    stop.request_stop();
    QVERIFY_THROWS_EXCEPTION(Cancelled, verify_snapshot(save(folder.path(), 1), {stop.get_token()}));
  }

  void a_copy_outlives_its_source_and_damage_is_not_copied() {
    const Scratch folder;
    const fs::path source = save(folder / "a", 7, 1);
    const fs::path copy = copy_snapshot(source, folder / "b").path;
    folder.write(source / "0-vectors.bin", std::string(16, 'x'));
    QVERIFY_THROWS_EXCEPTION(Error, copy_snapshot(source, folder / "c"));
    QVERIFY(list_snapshots(folder / "c").empty());
    fs::remove_all(folder / "a");
    expect_what_was_saved(copy);
  }

  void retention_counts_only_good_snapshots() {
    const Scratch folder;
    folder.write("step-notes.txt", "mine");
    for (const int step : {8, 9, 10, 11}) save(folder.path(), step);
    fs::remove(save(folder.path(), 12) / "manifest");
    prune_snapshots(folder.path(), 2);
    QCOMPARE(contents(folder.path()), "10:0 11:0 12:damaged");
    prune_snapshots(folder.path(), 0);
    QCOMPARE(contents(folder.path()), "11:0 12:damaged");
    QCOMPARE(read_file(folder / "step-notes.txt"), "mine");
  }

  void retention_keeps_work_done_after_falling_back() {
    const Scratch folder;
    folder.write(save(folder.path(), 9) / "0-vectors.bin", std::string(16, 'x'));
    const int64_t written = list_snapshots(folder.path())[0].created_unix_ms;
    QTRY_VERIFY(verify_snapshot(save(folder.path(), 5)).created_unix_ms > written);
    prune_snapshots(folder.path(), 1);
    QCOMPARE(contents(folder.path()), "5:0 9:damaged");
  }
};

TY_TEST(SnapshotTest)

}  // namespace ty::testing

#include "snapshot_test.moc"
