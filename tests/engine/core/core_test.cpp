#include <algorithm>
#include <array>
#include <atomic>
#include <set>

#include "engine/core/atomic_file.h"
#include "engine/core/log.h"
#include "engine/core/name_index.h"
#include "engine/core/parallel_sort.h"
#include "engine/core/random.h"
#include "engine/core/tensor.h"
#include "engine/core/units.h"
#include "tests/support/testing.h"

namespace ty::testing {

class CoreTest : public QObject {
  Q_OBJECT

  static std::array<uint32_t, 4> as_array(RandomWords words) { return {words.a, words.b, words.c, words.d}; }

 private slots:
  void arguments_stay_text() {
    const Text text(TY_TEXT("{1} before {0}, {7} {"), "{1}", 2.5);
    QCOMPARE(text.str(), "2.5 before {1}, {7} {");
    QCOMPARE(text.fill("{0} nach {1}"), "{1} nach 2.5");
    QCOMPARE(Text::verbatim("{0}").str(), "{0}");
  }

  void errors_name_the_file_and_line() {
    TY_VERIFY_CONTAINS(InputError({"edges.txt", 4}, TY_TEXT("Bad {0}."), "x").what(), "edges.txt, line 4: Bad x.");
    QCOMPARE(std::string(Error(TY_TEXT("Bad.")).what()), "Bad.");
  }

