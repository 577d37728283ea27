#include "engine/family/tables/table_input.h"
#include "tests/engine/tables/imported.h"

namespace ty::testing {
namespace {

QString spelled(std::span<const float> values) {
  QStringList words;
  for (const float value : values) words << QString::number(value, 'g', 3);
  return words.join(' ');
}

QString inputs_of(const Samples& samples, int64_t row) {
  std::vector<float> values(samples.facts.shape.size(), NAN);
  samples.train->read(row, samples.facts.shape, Fit::stretch, std::as_writable_bytes(std::span(values)));
  return spelled(values);
}

struct Fitted {
  Fitted(const std::string& text, const TableTask& given)
      : source(import_table_text(text)),
        task(resolve_table_task(given, source.profile)),
        encoding(fit_table_encoding(task, source.table, notices)),
        samples(encode_table(encoding, source.table, notices)) {}

  Samples encode(const std::string& text) { return encode_table(encoding, import_table_text(text).table, notices); }

  bool agrees_with_its_plan() const {
    const SampleFacts planned = table_facts(task, source.profile);
    return planned.shape == samples.facts.shape && planned.targets == samples.facts.targets && planned.floats &&
           planned.outputs == samples.facts.outputs && planned.train_rows == samples.train->rows();
  }

  std::vector<Text> notices;
  ImportedTable source;
  TableTask task;
  Tensor encoding;
  Samples samples;
};

}  // namespace

class TableEncodingTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { TY_SKIP_WITHOUT_TABLES(); }

  void standardises_flags_and_spreads_categories() {
    Fitted fitted("size,kind,Label\n1,b,no\n5,a,yes\n,a,no\n1,,yes\n5,a,\n", {});
    QCOMPARE(fitted.task.label, "Label");
    QCOMPARE(fitted.task.objective, "binary");
    QVERIFY(fitted.agrees_with_its_plan());
    QCOMPARE(inputs_of(fitted.samples, 0), "-1 0 0 1 0");
    QCOMPARE(inputs_of(fitted.samples, 2), "0 1 1 0 0");
    QCOMPARE(inputs_of(fitted.samples, 3), "-1 0 0 0 1");
    QCOMPARE(spelled(fitted.samples.train->targets()), "0 1 0 1");
    TY_VERIFY_CONTAINS(in_english(fitted.notices), "empty label are left out: 1 of 5");

    const Samples other = fitted.encode("kind,extra,SIZE\nc,1,9\nB,1,3\n");
    QCOMPARE(other.facts.targets, TargetKind::none);
    QCOMPARE(inputs_of(other, 0), "3 0 0 0 0");
    QCOMPARE(inputs_of(other, 1), "0 0 0 1 0");
    TY_VERIFY_CONTAINS(in_english(fitted.notices), "unseen in training, such as \"c\"");
    QCOMPARE(inputs_of(fitted.encode("size,kind\nNA,a\n"), 0), "0 1 1 0 0");
    TY_VERIFY_CONTAINS(message_of([&] { fitted.encode("size,b\n1,2\n"); }), "trained on: kind");
    TY_VERIFY_CONTAINS(message_of([&] { fitted.encode("size,kind\n1,a\nbig,a\n"); }), "row 2 has \"big\"");
    TY_VERIFY_CONTAINS(message_of([&] { fitted.encode("size,kind,Label\n1,a,maybe\n"); }), "did not: maybe");
    const Table partly = import_table_text("size,kind,Label\n1,a,maybe\n2,a,\n").table;
    QCOMPARE(encode_table_inputs(fitted.encoding, partly, fitted.notices).train->rows(), 2);
  }

  void classes_keep_their_labels() {
    Fitted fitted(read_file(table_case("labels-3-4-7.csv")), {.label = "track"});
    QCOMPARE(fitted.task.objective, "multiclass");
    QCOMPARE(joined(fitted.samples.output_names), "3, 4, 7");
    QVERIFY(fitted.agrees_with_its_plan());
    QCOMPARE(spelled(fitted.encode("speed,gap,track\n1,1,7.0\n1,1,3\n").train->targets()), "2 0");
    QCOMPARE(joined(Fitted("a,y\n1,10\n2,9\n3,-1\n", {.objective = "multiclass"}).samples.output_names), "-1, 9, 10");
  }

  void a_category_matches_a_file_that_has_only_its_numbers() {
    Fitted fitted("children,y\n0,a\n3+,b\n1,a\n3+,b\n", {});
    QCOMPARE(inputs_of(fitted.encode("children,y\n1,a\n"), 0), inputs_of(fitted.samples, 2));
  }

