#include <random>

#include "engine/core/parallel.h"
#include "engine/device/cluster.h"
#include "engine/device/self_test.h"
#include "engine/device/topology.h"
#include "tests/support/on_device.h"

namespace ty::testing {

class RanksTest : public QObject {
  Q_OBJECT

  static QString lost(const std::vector<Pulse>& pulses, bool interrupted = false) {
    return QString::fromStdString(find_lost_ranks(pulses, {"ash", "birch", "cedar"}, 10, interrupted).str());
  }

 private slots:
  void any_number_of_threads_exchange_any_length() {
    std::mt19937 random(5);
    for (const int size : {1, 2, 3, 5, 6, 7, 8}) {
      for (const size_t length : {size_t{0}, size_t{1}, size_t{4}, size_t{random() % 100'000}}) {
        std::vector<std::vector<float>> given(size, std::vector<float>(length));
        std::vector<float> total(length);
        for (std::vector<float>& values : given) {
          for (size_t at = 0; at < length; ++at) total[at] += values[at] = static_cast<float>(random() % 1000);
        }
        auto summed = given;
        auto passed = given;
        auto shared = given;
        const auto ranks = thread_communicators(size);
        on_threads(size, [&](int rank) {
          ranks[rank]->all_reduce(summed[rank]);
          ranks[rank]->ring_shift(passed[rank]);
          if (rank > 0) shared[rank].clear();
          ranks[rank]->share(shared[rank]);
        });
        for (int rank = 0; rank < size; ++rank) {
          QCOMPARE(summed[rank], total);
          QCOMPARE(passed[rank], given[(rank + 1) % size]);
          QCOMPARE(shared[rank], given[0]);
        }
      }
    }
  }

  void every_rank_gets_the_failure_of_the_first_to_give_up() {
    const auto ranks = thread_communicators(3);
    std::vector<QString> messages(3);
    on_threads(3, [&](int rank) {
      ranks[rank]->barrier();
      if (rank == 2) ranks[rank]->give_up(std::make_exception_ptr(OutOfDeviceMemory(Text::verbatim("full"))));
      messages[rank] = message_of<OutOfDeviceMemory>([&] { ranks[rank]->barrier(); });
      ranks[rank]->give_up(std::make_exception_ptr(Cancelled()));
    });
    QCOMPARE(messages, std::vector<QString>(3, "full"));
    QCOMPARE(message_of<Error>([&] { ranks[0]->barrier(); }), "full");
  }

  void the_rank_that_holds_the_run_up_is_named() {
    QCOMPARE(lost({{0, 9}, {9, 0}, {0, 9}}), "");
    TY_VERIFY_CONTAINS(lost({{0, 0}, {11, 0}, {0, 0}}), "Rank 1 (birch) has died");
    TY_VERIFY_CONTAINS(lost({{0, 1}, {0, 1}, {1, 0}}, true), "Rank 2 (cedar) has died");
    QCOMPARE(lost({{0, 0.1}, {0.1, 0}, {0.1, 0}}, true), "");
    // A rank that died while it waited still seems to wait.
    TY_VERIFY_CONTAINS(lost({{0, 11}, {9, 1}, {0, 10}}), "Rank 1 (birch) has died");
    TY_VERIFY_CONTAINS(lost({{0, 0}, {0, 11}, {0, 10}}), "Rank 0 (ash) has kept the others waiting");
    TY_VERIFY_CONTAINS(lost({{0, 11}, {0, 11}, {0, 10}}), "All ranks have waited");
  }

  void a_busy_or_unlike_gpu_gets_a_warning() {
    std::vector<Device> gpus = {{0, "Large", "", 80, 132}, {2, "Large", "", 80, 132}};
    QVERIFY(device_warnings(gpus, std::vector<Telemetry>{{.load = 0.05}, {}}).empty());
    QCOMPARE(device_warnings(gpus, std::vector<Telemetry>{{}, {.load = 0.9}}).at(0).arguments,
             (std::vector<std::string>{"2", "90"}));
    gpus[1].processors = 16;
    TY_VERIFY_CONTAINS(device_warnings(gpus, std::vector<Telemetry>(2)).at(0).str().c_str(), "differs from GPU 0");
  }
};

TY_TEST(RanksTest)

class SelfTestTest : public QObject {
  Q_OBJECT

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void passes_on_ranks_that_share_a_device() {
    for (const int ranks : {1, 3}) {
      const SelfTest result = test_devices(std::vector(ranks, device_));
      QCOMPARE(result.ranks, ranks);
      QVERIFY(result.seconds > 0);
    }
  }
};

TY_TEST(SelfTestTest)

}  // namespace ty::testing

#include "ranks_test.moc"
