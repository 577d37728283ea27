#include "engine/remote/link.h"

#include <sys/socket.h>

#include <cmath>
#include <random>

#include "engine/remote/view_messages.h"
#include "tests/support/testing.h"

namespace ty::testing {
namespace {

std::pair<remote::OwnedFd, remote::OwnedFd> socket_pair() {
  std::array<int, 2> ends = {};
  ::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data());
  return {remote::OwnedFd(ends[0]), remote::OwnedFd(ends[1])};
}

std::string bytes_of_frame(uint64_t cancel) {
  auto [near, far] = socket_pair();
  remote::Link link(remote::OwnedFd(), std::move(near));
  wire::Frame frame;
  frame.set_cancel(cancel);
  link.send(frame);
  std::string bytes;
  remote::read_some(far.number(), bytes, {});
  return bytes;
}

/// Returns the numbers of the frames that a link finds in the bytes.
std::vector<uint64_t> frames_in(const std::string& bytes, size_t arrived) {
  auto [near, far] = socket_pair();
  remote::write_whole(far.number(), bytes.substr(arrived), {});
  far = remote::OwnedFd();
  remote::Link link(std::move(near), remote::OwnedFd(), bytes.substr(0, arrived));
  std::vector<uint64_t> found;
  while (const std::optional<wire::Frame> frame = link.receive()) found.push_back(frame->cancel());
  return found;
}

}  // namespace

class LinkTest : public QObject {
  Q_OBJECT

 private slots:
  void noise_between_frames_is_skipped_wherever_the_bytes_are_split() {
    const std::string bytes = "Welcome\n\xF5T" + bytes_of_frame(7) + "You have mail." + bytes_of_frame(8) + "Bye";
    for (size_t split = 0; split <= bytes.size(); ++split)
      QCOMPARE(frames_in(bytes, split), (std::vector<uint64_t>{7, 8}));
  }

  void noise_within_a_frame_ends_the_link() {
    std::string damaged = bytes_of_frame(7);
    damaged.back() = 9;
    QCOMPARE(frames_in(bytes_of_frame(6) + damaged + bytes_of_frame(8), 0), std::vector<uint64_t>{6});
  }

  void curves_arrive_whole_and_only_their_new_points_cross() {
    std::mt19937 random(1);
    api::RunUpdate update;
    api::Curves sent, received;
    for (int step = 0; step < 200; ++step) {
      api::Curves& curves = *update.mutable_curves();
      if (step % 60 == 0) curves.add_validation()->set_name(std::to_string(step));
      const bool rolls_back = random() % 20 == 0;
      for (api::Curves::Series* series : {curves.mutable_loss(), &*curves.mutable_validation()->rbegin()}) {
        for (auto* axis : {series->mutable_steps(), series->mutable_seconds(), series->mutable_values()}) {
          if (rolls_back) axis->Truncate(axis->size() / 2);
          axis->Add(axis == series->mutable_values() && step == 3 ? std::nan("") : step);
        }
      }
      curves.mutable_samples_per_second();
      curves.mutable_held_bytes();
      const wire::RunChange change = remote::change_since(update, sent);
      QCOMPARE(change.update().curves().loss().steps_size(), 1);
      QCOMPARE(remote::update_from(change, received).SerializeAsString(), update.SerializeAsString());
    }
  }
};

TY_TEST(LinkTest)

}  // namespace ty::testing

#include "link_test.moc"
