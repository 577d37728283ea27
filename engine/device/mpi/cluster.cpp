// No call blocks inside MPI, which would wait for a dead rank for ever. A second thread exchanges heartbeats with the
// first rank, and decides when a rank is lost. After that MPI is never called again, since it may still point at
// buffers that are gone.

#include "engine/device/cluster.h"

#include <dlfcn.h>
#include <mpi.h>

#include <algorithm>
#include <condition_variable>
#include <cstdio>
#include <thread>

#include "engine/core/error.h"
#include "engine/core/units.h"
#include "engine/device/module.h"

namespace ty::mpi {
namespace {

constexpr size_t kPieceBytes = size_t{16} << 20;
constexpr auto kHeartbeatPeriod = std::chrono::milliseconds(100);
constexpr double kFirstTimeoutSeconds = 120;
constexpr int kHeartbeatTag = 1;
constexpr int kFailureTag = 2;

using Requests = std::array<MPI_Request, 2>;
using Message = std::array<char, 2048>;

class MpiCluster : public Cluster {
 public:
  MpiCluster(int rank, int size, std::stop_token interrupt)
      : Cluster(rank, size), interrupt_(std::move(interrupt)), peers_(leads() ? size : 1) {
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_dup(MPI_COMM_WORLD, &heartbeats_);
    std::array<char, MPI_MAX_PROCESSOR_NAME> own{};
    int length = 0;
    MPI_Get_processor_name(own.data(), &length);
    std::vector<decltype(own)> all(size);
    MPI_Allgather(own.data(), own.size(), MPI_CHAR, all.data(), own.size(), MPI_CHAR, MPI_COMM_WORLD);
    for (const auto& name : all) hosts_.emplace_back(name.data());
    watch_ = std::jthread([this](const std::stop_token& closing) { watch(closing); });
  }

  ~MpiCluster() override {
    watch_ = {};
    if (!broken().stop_requested()) MPI_Finalize();
  }

  const std::vector<std::string>& hosts() const override { return hosts_; }
  void set_timeout(double seconds) override { timeout_seconds_ = seconds; }

  void broadcast(std::span<std::byte> bytes) override {
    for_each_piece(bytes, [](std::byte* piece, int count, Requests& requests) {
      return MPI_Ibcast(piece, count, MPI_BYTE, 0, MPI_COMM_WORLD, requests.data());
    });
  }
  void all_reduce(std::span<float> values) override { sum_in_place(values, MPI_FLOAT); }
  void all_reduce(std::span<double> values) override { sum_in_place(values, MPI_DOUBLE); }

  void ring_shift(std::span<float> values) override {
    for_each_piece(values, [this](float* piece, int count, Requests& requests) {
      send_buffer_.assign(piece, piece + count);
      const int before = (rank() + size() - 1) % size();
      const int sent = MPI_Isend(send_buffer_.data(), count, MPI_FLOAT, before, 0, MPI_COMM_WORLD, requests.data());
      return std::max(sent, MPI_Irecv(piece, count, MPI_FLOAT, (rank() + 1) % size(), 0, MPI_COMM_WORLD, &requests[1]));
    });
  }

  void gather(std::span<const std::byte> own, std::span<std::byte> all) override {
    const int count = static_cast<int>(own.size());
    complete([&](Requests& requests) {
      return MPI_Iallgather(own.data(), count, MPI_BYTE, all.data(), count, MPI_BYTE, MPI_COMM_WORLD, requests.data());
    });
  }

 private:
  /// The state of the heartbeats with one other rank. The first rank keeps one for every rank, and the others only one
  /// for the first.
  struct Peer {
    Stopwatch since_heard;
    double waiting_seconds = 0;
    double sent_seconds = 0;
    MPI_Request sending = MPI_REQUEST_NULL;
  };

  /// Starts an operation and polls until it is done. An MPI error most often means that a peer has died, so it keeps
  /// waiting until the watchdog thread names that peer.
  void complete(const std::function<int(Requests&)>& start) {
    constexpr double kEagerSeconds = 0.02;
    Requests requests = {MPI_REQUEST_NULL, MPI_REQUEST_NULL};
    int result = MPI_SUCCESS;
    note_waiting(kHost, !without_timeout());
    const Stopwatch clock;
    for (int done = 0, polls = 0; done == 0; ++polls) {
      if (clock.seconds() > kEagerSeconds)
        std::this_thread::sleep_for(std::chrono::microseconds(without_timeout() ? 2000 : 50));
      std::this_thread::yield();
      throw_if_broken();
      const std::scoped_lock lock(mutex_);
      if (!closed_ && polls == 0) result = start(requests);
      if (!closed_ && result == MPI_SUCCESS) result = MPI_Testall(2, requests.data(), &done, MPI_STATUSES_IGNORE);
      if (result == MPI_SUCCESS) continue;
      done = 0;
      note_waiting(kHost, true);
    }
    note_waiting(kHost, false);
  }

  template <class T, class Start>
  void for_each_piece(std::span<T> values, const Start& start) {
    constexpr size_t kPiece = kPieceBytes / sizeof(T);
    for (size_t at = 0; at < values.size(); at += kPiece) {
      const int count = static_cast<int>(std::min(kPiece, values.size() - at));
      complete([&](Requests& requests) { return start(&values[at], count, requests); });
    }
  }