  void a_category_matches_however_its_letters_are_stored() {
    Fitted fitted("town,y\nÉvry,a\nOslo,b\nÉvry,a\nOslo,b\n", {});
    const Samples other = fitted.encode("town,y\nE\u0301vry,a\névry,a\nＯｓｌｏ,b\nEvry,a\n");
    QCOMPARE(inputs_of(other, 0), inputs_of(fitted.samples, 0));
    QCOMPARE(inputs_of(other, 1), inputs_of(fitted.samples, 0));
    QCOMPARE(inputs_of(other, 2), inputs_of(fitted.samples, 1));
    QCOMPARE(inputs_of(other, 3), "0 0");
    TY_VERIFY_CONTAINS(in_english(fitted.notices), "was taken for \"Évry\"");
  }

  void numbers_to_predict_have_units() {
    const Fitted fitted("a,\"length, m\",b\n1,10.5,2\n2,14.5,8\n", {.label = "LENGTH, m, b"});
    QCOMPARE(fitted.task.objective, "regression");
    QCOMPARE(resolve_table_task(fitted.task, fitted.source.profile).label, "length, m,b");
    QVERIFY(fitted.agrees_with_its_plan());
    QCOMPARE(spelled(fitted.samples.train->targets()), "-1 -1 1 1");
    QCOMPARE(spelled(target_units(fitted.encoding).scale), "2 3");
    QCOMPARE(spelled(target_units(fitted.encoding).offset), "12.5 5");
  }

  void several_labels_are_yes_or_no() {
    const Fitted fitted("a,red,big\n1,1,No\n2,0,Yes\n", {.label = "red,big"});
    QCOMPARE(fitted.samples.facts.targets, TargetKind::several_labels);
    QVERIFY(fitted.agrees_with_its_plan());
    QCOMPARE(spelled(fitted.samples.train->targets()), "1 0 0 1");
    QVERIFY(target_units(fitted.encoding).scale.empty());
  }

  void a_date_has_its_weekday() {
    const Fitted fitted("day,y\n1970-01-01,a\n1970-01-08,b\n", {});
    QVERIFY(fitted.agrees_with_its_plan());
    QCOMPARE(inputs_of(fitted.samples, 0), "-1 0 1 0 1");
    QVERIFY(inputs_of(fitted.samples, 1).startsWith("1 0.12 0.993 "));
    QVERIFY(inputs_of(fitted.samples, 1).endsWith(" 1"));
  }

  void leaves_out_what_cannot_help() {
    std::string text = "row,userId,note,same,paid,skip,town,y\n";
    for (int row = 0; row < 900; ++row) {
      const std::string n = std::to_string(row), odd = std::to_string(row * 7 + 3);
      text +=
          joined({n, odd, "note " + n, "5", odd, n, "town " + std::to_string(row % 300), row % 2 ? "a\n" : "b\n"}, ",");
    }
    const Fitted fitted(text, {.ignored = {"SKIP"}});
    QVERIFY(fitted.agrees_with_its_plan());
    QCOMPARE(fitted.samples.facts.shape.channels, 1 + 256);
    for (const char* part : {"identify a row are left out: row, userId.", "once, are left out: note.",
                             "every row are left out: same.", "Rows: 132."}) {
      TY_VERIFY_CONTAINS(in_english(fitted.notices), part);
    }
  }

  void refuses_what_it_cannot_learn() {
    const auto refusal = [](const TableTask& task) {
      return message_of(
          [&] { const Fitted fitted("a,b,same,day\n1,x,1,2024-01-01\n2,y,1,2024-01-02\n3,z,1,\n", task); });
    };
    TY_VERIFY_CONTAINS(refusal({}), "The columns are: a, b, same, day.");
    TY_VERIFY_CONTAINS(refusal({.label = "c"}), "no column \"c\"");
    TY_VERIFY_CONTAINS(refusal({.label = "same"}), "only one value");
    TY_VERIFY_CONTAINS(refusal({.label = "day"}), "holds dates");
    TY_VERIFY_CONTAINS(refusal({"b", "regression"}), "Regression needs numbers");
    TY_VERIFY_CONTAINS(refusal({"b", "binary"}), "needs two values");
    TY_VERIFY_CONTAINS(refusal({"a,b", "multiclass"}), "predicts one column");
    TY_VERIFY_CONTAINS(refusal({"a", "", {"b", "day"}}), "No column is left");
  }

  void the_stored_encoding_has_a_version() {
    // Version 1: regression; the input "a" is a number; the label "y" has a mean of 2.
    std::string stored(
        "\x08\x01\x12\x0aregression\x1a\x05\x0a\x01"
        "a\x18\x01\x22\x0c\x0a\x01y\x29\0\0\0\0\0\0\0\x40",
        35);
    const auto tensor = [&] { return Tensor::of("table", {35}, std::vector<uint8_t>(stored.begin(), stored.end())); };
    QCOMPARE(spelled(target_units(tensor()).offset), "2");
    stored[1] = 2;
    TY_VERIFY_CONTAINS(message_of<Error>([&] { target_units(tensor()); }), "later version");
  }
};

TY_TEST(TableEncodingTest)

}  // namespace ty::testing

#include "encoding_test.moc"
