// Blocks that take turns on a device, and the walks among them.

#include "engine/models/graph/rotation.h"

#include <set>

#include "engine/models/graph/cpu/backend.h"
#include "tests/engine/graph/graphs.h"

namespace ty::testing {

class RotationTest : public QObject {
  Q_OBJECT

 private slots:
  void every_two_blocks_meet_about_as_often() {
    for (const int blocks : {12, 14, 20, 32, 46, graph::kMostRotatedBlocks}) {
      graph::Rotation rotation(blocks);
      std::vector<int> shared_episodes(static_cast<size_t>(blocks) * blocks);
      const int64_t episodes = graph::rotation_cycles(blocks, 1, 1) * blocks;
      for (int64_t episode = 0; episode < episodes; ++episode) {
        rotation.go_to(episode);
        const graph::ActiveBlocks active = rotation.active(blocks);
        std::set<uint32_t> rows;
        for (int block = 0; block < blocks; ++block) {
          if (!active.has(block)) continue;
          rows.insert(active.row(block));
          for (int other = 0; other < block; ++other)
            shared_episodes[block * blocks + other] += active.has(other) ? 1 : 0;
        }
        QCOMPARE(std::ssize(rows), graph::kActiveBlocks);
        QVERIFY(!rows.contains(rotation.spare_slot()));
      }
      const double mean = static_cast<double>(episodes) * 90 / blocks / (blocks - 1);
      for (int block = 0; block < blocks; ++block) {
        for (int other = 0; other < block; ++other) {
          const int shared = shared_episodes[block * blocks + other];
          QVERIFY2(shared > mean / 4 && shared < mean * 2.5, qPrintable(QString("%1 of %2").arg(shared).arg(mean)));
        }
      }
    }
  }

  void each_deal_gives_every_node_a_row_of_its_own_and_new_company() {
    constexpr uint32_t kBlocks = 22;
    constexpr uint32_t kNodes = 100 * kBlocks;
    for (uint32_t shuffle = 0; shuffle < 20; ++shuffle) {
      std::set<std::pair<uint32_t, uint32_t>> places;
      std::set<uint32_t> next_blocks;
      for (uint32_t node = 0; node < kNodes; ++node) {
        const uint32_t block = graph::shuffled_block(node, kBlocks, shuffle);
        QVERIFY(block < kBlocks && places.insert({block, node / kBlocks}).second);
        if (block == 0) next_blocks.insert(graph::shuffled_block(node, kBlocks, shuffle + 1));
      }
      QVERIFY(next_blocks.size() > kBlocks * 3 / 4);
    }
  }

  void going_back_finds_the_same_blocks() {
    graph::Rotation straight(29);
    graph::Rotation back(29);
    straight.go_to(50);
    back.go_to(90);
    back.go_to(50);
    QVERIFY(std::ranges::equal(back.active(100).slot_of, straight.active(100).slot_of));
  }

  void walks_follow_edges_within_the_active_blocks() {
    const TestGraph data(awkward_edges(400));
    for (const bool directed : {false, true}) {
      const graph::TrainingGraph walks(data.graph(), {}, {.directed = directed, .p = 4, .q = 0.25, .walk_length = 40});
      graph::Sampler sampler = walks.sampler();
      graph::Rotation rotation(40);
      rotation.go_to(17);
      sampler.active = rotation.active(walks.nodes());
      std::vector<graph::Tile> tiles(200);
      graph::fill_tiles(sampler, 0, tiles);
      int steps = 0;
      for (const graph::Tile& tile : tiles) {
        for (int at = 0; at < graph::kContextRows; ++at) {
          QVERIFY(sampler.active.has(tile.nodes[at]));
          if (at >= graph::kWalkNodes || (tile.starts >> at & 1) != 0) continue;
          const uint32_t from = tile.nodes[at - 1];
          QVERIFY(std::binary_search(walks.targets.data() + walks.offsets[from],
                                     walks.targets.data() + walks.offsets[from + 1], tile.nodes[at]));
          ++steps;
        }
      }
      QVERIFY(steps > 200);
    }
  }

  void active_blocks_without_edges_give_tiles_without_pairs() {
    std::string edges;
    for (int node = 0; node < 38; node += 2) edges += std::to_string(node) + " " + std::to_string(node + 1) + " 0\n";
    const TestGraph data(edges + "38 39 1\n");
    const graph::TrainingGraph walks(data.graph(), {}, {});
    graph::Sampler sampler = walks.sampler();
    sampler.active = graph::Rotation(40).active(walks.nodes());
    graph::Tile tile{};
    sampler.fill(0, tile);
    QCOMPARE(tile.starts, UINT32_MAX);
    QVERIFY(std::ranges::all_of(tile.nodes, [&](uint32_t node) { return sampler.active.has(node); }));
  }
};

TY_TEST(RotationTest)

}  // namespace ty::testing

#include "rotation_test.moc"
