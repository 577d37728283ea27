#include <QScopeGuard>
#include <random>

#include "engine/service/internal/content_hash.h"
#include "tests/engine/hub/fake_hub.h"
#include "tests/engine/remote/visit.h"
#include "tests/support/tiny_texts.h"
#include "tests/support/writers.h"

namespace ty::testing {
namespace {

/// Returns about 8 MB, which is many pieces.
std::string many_edges() {
  std::mt19937 random(1);
  std::string edges;
  while (edges.size() < (8 << 20))
    edges += std::to_string(random() % 5000) + ' ' + std::to_string(random() % 5000) + '\n';
  return edges;
}

/// Collects the shares that the upload reports, and stops it once it is past `stop_at`.
struct UploadWatch {
  Call call(double stop_at = 2) {
    shares.clear();
    stop = {};
    return Progress{stop.get_token(), [this, stop_at](const Text& stage, double share) {
                      if (stage.str().starts_with("Uploading") && shares.emplace_back(share) > stop_at)
                        stop.request_stop();
                    }};
  }

  std::stop_source stop;
  std::vector<double> shares;
};

int64_t count_in(const api::Dataset& dataset, std::string_view key) {
  return std::ranges::find(dataset.counts(), key, &api::Dataset::Count::key)->value();
}

}  // namespace

class TransferTest : public QObject {
  Q_OBJECT

 private slots:
  void an_upload_goes_on_where_it_ended_and_is_sent_once() {
    const Visit visit;
    const fs::path file = visit.here.write("edges.txt", many_edges());
    UploadWatch watch;
    QVERIFY_THROWS_EXCEPTION(Cancelled, visit.add(file, watch.call(0.4)));
    QVERIFY(!fs::exists(visit.copy_of(file)));
    const std::string fingerprint = visit.add(file, watch.call()).fingerprint();
    QVERIFY(watch.shares.at(0) > 0.4);
    QCOMPARE(hash_of_file(visit.copy_of(file)), hash_of_file(file));

    fs::last_write_time(file, fs::file_time_type::clock::now() + std::chrono::hours(1));
    fs::copy_file(file, visit.here / "twin.txt");
    for (const fs::path& again : {file, visit.here / "twin.txt"}) {
      QCOMPARE(visit.add(again, watch.call()).fingerprint(), fingerprint);
      QVERIFY(watch.shares.empty());
    }
  }

  void a_damaged_part_of_an_upload_is_sent_again() {
    const Visit visit;
    const fs::path file = visit.here.write("edges.txt", many_edges());
    UploadWatch watch;
    QVERIFY_THROWS_EXCEPTION(Cancelled, visit.add(file, watch.call(0.4)));
    visit.there.devices.list();
    for (const fs::path& part : folder_entries(visit.copy_of("/.trainyard-transfers"))) write_file(part, "1 1\n");
    visit.add(file);
    QCOMPARE(hash_of_file(visit.copy_of(file)), hash_of_file(file));
  }

  void the_copy_follows_a_folder_that_changes() {
    const Visit visit;
    for (const std::string name : {"cat", "dog", "owl"}) {
      fs::create_directories(visit.here / "pets" / name);
      for (int at = 0; at < 3; ++at)
        visit.here.write("pets/" + name + '/' + std::to_string(at) + ".png", grey_png(name[0] + at));
    }
    const api::Dataset first = visit.add(visit.here / "pets");
    QCOMPARE(first.class_balance_size(), 3);
    fs::remove_all(visit.here / "pets/owl");
    visit.here.write("pets/cat/0.png", grey_png(1));
    QCOMPARE(visit.there.datasets.list().datasets(0).source_state(), api::Dataset::CHANGED);

    api::ChangeDatasetRequest refresh;
    refresh.set_name(first.name());
    const api::Dataset second = visit.there.datasets.refresh(refresh);
    QCOMPARE(second.source_state(), api::Dataset::UNCHANGED);
    api::ImportRequest request;
    request.set_source(visit.here / "pets");
    QCOMPARE(second.fingerprint(), Services(visit.here / "workspace").datasets.add(request).fingerprint());
    QCOMPARE(second.class_balance_size(), 2);
  }

