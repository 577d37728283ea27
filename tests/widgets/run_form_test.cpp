#include <google/protobuf/text_format.h>

#include "tests/support/testing.h"
#include "widgets/new_run/run_form.h"

namespace ty::ui {
namespace {

template <class Message>
Message parsed(const std::string& text) {
  Message message;
  if (!google::protobuf::TextFormat::ParseFromString(text, &message)) throw std::invalid_argument(text);
  return message;
}

/// "net" comes first and merely takes tables, while "trees" is made for them.
const api::ModelList& some_models() {
  static const auto models = parsed<api::ModelList>(R"(
    models { name: "net" kind: "images" other_kinds: "table" presets {} presets { set: "epochs=1" }
             settings { settings { key: "epochs" min: 1 } settings { key: "layers" type: TEXT code: true }
                        settings { key: "label" type: TEXT column: true } settings { key: "weights" type: PATH } } }
    models { name: "other_net" kind: "images" presets {}
             settings { settings { key: "epochs" } settings { key: "layers" type: TEXT code: true } } }
    models { name: "trees" kind: "table" presets {}
             settings { settings { key: "epochs" } settings { key: "depth" } } }
    models { name: "tuned_net" kind: "images" bases { name: "a/b" } presets {} presets { set: "epochs=1" }
             settings { settings { key: "epochs" } settings { key: "base" type: TEXT } } }
    models { name: "tuned_text" kind: "table" bases { name: "a/c" } presets {} })");
  return models;
}

api::Dataset dataset_of(const std::string& kind, const std::string& name) {
  api::Dataset dataset;
  dataset.set_kind(kind);
  dataset.set_name(name);
  dataset.set_fingerprint("of " + name);
  return dataset;
}

/// Chooses a dataset, with the goals of its kind.
void choose_data(RunForm& form, const std::string& kind, const std::string& name) {
  const std::map<std::string, std::string> goals = {
      {"images",
       R"(goals { name: "sort" models: "net" models: "other_net" } goals { name: "tune" models: "tuned_net" set: "epochs=2" })"},
      {"table", R"(goals { name: "predict" models: "trees" })"}};
  form.choose_dataset(dataset_of(kind, name), parsed<api::GoalList>(goals.contains(kind) ? goals.at(kind) : ""));
}

RunForm form_on_photos(const SettingValues& values = {}) {
  RunForm form(some_models());
  form.set_options({.devices = "cpu"});
  choose_data(form, "images", "photos");
  form.set_values(values);
  return form;
}

}  // namespace

class RunFormTest : public QObject {
  Q_OBJECT

 private slots:
  void it_stands_for_a_spec_once_nothing_is_missing_or_wrong() {
    RunForm form = form_on_photos({{"epochs", "1e2"}});
    form.set_options({.devices = "0,1", .gpu_memory_bytes = 5, .seed = 9});
    const api::RunSpec spec = form.spec().value();
    QCOMPARE(spec.model(), "net");
    QCOMPARE(spec.dataset().fingerprint(), "of photos");
    QVERIFY(values_of(spec.settings()) == SettingValues({{"epochs", "100"}}));
    QVERIFY(spec.devices() == "0,1" && spec.gpu_memory_bytes() == 5 && spec.seed() == 9);

    form.set_values({{"epochs", "0"}});
    QVERIFY(!form.spec());
    form = form_on_photos();
    form.set_options({});
    QVERIFY(!form.spec());
    form = form_on_photos();
    form.open();
    QVERIFY(!form.spec());
    choose_data(form, "sounds", "birds");
    QVERIFY(form.model() == nullptr && !form.spec());
  }

  void other_data_begins_afresh() {
    RunForm form = form_on_photos({{"epochs", "3"}, {"label", "price"}});
    form.open();
    choose_data(form, "images", "photos");
    QCOMPARE(form.values().size(), 2U);
    form.choose_model("other_net");
    choose_data(form, "images", "drawings");
    QVERIFY(form.values().empty() && form.model()->name() == "net");
    choose_data(form, "table", "prices");
    QVERIFY(form.model()->name() == "trees" && form.net() == nullptr);
    QCOMPARE(form.offered_models().front(), form.model());
    QCOMPARE(form.offered_models().size(), 3U);
  }

  void a_goal_brings_its_model_and_its_values() {
    RunForm form = form_on_photos({{"epochs", "3"}});
    for (const char* unchanged : {"sort", "unknown", ""}) form.choose_goal(unchanged);
    QVERIFY(form.goal() == "sort" && form.values().at("epochs") == "3");
    form.choose_goal("tune");
    QVERIFY(form.model()->name() == "tuned_net" && form.values().at("epochs") == "2");
    form.set_values({{"base", "mine"}});
    form.choose_preset(1);
    QVERIFY(form.values() == SettingValues({{"base", "mine"}, {"epochs", "1"}}));
    form.choose_model("other_net");
    QCOMPARE(form.goal(), "sort");
  }

