// Tables that are copied to several ranks, cut among them, or staged.

#include <map>

#include "engine/data/sizes.h"
#include "engine/models/graph/block_tile.h"
#include "engine/models/graph/cpu/backend.h"
#include "engine/models/graph/trainer.h"
#include "tests/engine/graph/graphs.h"
#include "tests/support/on_device.h"
#include "tests/support/team.h"

namespace ty::testing {

class SpreadTest : public QObject {
  Q_OBJECT

  Device device_;

  Team team(const TestGraph& data, const RunSpec& spec, int ranks, int blocks) const {
    return {graph::family(), spec, data.contents, device_, ranks, blocks};
  }

  static std::vector<float> numbers_of(const State& state) {
    std::vector<float> numbers;
    for (const char* name : {graph::kVertexTensor, graph::kContextTensor}) {
      std::ranges::copy(find_tensor(state, name).values<float>(), std::back_inserter(numbers));
    }
    return numbers;
  }

  static double auc_of(const RunSpec& spec, Trainer& trainer) {
    const Family& family = graph::family();
    return family.open_model(spec, trainer.state())
        ->evaluate({}, family.evaluation_options(), {})
        .metrics.at("link_auc");
  }

  static void add_layouts() {
    QTest::addColumn<int>("ranks");
    QTest::addColumn<int>("blocks");
    QTest::newRow("3 copies") << 3 << 0;
    QTest::newRow("6 copies") << 6 << 0;
    QTest::newRow("cut among 3") << 3 << 3;
    QTest::newRow("cut among 7") << 7 << 7;
    QTest::newRow("staged in 2") << 1 << 2;
    QTest::newRow("staged in 5") << 1 << 5;
    QTest::newRow("staged in 6 among 2") << 2 << 6;
    QTest::newRow("12 take turns") << 1 << 12;
    QTest::newRow("26 take turns") << 1 << 26;
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void the_pairs_of_blocks_share_out_the_pairs_of_the_walks() {
    using namespace graph;
    const TestGraph data(awkward_edges(200));
    for (const int window : {1, 5, 31}) {
      const TrainingGraph walks(data.graph(), {}, {.directed = true, .window = window});
      std::vector<Tile> tiles(9);
      fill_tiles(walks.sampler(), 0, tiles);
      std::map<std::pair<uint32_t, uint32_t>, int> whole;
      for (const Tile& tile : tiles) {
        for (int at = 0; at < kWalkNodes * kWalkNodes; ++at) {
          if ((window_mask(tile.starts, at / kWalkNodes, window) >> at % kWalkNodes & 1) != 0)
            ++whole[{tile.nodes[at / kWalkNodes], tile.nodes[at % kWalkNodes]}];
        }
      }
      for (const uint32_t blocks : {2, 3, 50}) {
        decltype(whole) found;
        for (uint32_t episode = 0; episode < blocks * blocks; ++episode) {
          const BlockPair pair{blocks, episode / blocks, episode % blocks};
          size_t count = 0;
          TilePacker(tiles.data(), 9, 0, pair, walks.nodes()).pack(window, [&](const BlockTile& tile) {
            QVERIFY(++count <= tiles.size());
            for (int row = 0; row < kTileRows; ++row) {
              QVERIFY(tile.nodes[row] < walks.nodes());
              QCOMPARE(tile.nodes[row] % blocks, row < kWalkNodes ? pair.vertex : pair.context);
            }
            for (int at = 0; at < kWalkNodes * kWalkNodes; ++at) {
              const int vertex = at / kWalkNodes;
              const int context = at % kWalkNodes;
              QCOMPARE(tile.pairs[vertex] >> context & 1, tile.pairs[kWalkNodes + context] >> vertex & 1);
              if ((tile.pairs[vertex] >> context & 1) != 0)
                ++found[{tile.nodes[vertex], tile.nodes[kWalkNodes + context]}];
            }
          });
        }
        QCOMPARE(found, whole);
      }
    }
  }

  void trains_the_same_pairs_as_well_as_one_rank_data() { add_layouts(); }
  void trains_the_same_pairs_as_well_as_one_rank() {
    QFETCH(const int, ranks);
    QFETCH(const int, blocks);
    const TestGraph data(grouped_edges(601, 12, 8));
    const RunSpec spec =
        data.spec("deepwalk", {"dim=20", "holdout=0.1", "epochs=300", "rounds=30", "stage_tables=true"});
    const auto alone = data.trainer(spec, device_);
    const Team spread = team(data, spec, ranks, blocks);
    QCOMPARE(numbers_of(spread->state()), numbers_of(alone->state()));
    // A snapshot in the middle of a round takes nothing from it.
    const int64_t early_pairs = spread->advance(77).samples;
    spread->state();
    const int64_t pairs = early_pairs + spread->advance(spread->total_steps() - 77).samples;
    const int64_t pairs_alone = train_to_end(*alone).samples;
    // Within the active blocks, a few walks reach a dead end.
    QVERIFY(pairs <= pairs_alone && pairs >= (blocks > graph::kRotationSlots ? pairs_alone * 99 / 100 : pairs_alone));
    QVERIFY(auc_of(spec, *alone) > 0.8);
    QVERIFY2(auc_of(spec, *spread) > auc_of(spec, *alone) - 0.02, qPrintable(QString::number(auc_of(spec, *spread))));
  }

  void a_short_run_in_the_most_blocks_that_take_turns_keeps_its_quality() {
    const TestGraph data(grouped_edges(2000, 20, 8));
    const RunSpec spec =
        data.spec("deepwalk", {"dim=16", "holdout=0.1", "epochs=100", "rounds=1", "stage_tables=true"});
    const auto alone = data.trainer(spec, device_);
    const Team spread = team(data, spec, 1, graph::kMostRotatedBlocks);
    QVERIFY(train_to_end(*spread).samples < train_to_end(*alone).samples);
    QVERIFY2(auc_of(spec, *spread) > auc_of(spec, *alone) - 0.02, qPrintable(QString::number(auc_of(spec, *spread))));
  }

  void a_snapshot_goes_from_any_layout_to_any_other_data() { add_layouts(); }
  void a_snapshot_goes_from_any_layout_to_any_other() {
    QFETCH(const int, ranks);
    QFETCH(const int, blocks);
    const TestGraph data(awkward_edges(103));
    const RunSpec spec = data.spec("node2vec", {"dim=7", "epochs=200", "rounds=2", "stage_tables=true"});
    const Team first = team(data, spec, ranks, blocks);
    const int64_t step = first->total_steps() * 2 / 5;
    first->advance(step);
    const State state = first->state();
    for (const auto& [other_ranks, other_blocks] : {std::pair(1, 0), {2, 0}, {5, 5}, {2, 4}}) {
      const Team second = team(data, spec, other_ranks, other_blocks);
      second->restore(step, state);
      QCOMPARE(numbers_of(second->state()), numbers_of(state));
      QVERIFY(std::isfinite(second->advance(second->total_steps() - step).loss));
      QVERIFY(numbers_of(second->state()) != numbers_of(state));
    }
  }

  void a_deterministic_run_resumes_to_the_same_bits_data() { add_layouts(); }
  void a_deterministic_run_resumes_to_the_same_bits() {
    QFETCH(const int, ranks);
    QFETCH(const int, blocks);
    if (device_.is_gpu() && blocks > 0) return;
    const TestGraph data(grouped_edges(100, 2, 8));
    const RunSpec spec =
        data.spec("line", {"dim=8", "epochs=40", "rounds=3", "deterministic=true", "stage_tables=true"});
    const Team straight = team(data, spec, ranks, blocks);
    const Team resumed = team(data, spec, ranks, blocks);
    straight->advance(17);
    resumed->restore(17, straight->state());
    straight->advance(straight->total_steps() - 17);
    for (int64_t step = 17; step < resumed->total_steps(); ++step) resumed->advance(1);
    QCOMPARE(numbers_of(resumed->state()), numbers_of(straight->state()));
  }

  void a_rank_holds_what_the_plan_says_data() { add_layouts(); }
  void a_rank_holds_what_the_plan_says() {
    QFETCH(const int, ranks);
    QFETCH(const int, blocks);
    const TestGraph data(grouped_edges(3001, 6, 8));
    const RunSpec spec = data.spec("deepwalk", {"holdout=0", "stage_tables=true", "blocks=" + std::to_string(blocks)});
    const Needs needs = graph::family().needs(spec, data.profile, {device_, ranks});
    QCOMPARE(needs.blocks, blocks);
    const int64_t held = team(data, spec, ranks, blocks)->held_bytes();
    QVERIFY(held <= needs.trainer_bytes && held > needs.trainer_bytes * 99 / 100);
  }

  void half_rows_take_what_the_plan_says_and_resume_anywhere() {
    if (!device_.is_gpu()) QSKIP("Only a GPU keeps rows as halves.");
    const TestGraph data(grouped_edges(20'001, 6, 4));
    const RunSpec spec = data.spec("deepwalk", {"dim=21", "holdout=0", "epochs=20", "precision=fp16"});
    const auto first = data.trainer(spec, device_);
    const int64_t planned = graph::family().needs(spec, data.profile, {device_, 1}).trainer_bytes;
    QVERIFY(first->held_bytes() <= planned && first->held_bytes() > planned * 99 / 100);
    first->advance(5);
    const State state = first->state();
    for (const Device& device : {device_, Device{}}) {
      const auto second = data.trainer(spec, device);
      second->restore(5, state);
      QCOMPARE(numbers_of(second->state()), numbers_of(state));
    }
  }

  void the_tables_are_cut_only_as_far_as_the_room_demands() {
    // Friendster's size: its tables and edges are past what 32 bits count.
    const DatasetProfile friendster =
        profile_with(GraphSizes{.nodes = 65'000'000, .edges = 1'800'000'000, .both_ways_entries = 3'600'000'000});
    RunSpec spec{.model = "deepwalk", .settings = graph::family().settings("deepwalk")};
    graph::family().resolve(spec, friendster);
    const auto blocks_for = [&](int ranks, int64_t gib) {
      const Needs needs = graph::family().needs(spec, friendster, {{.index = 0}, ranks, gib << 30});
      return needs.trainer_bytes <= gib << 30 ? needs.blocks : -1;
    };
    QCOMPARE(spec.settings.get("precision"), "fp16");
    spec.settings.assign("precision=fp32");
    QCOMPARE(blocks_for(1, 78), 0);
    QCOMPARE(blocks_for(1, 40), -1);
    QCOMPARE(blocks_for(3, 100), 0);
    QCOMPARE(blocks_for(3, 40), 3);
    QCOMPARE(blocks_for(2, 40), -1);
    spec.settings.assign("precision=fp16");
    QCOMPARE(blocks_for(1, 48), 0);
    QCOMPARE(blocks_for(1, 40), -1);
    spec.settings.assign("blocks=16");
    QCOMPARE(blocks_for(1, 30), 16);
    spec.settings.assign("stage_tables=true");
    QCOMPARE(blocks_for(1, 30), 17);
    spec.settings.assign("blocks=0");
    QCOMPARE(blocks_for(1, 40), 28);
    // Too few neighbours would be in active blocks.
    QCOMPARE(blocks_for(1, 20), 21);
    spec.settings.assign("exact_blocks=true");
    QCOMPARE(blocks_for(1, 40), 4);
    QCOMPARE(blocks_for(2, 30), 8);
    QCOMPARE(blocks_for(1, 15), -1);
  }
};

TY_TEST(SpreadTest)

}  // namespace ty::testing

#include "spread_test.moc"
