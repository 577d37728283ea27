// Inputs that are too large for a process with little memory. tests/benchmarks/oversized.py has larger ones, and tries
// them under a control group.

#include <sched.h>
#include <sys/resource.h>

#include "engine/sql/query.h"
#include "tests/app/program.h"
#include "tests/support/writers.h"

namespace ty::testing {
namespace {

constexpr size_t kMiB = size_t{1} << 20;
constexpr rlim_t kDataLimitBytes = 192 * kMiB;

/// It keeps to two cores, since each thread's stack counts against the limit.
Outcome run_limited(const Shell& shell, const QString& line, int resource = RLIMIT_DATA,
                    rlim_t bytes = kDataLimitBytes) {
  QProcess process;
  process.setWorkingDirectory(QString::fromStdString(shell.path()));
  process.setChildProcessModifier([=] {
    cpu_set_t cores;
    ::sched_getaffinity(0, sizeof cores, &cores);
    for (int core = 0; CPU_COUNT(&cores) > 2; ++core) CPU_CLR(core, &cores);
    ::sched_setaffinity(0, sizeof cores, &cores);
    const rlimit limit{bytes, bytes};
    ::setrlimit(resource, &limit);
  });
  process.start(TY_CLI_PROGRAM, QProcess::splitCommand("--json --workspace workspace " + line));
  process.waitForFinished(300'000);
  return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
          QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

std::string repeated(std::string_view text, size_t bytes) {
  std::string all;
  while (all.size() < bytes) all += text;
  return all;
}

/// Gzip members may follow one another, so a long text need not be packed as a whole.
std::string packed_repeats(std::string_view text, size_t mebibytes) {
  const std::string member = gzip(repeated(text, kMiB));
  return repeated(member, mebibytes * member.size());
}

std::string distinct_rows(std::string_view before, std::string_view after, int count) {
  std::string text;
  for (int row = 0; row < count; ++row) text.append(before).append(std::to_string(row)).append(after);
  return text;
}

/// The rest of the file is a hole, which takes no disk.
void write_long(const Shell& shell, const fs::path& name, std::string_view start, size_t bytes) {
  fs::resize_file(shell.write(name, start), bytes);
}

/// The frame of a small progressive JPEG, made to claim 10,000 x 10,000 pixels.
std::string huge_jpeg() {
  std::string file = jpeg({3, 8, 8}, ramp(192), true);
  return file.replace(file.find("\xFF\xC2") + 5, 4, "\x27\x10\x27\x10");
}

void write_oversized(const Shell& shell, const std::string& name) {
  const std::map<std::string, std::function<std::string()>> contents = {
      {"edges.txt.gz", [] { return packed_repeats("1 2\n", 256); }},
      {"names.txt", [] { return distinct_rows("a", " b\n", 4'000'000); }},
      {"line.txt", [] { return repeated("1 ", 32 * kMiB); }},
      {"nodes.mtx", [] { return "%%MatrixMarket matrix coordinate pattern general\n9000000 9000000 1\n1 2\n"; }},
      {"corpus.txt", [] { return distinct_rows("w", " ", 1'500'000); }},
      {"triples.tsv", [] { return distinct_rows("a", "\tknows\tb\n", 4'500'000); }},
      {"spellings.csv", [] { return "name,size\n" + distinct_rows("name-", ",1\n", 5'000'000); }},
      {"sample.npz", [] { return zip({{"x.npy", npy("<f2", "(1, 4096, 4096)", std::string(32 * kMiB, 0))}}, true); }},
      {"huge.jpg", huge_jpeg},
      {"layers.prototxt", [] { return repeated("layer{}", 4 * kMiB); }},
      {"layers.caffemodel", [] { return repeated({"\xA2\x06\x00", 3}, 16 * kMiB); }},
      {"labels.txt", [] { return repeated("a0 x\n", 20 * kMiB); }},
      {"pairs.txt", [] { return repeated("a0 b0\n", 20 * kMiB); }}};
  if (contents.contains(name)) {
    shell.write(name, contents.at(name)());
  } else if (name == "parts") {
    fs::create_directory(shell / name);
    for (const char* part : {"parts/0.txt", "parts/1.txt", "parts/2.txt"}) write_long(shell, part, "1 2\n", 100 * kMiB);
  } else if (name == "vectors.npy") {
    const std::string header = npy("<f4", "(1000000, 100)", "");
    write_long(shell, name, header, header.size() + 400'000'000);
  } else if (name == "edges.parquet") {
    open_queries()->run("COPY (SELECT repeat('a', 500) AS source, 'b' AS target FROM range(500000)) TO '" +
                        (shell / name).string() + "'");
  } else {
    write_long(shell, name, repeated("1 2\n", kMiB), 300 * kMiB);
  }
}

}  // namespace

class OversizedTest : public QObject {
  Q_OBJECT

 private slots:
  void init() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    QSKIP("A sanitizer maps more memory than any limit allows.");
#endif
  }

  void an_input_past_the_limit_is_refused_data() {
    QTest::addColumn<QString>("command");
    QTest::addColumn<QString>("refusal");
    const char* const needs = "Reading this needs";
    QTest::newRow("edges.txt") << "data add %1" << "Reading this needs at least 300 MiB of memory, and";
    QTest::newRow("parts") << "data add %1 --kind graph" << "Reading this needs at least 300 MiB of memory, and";
    QTest::newRow("edges.txt.gz") << "data add %1" << "Reading this needs more than the";
    QTest::newRow("names.txt") << "data add %1 --kind graph" << needs;
    QTest::newRow("line.txt") << "data add %1 --kind graph" << needs;
    QTest::newRow("nodes.mtx") << "data add %1" << "Reading this needs at least 266 MiB";
    QTest::newRow("corpus.txt") << "data add %1 --set format=corpus --set min_count=1" << needs;
    QTest::newRow("triples.tsv") << "data add %1 --kind triples" << needs;
    QTest::newRow("spellings.csv") << "data add %1 --kind table" << needs;
    QTest::newRow("edges.parquet") << "data add %1 --kind graph" << needs;
    QTest::newRow("sample.npz") << "data add %1" << "Reading this needs at least 224 MiB";
    QTest::newRow("vectors.npy") << "data add %1 --kind vectors" << "Reading this needs at least 409 MiB";
    QTest::newRow("huge.jpg") << "data add %1" << "Reading this needs at least";
    QTest::newRow("layers.prototxt") << "plan caffe x.npy --set net_file=%1" << "Reading this needs at least";
    QTest::newRow("layers.caffemodel") << "train lenet x.npy --devices cpu --set weights=%1" << needs;
    QTest::newRow("labels.txt") << "evaluate small %1 --set task=labels" << needs;
    QTest::newRow("pairs.txt") << "predict small %1 --to scores.csv" << needs;
    QTest::newRow("long.run") << "train %1" << "A run file has at most 64 MiB.";
    QTest::newRow("long.yaml") << "train %1" << "This holds far more than a GraphVite file does.";
  }
  void an_input_past_the_limit_is_refused() {
    QFETCH(const QString, command);
    QFETCH(const QString, refusal);
    const QString name = QTest::currentDataTag();
    if ((name.endsWith(".csv") || name.endsWith(".parquet")) && why_no_duckdb()) QSKIP("Tables cannot be read here.");
    const Shell shell;
    write_oversized(shell, name.toStdString());
    shell.write("x.npy", npy("|u1", "(20, 28, 28)", ramp(size_t{20} * 28 * 28)));
    shell.write("y.npy", npy("|u1", "(20,)", repeated(ramp(2), 20)));
    if (command.contains("small"))
      TY_VERIFY_EXIT(shell.run("train line cliques.txt --devices cpu --name small --set epochs=1"), 0);
    const Outcome outcome = run_limited(shell, command.arg(name));
    TY_VERIFY_EXIT(outcome, 2);
    TY_VERIFY_CONTAINS(outcome.err, name + ": " + refusal);
  }

  void the_address_space_is_a_limit_too() {
    const Shell shell;
    write_long(shell, "edges.txt", repeated("1 2\n", kMiB), 1024 * kMiB);
    const Outcome outcome = run_limited(shell, "data add edges.txt", RLIMIT_AS, 1024 * kMiB);
    TY_VERIFY_EXIT(outcome, 2);
    TY_VERIFY_CONTAINS(outcome.err, "edges.txt: Reading this needs at least 1.00 GiB of memory, and");
  }

  void what_fits_is_imported() {
    const Shell shell;
    // Its text alone takes more than half of the limit.
    shell.write("facts.tsv.gz", packed_repeats(std::string(100, 'a') + "\tknows\tb\n", 100));
    TY_VERIFY_EXIT(run_limited(shell, "data add facts.tsv.gz --kind triples"), 0);
    shell.write("nodes.mtx", "%%MatrixMarket matrix coordinate pattern general\n3000000 3000000 1\n1 2\n");
    TY_VERIFY_EXIT(run_limited(shell, "data add nodes.mtx"), 0);
  }
};

TY_TEST(OversizedTest)

}  // namespace ty::testing

#include "oversized_test.moc"