  template <class T>
  void sum_in_place(std::span<T> values, MPI_Datatype type) {
    for_each_piece(values, [type](T* piece, int count, Requests& requests) {
      return MPI_Iallreduce(MPI_IN_PLACE, piece, count, type, MPI_SUM, MPI_COMM_WORLD, requests.data());
    });
  }

  /// Sends and receives heartbeats. Returns another rank's report of a failure, if one has come.
  Text exchange_heartbeats() {
    for (int to = leads() ? 1 : 0; to < std::ssize(peers_); ++to) {
      Peer& peer = peers_[to];
      int sent = 0;
      if (MPI_Test(&peer.sending, &sent, MPI_STATUS_IGNORE) != MPI_SUCCESS || sent == 0) continue;
      peer.sent_seconds = waiting_seconds();
      MPI_Isend(&peer.sent_seconds, 1, MPI_DOUBLE, to, kHeartbeatTag, heartbeats_, &peer.sending);
    }
    MPI_Status status;
    // A probe that finds nothing makes MPI fetch pending messages, so a later probe may still find one.
    for (int found = 0, misses = 0; misses < 8 + std::ssize(peers_); misses += found == 0 ? 1 : 0) {
      if (MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, heartbeats_, &found, &status) != MPI_SUCCESS) break;
      if (found == 0) continue;
      const int from = status.MPI_SOURCE;
      if (status.MPI_TAG == kFailureTag) {
        Message words{};
        MPI_Recv(words.data(), words.size(), MPI_CHAR, from, kFailureTag, heartbeats_, MPI_STATUS_IGNORE);
        return {TY_TEXT("Rank {0} ({1}) has failed. {2}"), from, hosts_[from], words.data()};
      }
      MPI_Recv(&peers_[from].waiting_seconds, 1, MPI_DOUBLE, from, kHeartbeatTag, heartbeats_, MPI_STATUS_IGNORE);
      peers_[from].since_heard = {};
    }
    return {};
  }

  Text find_failure(bool check_timeouts) {
    const std::scoped_lock lock(mutex_);
    if (closed_) return {};
    if (Text failure = exchange_heartbeats(); !failure.empty() || !check_timeouts) return failure;
    std::vector<Pulse> pulses;
    pulses.reserve(peers_.size());
    for (const Peer& peer : peers_) pulses.push_back({peer.since_heard.seconds(), peer.waiting_seconds});
    // Only the first rank hears from all, so only it can tell who stalls.
    pulses[0] = leads() ? Pulse{0, waiting_seconds()} : Pulse{pulses[0].silent_seconds, 0};
    return find_lost_ranks(pulses, hosts_, timeout_seconds_, interrupt_.stop_requested());
  }

  void watch(const std::stop_token& closing) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    // After the whole job was suspended, the others need a moment to be heard again.
    constexpr int kGraceHeartbeats = 20;
    for (int grace = 0; !closing.stop_requested() && !broken().stop_requested(); grace = std::max(grace - 1, 0)) {
      if (const Text failure = find_failure(grace == 0); !failure.empty())
        give_up(std::make_exception_ptr(RankLost(failure)));
      const Stopwatch asleep;
      sleeper.wait_for(lock, closing, kHeartbeatPeriod, [] { return false; });
      if (asleep.seconds() > 1) grace = kGraceHeartbeats;
    }
  }

  void announce(const std::exception_ptr& failure) override {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    std::snprintf(failure_message_.data(), failure_message_.size(), "%s", failure_text(failure).str().c_str());
    std::vector<MPI_Request> requests(peers_.size(), MPI_REQUEST_NULL);
    for (int to = leads() ? 1 : 0; to < std::ssize(peers_); ++to) {
      MPI_Isend(failure_message_.data(), failure_message_.size(), MPI_CHAR, to, kFailureTag, heartbeats_,
                &requests[to]);
    }
    int sent = 0;
    for (const Stopwatch clock; sent == 0 && clock.seconds() < 0.1;) {
      MPI_Testall(static_cast<int>(requests.size()), requests.data(), &sent, MPI_STATUSES_IGNORE);
    }
  }

  std::stop_token interrupt_;
  std::vector<std::string> hosts_;
  std::atomic<double> timeout_seconds_ = kFirstTimeoutSeconds;
  std::mutex mutex_;  ///< It is held for every MPI call, and guards the members below.
  bool closed_ = false;
  MPI_Comm heartbeats_ = MPI_COMM_NULL;
  std::vector<Peer> peers_;
  std::vector<float> send_buffer_;
  Message failure_message_ = {};
  std::jthread watch_;
};

class MpiModule : public ClusterModule {
 public:
  std::unique_ptr<Cluster> join(const std::stop_token& interrupt) const override {
    int level = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &level);
    if (level < MPI_THREAD_SERIALIZED) throw Error(TY_TEXT("This MPI was built without threads. Use another build."));
    // Open MPI 4 hands each warning to mpirun and waits for the answer, which never comes once a rank has died.
    if (void* quiet = ::dlsym(RTLD_DEFAULT, "orte_execute_quiet")) *static_cast<bool*>(quiet) = true;
    int rank = 0;
    int size = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    return std::make_unique<MpiCluster>(rank, size, interrupt);
  }
};

}  // namespace
}  // namespace ty::mpi

TY_MODULE(ty::ClusterModule, ty::mpi::MpiModule)