  void units_keep_three_figures() {
    QCOMPARE(format_bytes(999), "999 B");
    QCOMPARE(format_bytes(1023), "1.00 KiB");
    QCOMPARE(format_bytes(int64_t{78} << 30), "78.0 GiB");
    QCOMPARE(format_count(999'600), "1.00M");
    QCOMPARE(format_count(19.8e9), "19.8G");
    QCOMPARE(format_seconds(0.033), "0.03 s");
    QCOMPARE(format_seconds(0.44), "0.4 s");
    QCOMPARE(format_seconds(59.6), "1 min 0 s");
    QCOMPARE(format_seconds(7500), "2 h 5 min");
  }

  // The known answers that come with Philox's reference implementation, Random123.
  void philox_gives_the_published_words() {
    QCOMPARE(as_array(philox({0, 0, 0, 0}, 0)), as_array({0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}));
    QCOMPARE(as_array(philox({0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344}, 0x299f31d0a4093822)),
             as_array({0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1}));
  }

  void every_part_of_a_stream_key_counts() {
    constexpr uint64_t kHigh = uint64_t{1} << 32;
    std::set<std::array<uint32_t, 4>> seen;
    for (RandomStream stream : {RandomStream(0, 0, 0), {1, 0, 0}, {kHigh, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, kHigh}}) {
      for (int draw = 0; draw < 3; ++draw) seen.insert(as_array(stream.next()));
    }
    QCOMPARE(seen.size(), 18U);
  }

  void random_numbers_stay_below_their_bound() {
    for (const uint32_t count : {1U, 3U, 0xFFFFFFFFU}) {
      QCOMPARE(index_below(~0U, ~0U, count), count - 1);
      QCOMPARE(index_below(0, 0, count), 0U);
    }
    QVERIFY(unit_float(~0U) < 1);
  }

  void parallel_work_visits_each_index_once() {
    for (const int64_t count : {0, 1, 7, 1000}) {
      std::vector<std::atomic<int>> visits(count);
      parallel_for(count, 7, [&](int64_t begin, int64_t end) {
        while (begin < end) ++visits.at(begin++);
      });
      QCOMPARE(std::count(visits.begin(), visits.end(), 1), count);
    }
  }

  void sorting_on_several_threads_gives_the_order_of_one() {
    for (const uint32_t distinct : {1U, 3U, UINT32_MAX}) {
      RandomStream random(distinct, 0, 0);
      std::vector<uint32_t> values(100'003);
      for (uint32_t& value : values) value = random.next().a % distinct;
      std::vector<uint32_t> wanted = values;
      std::ranges::sort(wanted, std::greater());
      parallel_sort(std::span(values), std::greater(), 5);
      QVERIFY(values == wanted);
    }
  }

  void a_failure_on_another_thread_reaches_the_caller() {
    const auto body = [](int thread) {
      if (thread == 2) throw WriteError(TY_TEXT("Full."));
    };
    QCOMPARE(message_of<WriteError>([&] { on_threads(3, body); }), "Full.");
  }

  void a_file_is_replaced_only_on_commit() {
    const Scratch folder;
    const fs::path file = folder.write("file", "old");
    AtomicFile(file).append("abandoned");
    QCOMPARE(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    AtomicFile writer(file);
    writer.append("new");
    QCOMPARE(read_file(file), "old");
    writer.commit();
    QCOMPARE(read_file(file), "new");
  }

  void file_errors_name_the_users_path() {
    const Scratch folder;
    TY_VERIFY_CONTAINS(message_of<WriteError>([&] { write_file(folder / "no/out.csv", ""); }), "out.csv: Cannot write");
    TY_VERIFY_CONTAINS(message_of([&] { read_file(folder / "absent"); }), "absent: Cannot read");
    TY_VERIFY_CONTAINS(message_of([&] { read_file(folder.path()); }), "This is a folder");
    QCOMPARE(read_file(folder.write("empty", "")), "");
  }

  void names_are_found_as_written() {
    const std::vector<uint64_t> offsets{0, 3, 4};
    const NameIndex index(Names{offsets, std::string_view("0077")});
    QCOMPARE(index.find("007"), std::optional(0U));
    QCOMPARE(index.find("7"), std::optional(1U));
    QVERIFY(!index.find("07"));
  }

  void any_number_of_names_gives_the_first_row_of_each() {
    for (const uint32_t count : {0U, 1U, 2U, 5U, 11U, 1365U}) {
      OwnedNames names;
      for (uint32_t row = 0; row < 2 * count; ++row) names.add(std::to_string(row % count));
      const NameIndex index(names.view());
      for (uint32_t row = 0; row < count; ++row) QCOMPARE(index.find(std::to_string(row)), std::optional(row));
      QVERIFY(!index.find(std::to_string(count)) && !index.find(""));
    }
  }

  void names_keep_their_rows_while_the_table_grows() {
    OwnedNames names;
    NameSlots table;
    QVERIFY(!table.find(names.view(), ""));
    for (uint32_t count = 0; count < 300; ++count) {
      const std::string name = std::to_string(count % 129);
      const auto add = [&] {
        names.add(name);
        return static_cast<uint32_t>(names.view().size() - 1);
      };
      QCOMPARE(table.intern(names.view(), name, add), count % 129);
      QVERIFY(!table.find(names.view(), "absent"));
    }
    QCOMPARE(names.view().size(), 129);
  }

  void tensors_refuse_the_wrong_name_or_type() {
    const State state{Tensor::of<float>("vectors", {2}, {1, 2})};
    QCOMPARE(find_tensor(state, "vectors").values<float>()[1], 2.0F);
    TY_VERIFY_CONTAINS(message_of<Error>([&] { state[0].values<uint32_t>(); }), "wrong type");
    TY_VERIFY_CONTAINS(message_of<Error>([&] { find_tensor(state, "bias"); }), "no tensor \"bias\"");
  }

  void a_log_is_appended_to() {
    const Scratch folder;
    Log(folder / "log").info(Text::verbatim("first {}"));
    Log(folder / "log").error(Text::verbatim("second"));
    TY_VERIFY_CONTAINS(read_file(folder / "log").c_str(), "first {}");
    TY_VERIFY_CONTAINS(read_file(folder / "log").c_str(), "second");
  }

  void only_abandoned_partials_are_cleared_away() {
    const Scratch scratch;
    const fs::path dead = scratch.write(partial_name_in({}), "of a dead process");
    const fs::path foreign = scratch.write(".trainyard-partial-mine", "kept");
    AtomicFile living(scratch / "file");
    living.append("new");
    living.prepare(Durability::cached);
    remove_abandoned_partials(scratch.path());
    living.commit();
    QCOMPARE(read_file(scratch / "file"), "new");
    QVERIFY(!fs::exists(dead) && fs::exists(foreign));
  }

  void control_characters_are_spelled_out() {
    QCOMPARE(printable("Größe\t名\n"), "Größe\t名\n");
    QCOMPARE(printable("\x1b[m \r \xc2\x9b \x9b \xe5\x1b"), R"(\x1b[m \x0d \xc2\x9b \x9b \xe5\x1b)");
  }
};

TY_TEST(CoreTest)

}  // namespace ty::testing

#include "core_test.moc"