  void a_list_finds_its_pictures_by_their_absolute_paths() {
    const Visit visit;
    fs::create_directories(visit.here / "lists");
    fs::create_directories(visit.here / "elsewhere");
    std::string list;
    for (int at = 0; at < 4; ++at)
      list += visit.here.write("elsewhere/" + std::to_string(at) + ".png", grey_png(at)).string() +
              (at < 2 ? " 0\n" : " 1\n");
    api::ChangeDatasetRequest refresh;
    const api::Dataset first = visit.add(visit.here.write("lists/all.txt", list));
    // This server could read the originals, so they go.
    fs::remove_all(visit.here / "elsewhere");
    fs::remove_all(visit.here / "lists");
    refresh.set_name(first.name());
    QCOMPARE(visit.there.datasets.refresh(refresh).fingerprint(), first.fingerprint());
  }

  void cleaning_up_drops_the_uploads_that_nothing_reads() {
    const Visit visit;
    const fs::path kept = visit.write_ring("kept.txt"), labels = visit.here.write("kept-labels.txt", "n1 a\nn2 b\n");
    const fs::path dropped = visit.write_ring("dropped.txt"), fresh = visit.write_ring("fresh.txt");
    QCOMPARE(count_in(visit.add(kept), "nodes"), 200);
    for (const fs::path& file : {dropped, fresh}) visit.there.datasets.remove(value_of(visit.add(file).name()));
    for (const fs::path& file : {kept, labels, dropped})
      fs::last_write_time(visit.copy_of(file), fs::file_time_type::clock::now() - std::chrono::hours(2));
    visit.there.storage.clean_up({});
    for (const fs::path& file : {kept, labels, dropped, fresh})
      QCOMPARE(fs::exists(visit.copy_of(file)), file != dropped);
    QCOMPARE(count_in(visit.add(dropped), "nodes"), 200);
  }

  void a_pretrained_model_is_relayed_and_its_export_comes_back() {
    const Visit visit;
    FakeModel model{tiny_text_model()};
    const LoopbackServer store([&](const WebRequest& request) { return model.store_reply(request); });
    model.store = store.url();
    LoopbackServer hub([&](const WebRequest& request) { return model.hub_reply(request); });
    const auto restore = qScopeGuard([before = qgetenv("HF_ENDPOINT")] {
      before.isNull() ? qunsetenv("HF_ENDPOINT") : qputenv("HF_ENDPOINT", before);
      qunsetenv("HF_HUB_CACHE");
    });
    qputenv("HF_ENDPOINT", hub.url().c_str());
    qputenv("HF_HUB_CACHE", (visit.here / "hub").c_str());

    const fs::path texts = visit.here.write("texts.csv", texts_with_classes(60));
    const api::Run run = visit.train("text", texts, {"base=acme/tiny", "epochs=1"});
    QCOMPARE(run.status(), api::Run::FINISHED);
    QVERIFY(fs::exists(visit.server.home() / ".cache/huggingface/hub/models--acme--tiny/snapshots" / kFakeCommit));
    for (int twice = 0; twice < 2; ++twice) visit.there.models.export_to(export_of(run, visit.here / "model/"));
    QVERIFY(fs::exists(visit.here / "model/1_Pooling/config.json"));

    // The exported folder goes back up as a model of this computer's.
    api::DataRequest embed;
    embed.set_data(texts);
    for (const std::string& name : {run.name(), (visit.here / "model").string(), std::string("acme/tiny")}) {
      embed.mutable_run()->set_name(name);
      embed.mutable_output()->set_path(visit.here / (name == run.name() ? "run.npy"
                                                     : name[0] == '/'   ? "folder.npy"
                                                                        : "base.npy"));
      visit.there.models.embed(embed);
    }
    QCOMPARE(fs::file_size(visit.here / "folder.npy"), fs::file_size(visit.here / "run.npy"));
    QVERIFY(read_file(visit.here / "base.npy") != read_file(visit.here / "run.npy"));
  }
};

TY_TEST(TransferTest)

}  // namespace ty::testing

#include "transfer_test.moc"
