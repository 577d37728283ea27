#include "engine/family/run_file.h"
#include "engine/models/families.h"
#include "tests/engine/caffe/nets.h"
#include "tests/support/testing.h"

namespace ty::network {

class ProjectTest : public QObject {
  Q_OBJECT

  static std::string feed(const std::string& rule, const std::string& source) {
    return "layer { name: 'data' type: 'Data' top: 'data' top: 'label' include { " + rule +
           " } data_param { source: '" + source + "' batch_size: 4 } }\n";
  }
  static std::string stores() {
    return feed("phase: TRAIN", "work/train_db") + feed("phase: TEST stage: 'again'", "work/train_db") +
           feed("phase: TEST stage: 'new'", "work/test_db");
  }

  /// The paths in the files start at the folder above them.
  RunFile open(const std::string& solver, const std::string& net = stores()) const {
    for (const char* store : {"work/train_db", "work/test_db"}) fs::create_directories(folder_ / store);
    folder_.write("work/net.prototxt", net);
    return read_run_file(folder_.write("work/solver.prototxt", solver), ModelTable(all_families()));
  }

  const std::string least_ = "net: 'work/net.prototxt'\nbase_lr: 0.01\nmax_iter: 20\n";
  testing::Scratch folder_;

 private slots:
  void a_solver_becomes_a_run() {
    const RunFile run = open(least_ +
                             "lr_policy: 'multistep' gamma: 0.5 stepvalue: [5, 9] solver_type: RMSPROP random_seed: 7 "
                             "snapshot: 10 snapshot_format: HDF5 solver_mode: CPU regularization_type: 'L1'\n"
                             "test_iter: [1, 1] test_state { stage: 'again' } test_state { stage: 'new' }");
    const Settings& settings = run.spec.settings;
    for (const auto& [key, value] : {std::pair("steps", "20"),
                                     {"learning_rate", "0.01"},
                                     {"solver", "rmsprop"},
                                     {"lr_policy", "multistep"},
                                     {"stepvalues", "5, 9"},
                                     {"momentum", "0"},
                                     {"weight_decay", "0"},
                                     {"shuffle", "false"},
                                     {"regularization", "l1"},
                                     {"snapshot_every_steps", "10"},
                                     {"test_stages", "new"},
                                     {"holdout", "0"}}) {
      QCOMPARE(settings.get(key).value_or("automatic"), value);
    }
    QCOMPARE(*settings.get("net"), stores());
    QCOMPARE(run.spec.seed, 7);
    QCOMPARE(run.spec.devices, "cpu");
    QCOMPARE(run.spec.dataset.source, folder_ / "work/train_db");
    QCOMPARE(*run.spec.dataset.options.get("validation"), (folder_ / "work/test_db").string());
    QCOMPARE(run.notices.size(), 2);
    QVERIFY(run.notices[0].str().find("HDF5") != std::string::npos);
    QVERIFY(run.notices[1].str().find("2 test nets") != std::string::npos);

    const fs::path stored = folder_.write("spec.run", run_file_text(run.spec));
    QCOMPARE(read_run_file(stored, ModelTable(all_families())).spec.settings.serialize(), settings.serialize());
  }

  void a_net_inside_the_solver_keeps_its_lines() {
    const RunFile run = open("base_lr: 1\nmax_iter: 1\tlr_policy: 'fixed'\tnet_param {\n" + stores() +
                             layer("bad", "SoftmaxWithLoss", "nothing", "bottom: 'label'") + "\t} # }\ndisplay: 1");
    TY_VERIFY_CONTAINS(testing::message_of([&] {
                         build_net(*run.spec.settings.get("net"), *run.spec.settings.get("net_file"),
                                   {.data = pictures()});
                       }),
                       "solver.prototxt, line 6");
  }

  void listed_pictures_start_at_the_root_folder() {
    fs::create_directories(folder_ / "pictures");
    folder_.write("pictures/a b.png", "");
    folder_.write("list.txt", "a b.png 0\r\n");
    const RunFile run = open(least_ + "lr_policy: 'fixed'",
                             "layer { type: 'ImageData' top: 'data' image_data_param { source: 'list.txt' "
                             "root_folder: 'pictures/' shuffle: true } }");
    QCOMPARE(*run.spec.dataset.options.get("root"), (folder_ / "pictures").string());
    QCOMPARE(*run.spec.settings.get("shuffle"), "true");
  }

  void labels_are_the_outputs_of_a_classifier() {
    const RunFile run =
        open(least_ + "lr_policy: 'fixed'", stores() + layer("loss", "SoftmaxWithLoss", "data", "bottom: 'label'"));
    QCOMPARE(run.spec.dataset.options.get("labels_are").value_or(""), "classes");
  }

  void faults_are_named_at_their_line() {
    for (const auto& [line, cause] : {std::pair("lr_policy: 'step' gamma: 0.5", "stepsize"),
                                      {"lr_policy: 'exp'", "gamma"},
                                      {"lr_policy: “fixed”", "curly quotes (“)"},
                                      {"lr_policy: 'plateau'", "plateau"},
                                      {"lr_policy: 'fixed' type: 'LBFGS'", "LBFGS"},
                                      {"lr_policy: 'fixed' momentun: 0.9", "momentun"},
                                      {"lr_policy: 'fixed' momentum: 0,9", "cannot be read"},
                                      {"lr_policy: 'fixed' weights: 'gone.caffemodel'", "gone.caffemodel"}}) {
      const std::string solver = least_ + line;
      const QString message = testing::message_of([&] { open(solver); });
      TY_VERIFY_CONTAINS(message, "solver.prototxt, line 4");
      TY_VERIFY_CONTAINS(message, cause);
    }
    TY_VERIFY_CONTAINS(testing::message_of([&] { open(least_ + "lr_policy: 'fixed'", "\n" + feed("", "gone_db")); }),
                       "net.prototxt, line 2: There is no \"gone_db\"");
    TY_VERIFY_CONTAINS(testing::message_of([&] { open(stores()); }), "--set net_file=");
  }
};

TY_TEST(ProjectTest)

}  // namespace ty::network

#include "project_test.moc"
