#include "engine/snapshot/snapshot.h"
#include "engine/workspace/line_file.h"
#include "engine/workspace/run_files.h"
#include "engine/workspace/run_owner.h"
#include "tests/support/testing.h"

namespace ty::testing {
namespace {

RunFolder make_folder(const Scratch& scratch) {
  scratch.write(run_files::kOrigin, run_files::encode_origin({.name = "run", .number = 1}));
  return RunFolder(scratch.path());
}

}  // namespace

class RunFolderTest : public QObject {
  Q_OBJECT

 private slots:
  void a_run_has_one_owner() {
    const Scratch scratch;
    const RunFolder folder = make_folder(scratch);
    std::optional<RunOwner> owner(std::in_place, folder, "run");
    QVERIFY(folder.has_owner());
    TY_VERIFY_CONTAINS(message_of([&] { const RunOwner second(folder, "run"); }), "being trained");
    QVERIFY(folder.has_owner());
    owner.reset();
    QVERIFY(!folder.has_owner());
  }

  void a_running_run_without_an_owner_is_interrupted() {
    const Scratch scratch;
    const RunFolder folder = make_folder(scratch);
    std::optional<RunOwner> owner(std::in_place, folder, "run");
    owner->write_record({.status = RunStatus::running, .problem = {TY_TEXT("At {0}."), 7}, .step = 7});
    QCOMPARE(folder.record().status, RunStatus::running);
    owner.reset();
    QCOMPARE(folder.record().status, RunStatus::interrupted);
    QCOMPARE(folder.record().step, 7);
    QCOMPARE(folder.record().problem, Text(TY_TEXT("At {0}."), 7));
  }

  void a_status_cut_at_any_byte_gives_way_to_the_snapshots() {
    const Scratch scratch;
    const RunFolder folder = make_folder(scratch);
    write_snapshot(folder.snapshots(), {.step = 5}, {Tensor::of<float>("x", {1}, {1})});
    const std::string whole =
        run_files::encode_status({.status = RunStatus::finished, .step = 9, .metrics = {{"loss", 1}}});
    for (size_t length = 0; length <= whole.size(); ++length) {
      scratch.write(run_files::kStatus, whole.substr(0, length));
      QCOMPARE(folder.record().step, length < whole.size() ? 5 : 9);
    }
  }

  void a_command_reaches_only_the_owner_it_was_sent_to() {
    const Scratch scratch;
    const RunFolder folder = make_folder(scratch);
    TY_VERIFY_CONTAINS(message_of([&] { folder.send(RunCommand::stop); }), "not being trained");
    std::optional<RunOwner> owner(std::in_place, folder, "run");
    folder.send(RunCommand::stop);
    owner.emplace(folder, "run");
    folder.send(RunCommand::pause);
    folder.send(RunCommand::resume);
    QVERIFY(std::ranges::equal(owner->take_orders(), std::vector{RunCommand::pause, RunCommand::resume}, {},
                               &RunOrder::command));
    QVERIFY(owner->take_orders().empty());
  }

  void the_curve_survives_a_torn_line_and_a_step_back() {
    const Scratch scratch;
    const RunFolder folder = make_folder(scratch);
    RunOwner(folder, "run").write_points({{1, 0.1, 9}, {2, 0.2, 8}, {3, 0.3, 7}});
    append_to_file(scratch / run_files::kMetrics, "4,0.4,6,1,1,1");
    Cursor cursor;
    std::vector<MetricPoint> curve;
    append_points(curve, folder.read_metrics(cursor));
    QCOMPARE(curve.size(), 3);

    RunOwner(folder, "run").write_points({{2, 0.2, 5}});
    append_points(curve, folder.read_metrics(cursor));
    QCOMPARE(curve.size(), 2);
    QCOMPARE(curve.back().loss, 5.0);
  }

  void a_folder_of_a_later_version_is_refused() {
    const Scratch scratch;
    scratch.write(run_files::kOrigin, "\x08\x02");
    TY_VERIFY_CONTAINS(message_of([&] { RunFolder(scratch.path()).record(); }), "Update Trainyard");
  }
};

TY_TEST(RunFolderTest)

}  // namespace ty::testing

#include "run_folder_test.moc"
