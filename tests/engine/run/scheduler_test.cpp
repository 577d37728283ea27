#include <QThread>
#include <atomic>
#include <thread>

#include "tests/engine/run/fake_family.h"

namespace ty::testing {

class SchedulerTest : public QObject {
  Q_OBJECT

  static api::RunQueue queue_on_cpu(FakeBench& bench, const std::vector<std::string>& runs) {
    api::RunQueue queue;
    for (const std::string& run : runs) {
      api::CreateRequest request;
      *request.mutable_spec() = to_message(bench.spec());
      request.set_name(run);
      request.set_start(api::CreateRequest::WHEN_FREE);
      queue.MergeFrom(bench.services.training.create(request));
    }
    return queue;
  }

  /// Adds the events that have come, and returns all so far.
  static QString take_events(Scheduler& scheduler, QStringList& events) {
    while (const std::optional<api::SchedulerEvent> event = scheduler.take_event()) {
      const std::string word =
          event->has_failure() ? "failed" : lower_case(api::SchedulerEvent::Kind_Name(event->kind()));
      events << QString::fromStdString(word + ' ' + event->run().name()).trimmed();
    }
    return events.join(", ");
  }

  /// Makes each step take a moment while it is set.
  static void hold_while(FakeBench& bench, const std::atomic<bool>& held) {
    bench.family.on_step = [&held](int64_t /*step*/) {
      if (held) QThread::msleep(20);
      return 1.0;
    };
  }

 private slots:
  void runs_take_turns_and_a_failure_holds_up_nothing() {
    FakeBench bench;
    const api::RunQueue queue = queue_on_cpu(bench, {"a", "gone", "b"});
    bench.trash("gone");
    Scheduler& scheduler = bench.services.scheduler;
    scheduler.enqueue(queue);
    QStringList events;
    QTRY_COMPARE(take_events(scheduler, events), "began a, ended a, began gone, failed gone, began b, ended b");
    QCOMPARE(bench.run_folder("b").record().metrics.at("sum"), sum_to(50));
    QVERIFY(scheduler.state().active().empty());
  }

  void a_run_that_another_front_end_trains_holds_its_device() {
    std::atomic<bool> held = true;
    FakeBench bench;
    hold_while(bench, held);
    const RunFolder other = bench.create("other", {"steps=100000"});
    std::jthread elsewhere([&](const std::stop_token& leave) { bench.train("other", {leave}); });
    QTRY_VERIFY(other.record().step > 0);

    Scheduler& scheduler = bench.services.scheduler;
    scheduler.enqueue(queue_on_cpu(bench, {"a", "b", "c"}));
    QStringList events;
    QTRY_COMPARE(take_events(scheduler, events), "waits");
    TY_VERIFY_CONTAINS(QString::fromStdString(english(scheduler.state().queue(0).reason())), "after \"other\"");
    api::MoveRequest earlier;
    earlier.set_run("c");
    earlier.set_by(-1);
    scheduler.move(earlier);
    scheduler.dequeue(value_of("a"));
    elsewhere = {};
    held = false;
    QTRY_COMPARE(take_events(scheduler, events), "waits, began c, ended c, began b, ended b");
    QCOMPARE(bench.run_folder("a").record().status, RunStatus::created);
  }

  void a_run_that_another_front_end_has_paused_holds_no_device() {
    std::atomic<bool> held = true;
    FakeBench bench;
    hold_while(bench, held);
    const RunFolder other = bench.create("other", {"steps=100000"});
    const std::jthread elsewhere([&](const std::stop_token& leave) { bench.train("other", {leave}); });
    QTRY_VERIFY(other.record().step > 0);
    other.send(RunCommand::pause);
    QTRY_COMPARE(other.record().status, RunStatus::paused);
    held = false;

    bench.services.scheduler.enqueue(queue_on_cpu(bench, {"a"}));
    QStringList events;
    QTRY_COMPARE(take_events(bench.services.scheduler, events), "began a, ended a");
  }

  void stopping_everything_says_what_was_under_way() {
    const std::atomic<bool> held = true;
    FakeBench bench;
    hold_while(bench, held);
    const RunFolder first = bench.create("first", {"steps=100000"});
    Scheduler& scheduler = bench.services.scheduler;
    scheduler.start(Training().request_for("first"));
    scheduler.enqueue(queue_on_cpu(bench, {"second"}));
    QTRY_VERIFY(first.record().step > 0);

    const api::Handover handover = scheduler.stop_all();
    QCOMPARE(handover.lines_size(), 1);
    QCOMPARE(joined(vector_of(handover.lines(0).runs())), "first, second");
    QStringList events;
    QTRY_COMPARE(take_events(scheduler, events), "began first, ended first");
    QCOMPARE(first.record().status, RunStatus::stopped);
    QCOMPARE(snapshot_steps(first).back(), first.record().step);
  }
};

TY_TEST(SchedulerTest)

}  // namespace ty::testing

#include "scheduler_test.moc"
