#include "engine/runner/rank_watch.h"

#include "tests/support/testing.h"

namespace ty::testing {

/// Two ranks, of which the second never comes to the exchange.
class RankWatchTest : public QObject {
  Q_OBJECT

  static void exchange(Communicator& rank) { rank.from_first(0); }

 private slots:
  void the_timeout_frees_a_rank_that_waits() {
    const auto ranks = thread_communicators(2);
    const RankWatch watch({ranks[0].get(), ranks[1].get()}, {{.name = "first"}, {.name = "second"}},
                          {.timeout_seconds = 0.2});
    TY_VERIFY_CONTAINS(message_of<RankLost>([&] { exchange(*ranks[0]); }), "Rank 1 (second) has kept");
  }

  void ranks_that_are_all_stuck_in_a_step_time_out() {
    const auto ranks = thread_communicators(2);
    RankWatch watch({ranks[0].get(), ranks[1].get()}, {{}, {}}, {.timeout_seconds = 0.2});
    const std::jthread second([&] { ranks[1]->await_order(); });
    ranks[0]->order({1});
    watch.begin_training();
    QTRY_VERIFY_WITH_TIMEOUT(ranks[0]->broken().stop_requested(), 60'000);
    TY_VERIFY_CONTAINS(message_of<RankLost>([&] { ranks[0]->throw_if_broken(); }), "All ranks");
  }

  void a_stop_frees_it_and_one_that_stays_away_is_abandoned() {
    const auto ranks = thread_communicators(2);
    const std::stop_source stop;
    stop.request_stop();
    std::atomic<bool> abandoned = false;
    const RankWatch watch(
        {ranks[0].get(), ranks[1].get()}, {{}, {}},
        {.timeout_seconds = 1000, .stop = stop.get_token(), .abandon = [&](const std::exception_ptr& failure) {
           abandoned = failure_is<Cancelled>(failure);
         }});
    QVERIFY_THROWS_EXCEPTION(Cancelled, exchange(*ranks[0]));
    QTRY_VERIFY_WITH_TIMEOUT(abandoned, 60'000);
  }
};

TY_TEST(RankWatchTest)

}  // namespace ty::testing

#include "rank_watch_test.moc"