  void another_model_keeps_what_it_shares_but_not_the_net() {
    RunForm form = form_on_photos({{"epochs", "3"}, {"layers", "mine"}, {"label", "price"}});
    for (const char* unchanged : {"net", "trees", "unknown"}) form.choose_model(unchanged);
    QCOMPARE(form.values().size(), 3U);
    form.choose_model("other_net");
    QCOMPARE(form.model()->name(), "other_net");
    QVERIFY(form.values() == SettingValues({{"epochs", "3"}}));
  }

  void a_preset_leaves_the_net_and_the_columns() {
    RunForm form = form_on_photos({{"epochs", "3"}, {"layers", "mine"}, {"label", "price"}, {"weights", "/a"}});
    QCOMPARE(form.preset(), -1);
    form.choose_preset(1);
    QVERIFY(form.values() == SettingValues({{"epochs", "1"}, {"layers", "mine"}, {"label", "price"}}));
    QCOMPARE(form.preset(), 1);
    form.choose_preset(0);
    QCOMPARE(form.preset(), 0);
    QCOMPARE(form.values().size(), 2U);
  }

  void a_file_fills_it_once_and_only_for_its_own_model() {
    RunForm form = form_on_photos({{"weights", "/a"}});
    form.open(parsed<api::RunSpec>(R"(model: "net" settings { key: "epochs" value: "7" } exports: "/out.npz")"));
    choose_data(form, "table", "prices");
    QCOMPARE(form.model()->name(), "net");
    QVERIFY(form.values() == SettingValues({{"epochs", "7"}}));
    QCOMPARE(form.create_request(api::CreateRequest::NOW).spec().exports_size(), 1);

    form.set_values({{"epochs", "8"}, {"label", "price"}, {"weights", "/a"}});
    choose_data(form, "table", "wages");
    QVERIFY(form.values() == SettingValues({{"epochs", "8"}}));
    QCOMPARE(form.filled_value("epochs"), "7");
    form.choose_model("trees");
    QVERIFY(form.values().empty());
    QCOMPARE(form.create_request(api::CreateRequest::NOW).spec().exports_size(), 0);
  }

  void more_datasets_make_a_batch_except_on_other_machines() {
    RunForm form = form_on_photos();
    QVERIFY(!form.create_request(api::CreateRequest::NOW).has_name());
    form.set_options({.devices = "cpu", .name = "mine", .more_datasets = {"a", "b"}});
    QCOMPARE(form.run_count(0), 3);
    const api::CreateRequest batch = form.create_request(api::CreateRequest::NOW);
    QVERIFY(batch.start() == api::CreateRequest::WHEN_FREE && batch.more_datasets_size() == 2 &&
            batch.name() == "mine");
    const api::CreateRequest far = form.create_request(api::CreateRequest::ELSEWHERE);
    QVERIFY(far.start() == api::CreateRequest::ELSEWHERE && far.more_datasets().empty());
  }

  void the_plan_decides_what_can_be_started_except_for_a_sweep() {
    RunForm form = form_on_photos();
    const auto fits = parsed<api::Plan>("fits: true fits_when_free: true");
    const auto waits = parsed<api::Plan>("fits_when_free: true");
    QVERIFY(form.actions(fits, 0, false).start && !form.actions(fits, 0, false).offer_queue);
    QVERIFY(form.actions(fits, 0, true).offer_queue);
    QVERIFY(!form.actions(waits, 0, false).start && form.actions(waits, 0, false).offer_queue);
    QVERIFY(form.actions({}, 0, true).create && !form.actions({}, 0, true).offer_queue);
    QVERIFY(!form.sweep_request());

    form.set_options({.devices = "cpu", .name = "grid", .sweep = parsed<api::SweepRequest>("axes: 'epochs=1,2'")});
    const api::SweepRequest sweep = form.sweep_request().value();
    QVERIFY(sweep.name() == "grid" && sweep.spec().model() == "net" && sweep.axes_size() == 1);
    QCOMPARE(form.run_count(2), 2);
    QVERIFY(form.actions({}, 2, true).start && !form.actions(fits, 0, true).start);
    QVERIFY(!form.actions(fits, 2, true).create && !form.actions(fits, 2, true).offer_queue);
  }
};

TY_TEST(RunFormTest)

}  // namespace ty::ui

#include "run_form_test.moc"
