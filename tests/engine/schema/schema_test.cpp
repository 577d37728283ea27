#include <random>

#include "engine/schema/common.pb.h"
#include "engine/schema/settings.h"
#include "engine/schema/sizes.h"
#include "tests/engine/schema/example.pb.h"
#include "tests/support/testing.h"

namespace ty::testing {

class SchemaTest : public QObject {
  Q_OBJECT

  using Cases = std::initializer_list<std::pair<const char*, const char*>>;

  static Settings example(std::string_view model = "deepwalk") {
    return Settings({&proto::ExampleSettings::default_instance(), &proto::CommonSettings::default_instance()}, model);
  }

 private slots:
  void fields_come_from_the_schema() {
    const Settings settings = example();
    const Field& dim = settings.fields().front();
    QCOMPARE(dim.label.str() + " " + dim.help.str() + " " + *dim.default_value, "Dimensions Length. 128");
    QVERIFY(dim.type == FieldType::integer && dim.min == 2 && dim.max == 1024 && !dim.advanced && !dim.changeable);
    QVERIFY(settings.field("learning_rate").advanced && settings.field("epochs").changeable);
    QCOMPARE(joined(settings.field("solver").choices), "sgd, adam_w");
    QVERIFY(!settings.get("epochs"));
    QCOMPARE(*example("node2vec").get("p"), "1");
  }

  void values_are_read_as_people_type_them() {
    for (const auto& [typed, stored] : Cases{{" DIM = 64 ", "64"},
                                             {"dim=064", "64"},
                                             {"dim=+2.0", "2"},
                                             {"epochs=1e6", "1000000"},
                                             {"epochs=9007199254740993", "9007199254740993"},
                                             {"learning-rate=.025", "0.025"},
                                             {"directed=Yes", "true"},
                                             {"directed=0", "false"},
                                             {"solver=Adam-W", "adam_w"},
                                             {"note=auto", "auto"},
                                             {"note=A=b ", "A=b "}}) {
      Settings settings = example();
      const std::string assignment = typed;
      settings.assign(assignment);
      QCOMPARE(*settings.get(assignment.substr(0, assignment.find('='))), stored);
    }
  }

  void a_bad_value_is_named_and_changes_nothing() {
    Settings settings = example();
    for (const auto& [typed, cause] : Cases{{"dim=1", "from 2 to 1024, not 1"},
                                            {"dim=1025", "not 1025"},
                                            {"dim=2.5", "whole number"},
                                            {"dim=64x", "not \"64x\""},
                                            {"dim=", "must be a number"},
                                            {"dim", "key=value"},
                                            {"epochs=0", "at least 1"},
                                            {"epochs=10,000", "without commas"},
                                            {"epochs=10.000", "10000 or 10"},
                                            {"epochs=1e30", "cannot hold"},
                                            {"count=-1", "cannot hold"},
                                            {"count=4294967296", "cannot hold"},
                                            {"learning_rate=0,5", "without commas"},
                                            {"learning_rate=nan", "must be a number"},
                                            {"learning_rate=1e39", "cannot hold"},
                                            {"directed=maybe", "true or false"},
                                            {"solver=lion", "sgd, adam_w"},
                                            {"dimension=8", "nearest is \"dim\""},
                                            {"epohcs=8", "nearest is \"epochs\""},
                                            {"n_estimators=8", "nearest is \"epochs\""},
                                            {"p=2", "belongs to other models"},
                                            {"internal=2", "no setting"}}) {
      const std::string assignment = typed;
      TY_VERIFY_CONTAINS(message_of([&] { settings.assign(assignment); }), cause);
      QCOMPARE(settings.serialize(), "");
    }
  }

  void auto_unsets_and_copies_are_independent() {
    Settings settings = example();
    settings.set("epochs", "5");
    const Settings copy = settings;
    settings.set("epochs", "Auto");
    QVERIFY(!settings.is_set("epochs"));
    QCOMPARE(copy.as<proto::ExampleSettings>().epochs(), 5);
  }

  void paths_do_not_depend_on_where_a_run_resumes() {
    Settings settings = example();
    settings.set("label", "x/../labels.txt");
    QCOMPARE(*settings.get("label"), (fs::current_path() / "labels.txt").string());
    qputenv("HOME", "/home/someone");
    settings.set("label", "~/labels.txt");
    QCOMPARE(*settings.get("label"), "/home/someone/labels.txt");
  }

  void pinning_stores_defaults_and_leaves_automatic_settings() {
    Settings settings = example();
    settings.pin_defaults();
    TY_VERIFY_CONTAINS(settings.serialize().c_str(), "dim: 128\n");
    QVERIFY(settings.is_set("keep_snapshots") && !settings.is_set("epochs"));
  }

  void any_values_survive_being_stored() {
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
      Settings settings = example("node2vec");
      auto& message = settings.as<proto::ExampleSettings>();
      message.set_p(std::ldexp(std::generate_canonical<double, 53>(random), round - 100));
      message.set_learning_rate(std::generate_canonical<float, 24>(random));
      for (int at = 0; at < 20; ++at) message.mutable_note()->push_back(static_cast<char>(random() % 128));
      message.mutable_note()->append("Größe");
      settings.set("keep_snapshots", std::to_string(round + 1));
      Settings read = example("node2vec");
      read.set("dim", "4");
      read.parse(settings.serialize());
      QCOMPARE(read.as<proto::ExampleSettings>().SerializeAsString(), message.SerializeAsString());
      QCOMPARE(read.as<proto::CommonSettings>().keep_snapshots(), round + 1);
    }
  }

  void bad_stored_text_is_refused_whole() {
    Settings settings = example();
    settings.set("dim", "4");
    for (const auto& [text, cause] : Cases{{"dim: 8\ncolour: 1", "line 2"},
                                           {"dim: 8\ndim: 9", "line 2"},
                                           {"dim: 8 solver: LION", "LION"},
                                           {"dim: 8 note: \"open", "line 1"},
                                           {"dim: 8 keep_snapshots: 0", "keep_snapshots must be"},
                                           {"learning_rate: nan", "must be a number"}}) {
      const std::string stored = text;
      TY_VERIFY_CONTAINS(message_of([&] { settings.parse(stored); }), cause);
      QCOMPARE(settings.serialize(), "dim: 4\n");
    }
  }

  void sizes() {
    QCOMPARE(parse_bytes("16GiB"), int64_t{16} << 30);
    QCOMPARE(parse_bytes("16g"), int64_t{16} << 30);
    QCOMPARE(parse_bytes(" 1.5 gb "), 1'500'000'000);
    QCOMPARE(parse_bytes("4096"), 4096);
    for (const char* text : {"", "GiB", "-1GiB", "1,5GiB", "16 parsecs", "16GiB2", "1e30"}) {
      TY_VERIFY_CONTAINS(message_of([&] { parse_bytes(text); }), '"' + QString(text) + '"');
    }
  }
};

TY_TEST(SchemaTest)

}  // namespace ty::testing

#include "schema_test.moc"
