#include <future>

#include "tests/engine/remote/visit.h"

namespace ty::testing {
namespace {

const std::vector<std::string> kEndless = {"dim=4", "batch_size=100", "epochs=10000000"};

bool has_status(const Visit& visit, const std::string& run, api::Run::Status status) {
  return visit.there.runs.show(run_ref(run)).run().status() == status;
}

}  // namespace

class ConnectionTest : public QObject {
  Q_OBJECT

 private slots:
  void ssh_gets_its_answers_from_the_person() {
    std::vector<Host::Question> asked;
    std::string password = "wrong";
    Visit visit([&](const Host::Question& question, const std::stop_token&) {
      return asked.emplace_back(question).kind == Host::Question::Kind::secret ? password : "yes";
    });
    visit.server.ask_about_key();
    visit.server.ask_for_password("open $esame");
    TY_VERIFY_CONTAINS(message_of<Error>([&] { visit.there.devices.list(); }), "Permission denied");
    QCOMPARE(asked.size(), 2U);
    QCOMPARE(asked[0].kind, Host::Question::Kind::yes_or_no);
    QVERIFY(asked[0].text.find("SHA256:") != std::string::npos);
    QCOMPARE(visit.host.status().state, Host::Status::State::failed);

    password = "open $esame";
    visit.host.connect();
    QCOMPARE(visit.there.devices.list().cpu().id(), "cpu");
    QCOMPARE(asked.size(), 3U);
    QVERIFY(visit.server.calls().ends_with("-- guest@lab sh\n"));
    QVERIFY(visit.server.calls().find("HostKey") == std::string::npos);
  }

  void a_refused_question_and_an_unknown_host_are_errors() {
    const Visit visit([](const Host::Question&, const std::stop_token&) { return std::nullopt; });
    visit.server.ask_about_key();
    TY_VERIFY_CONTAINS(message_of<Error>([&] { visit.there.runs.list(); }), "got no answer");
    TY_VERIFY_CONTAINS(message_of<Error>([] { Host({.address = "nowhere"}).connect(); }), "Could not resolve hostname");
  }

  void each_request_takes_effect_once_however_often_the_link_is_cut() {
    const Visit visit;
    visit.add(visit.write_ring());
    // A rename that is made twice fails, and so does the one after a rename that is lost.
    std::atomic<bool> is_enough = false;
    std::future<int> renames = std::async(std::launch::async, [&] {
      int count = 0;
      api::ChangeDatasetRequest request;
      for (request.set_name("ring"); !is_enough; request.set_name(request.to())) {
        request.set_to("ring" + std::to_string(++count));
        visit.there.datasets.rename(request);
      }
      return count;
    });
    for (int cuts = 0; cuts < 8; ++cuts) {
      const std::string calls = visit.server.calls();
      visit.server.cut();
      visit.server.mend();
      QTRY_VERIFY_WITH_TIMEOUT(
          visit.server.calls() != calls && visit.host.status().state == Host::Status::State::connected, 30'000);
    }
    is_enough = true;
    const std::string last = "ring" + std::to_string(renames.get());
    QCOMPARE(visit.there.datasets.list().datasets(0).name(), last);
  }

  void runs_and_the_queue_outlast_the_client() {
    Visit visit;
    api::RunQueue queue;
    *queue.add_runs() = visit.create("deepwalk", visit.write_ring(), kEndless);
    *queue.add_runs() = visit.create("deepwalk", "ring", {"dim=4", "epochs=2"});
    visit.there.scheduler.enqueue(queue);
    QCOMPARE(visit.there.scheduler.state().queue_size() + visit.there.scheduler.state().active_size(), 2);
    visit.there.scheduler.interrupt_all();
    visit.host.close();
    QVERIFY_THROWS_EXCEPTION(Cancelled, visit.there.runs.list());

    const Host later({.address = FakeServer::kAddress});
    Scheduler& scheduler = later.services()->scheduler;
    scheduler.on_event([] {});
    QTRY_VERIFY_WITH_TIMEOUT(scheduler.state().queue_size() == 1 && scheduler.state().active(0).step() > 0, 30'000);
    scheduler.stop(value_of(queue.runs(0).run()));
    std::vector<api::Run::Status> ends;
    const auto have_both_ended = [&] {
      while (const std::optional<api::SchedulerEvent> event = scheduler.take_event()) {
        if (event->kind() == api::SchedulerEvent::ENDED) ends.push_back(event->run().status());
      }
      return ends.size() == 2;
    };
    QTRY_VERIFY_WITH_TIMEOUT(have_both_ended(), 30'000);
    QCOMPARE(ends, (std::vector{api::Run::STOPPED, api::Run::FINISHED}));
  }

  void a_watched_run_has_no_gap_after_a_cut_and_a_restart() {
    const Visit visit;
    const api::TrainRequest run = visit.create("deepwalk", visit.write_ring(), kEndless);
    std::stop_source interrupt;
    std::future<api::TrainReply> trained = std::async(
        std::launch::async, [&] { return visit.there.training.train(run, Progress{interrupt.get_token()}); });
    api::WatchRequest watch;
    *watch.mutable_run() = run_ref(run.run());
    const RunStream stream = visit.there.runs.watch(watch);
    api::Curves curves;
    std::string log;
    const auto points = [&] {
      const api::RunUpdate update = stream({});
      if (update.has_curves()) curves = update.curves();
      log += update.new_log();
      return curves.loss().steps_size();
    };
    QTRY_VERIFY_WITH_TIMEOUT(points() > 0, 30'000);
    visit.server.cut();
    QTRY_COMPARE_WITH_TIMEOUT(visit.host.status().state, Host::Status::State::reconnecting, 30'000);
    visit.server.mend();
    const int before = points();
    QTRY_VERIFY_WITH_TIMEOUT(points() > before, 30'000);
    interrupt.request_stop();
    const api::Run ended = trained.get().run();
    QCOMPARE(ended.status(), api::Run::INTERRUPTED);
    QCOMPARE(visit.there.snapshots.list(run_ref(ended)).snapshots().rbegin()->step(), ended.step());
    points();
    visit.server.kill_daemon();
    points();

    Services on_server(visit.server.workspace());
    const api::RunUpdate whole = on_server.runs.watch(watch)({});
    QCOMPARE(curves.SerializeAsString(), whole.curves().SerializeAsString());
    QCOMPARE(std::ranges::count(log, '\n'), std::ranges::count(whole.new_log(), '\n'));
  }

  void a_change_that_a_restart_cuts_short_is_not_made_again() {
    const Visit visit;
    const api::TrainRequest run = visit.create("deepwalk", visit.write_ring(), kEndless);
    std::future<QString> trained =
        std::async(std::launch::async, [&] { return message_of<Error>([&] { visit.there.training.train(run); }); });
    QTRY_VERIFY_WITH_TIMEOUT(has_status(visit, run.run(), api::Run::RUNNING), 30'000);
    visit.server.kill_daemon();
    TY_VERIFY_CONTAINS(trained.get(), "has been restarted");
    QVERIFY(has_status(visit, run.run(), api::Run::INTERRUPTED));
  }
};

TY_TEST(ConnectionTest)

}  // namespace ty::testing

#include "connection_test.moc"
