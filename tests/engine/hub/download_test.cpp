#include <fcntl.h>
#include <sys/file.h>

#include <numeric>

#include "engine/core/parallel.h"
#include "engine/hub/repository.h"
#include "tests/engine/hub/fake_hub.h"
#include "tests/engine/hub/tensor_files.h"

namespace ty::testing {
namespace {

constexpr const char* kFakeWeights = "model.safetensors";

std::vector<float> counted_values() {
  std::vector<float> values(50000);
  std::iota(values.begin(), values.end(), 0);
  return values;
}

/// A hub with one model, its store of large files, and an empty home that the environment points to.
struct HubSite {
  HubSite() {
    model.store = store.url();
    for (const char* name : {"HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE", "HF_TOKEN", "HUGGING_FACE_HUB_TOKEN",
                             "HF_TOKEN_PATH", "HF_HUB_DISABLE_IMPLICIT_TOKEN", "HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE",
                             "http_proxy", "all_proxy", "ALL_PROXY", "no_proxy", "NO_PROXY"})
      qunsetenv(name);
    qputenv("HF_HOME", home.path().c_str());
    qputenv("HF_ENDPOINT", (hub.url() + '/').c_str());
  }

  const std::string& weights() const { return model.files.at(kFakeWeights); }
  std::string hash() const { return hub_hash(kFakeWeights, weights()); }
  fs::path cached(const fs::path& path) const { return home / "hub/models--acme--tiny" / path; }
  fs::path blob() const { return cached("blobs") / hash(); }
  fs::path partial() const { return blob() += ".incomplete"; }

  /// These change the usual replies from now on.
  using Change = std::function<void(WebReply&)>;
  void change_hub(const Change& change) {
    hub.set_handler([this, change](const WebRequest& request) {
      WebReply reply = model.hub_reply(request);
      change(reply);
      return reply;
    });
  }
  void change_store(const Change& change) {
    store.set_handler([this, change](const WebRequest& request) {
      WebReply reply = model.store_reply(request);
      change(reply);
      return reply;
    });
  }

  Scratch home;
  FakeModel model{{{"config.json", R"({"model_type": "bert"})"},
                   {"1_Pooling/config.json", "{}"},
                   {kFakeWeights, safetensors_of({Tensor::of("w", {500, 100}, counted_values())})}}};
  LoopbackServer store{[this](const WebRequest& request) { return model.store_reply(request); }};
  LoopbackServer hub{[this](const WebRequest& request) { return model.hub_reply(request); }};
};

bool loads_rightly(const std::string& base = "acme/tiny") {
  return values_named(hub::Repository(base).load(), "w") == counted_values();
}

template <class Failure = Error>
QString refusal_to_load(const std::string& base = "acme/tiny") {
  return message_of<Failure>([&] { hub::Repository(base).load(); });
}

std::string pinned_fake() { return std::string("acme/tiny@") + kFakeCommit; }

}  // namespace

class DownloadTest : public QObject {
  Q_OBJECT

 private slots:
  void the_cache_has_the_layout_of_huggingface_hub() {
    const HubSite site;
    double last = 0;
    const hub::Repository model("acme/tiny", {.listener = [&](const Text& stage, double fraction) {
                                  if (stage.str() == "Downloading acme/tiny/model.safetensors (195 KiB)")
                                    last = fraction;
                                }});
    QCOMPARE(model.pinned_name(), pinned_fake());
    QCOMPARE(model.read("1_Pooling/config.json").value(), "{}");
    QVERIFY(!model.read("modules.json"));
    QCOMPARE(values_named(model.load(), "w"), counted_values());
    QCOMPARE(last, 1.0);

    const fs::path snapshot = site.cached("snapshots") / kFakeCommit;
    QCOMPARE(read_file(site.cached("refs/main")), kFakeCommit);
    QCOMPARE(fs::read_symlink(snapshot / kFakeWeights).string(), "../../blobs/" + site.hash());
    QCOMPARE(fs::read_symlink(snapshot / "1_Pooling/config.json").string(),
             "../../../blobs/9e26dfeeb6e641a33dae4961196235bdb965b21b");
    QVERIFY(fs::exists(site.cached(".no_exist") / kFakeCommit / "modules.json"));
    QVERIFY(!fs::exists(site.partial()));
  }

  void the_cache_can_be_moved_and_a_revision_may_have_slashes() {
    const HubSite site;
    qputenv("HF_HUB_CACHE", (site.home / "other").c_str());
    QVERIFY(loads_rightly("acme/tiny@refs/pr/1"));
    QCOMPARE(read_file(site.home / "other/models--acme--tiny/refs/refs/pr/1"), kFakeCommit);
    QVERIFY(!fs::exists(site.home / "hub"));
  }

  void a_plan_fetches_only_the_headers() {
    HubSite site;
    const std::string first = site.weights(), second = safetensors_of({Tensor::of<float>("v", {1}, {7})});
    site.model.files = {
        {"config.json", "{}"},
        {"model.safetensors.index.json", R"({"weight_map": {"w": "1.safetensors", "v": "2.safetensors"}})"},
        {"1.safetensors", first},
        {"2.safetensors", second}};
    std::atomic<size_t> sent = 0;
    site.change_store([&](WebReply& reply) { sent += reply.body.size(); });
    const hub::Repository model("acme/tiny");
    QCOMPARE(model.tensors().at("w").shape, (std::vector<int64_t>{500, 100}));
    QCOMPARE(sent.load(), first.size() + second.size() - 50001 * sizeof(float));
    QCOMPARE(model.download_bytes(), std::ssize(first) + std::ssize(second));
    QCOMPARE(values_named(model.load(), "v"), std::vector<float>{7});
    QCOMPARE(model.download_bytes(), 0);
  }

  void what_is_cached_needs_no_network() {
    HubSite site;
    QVERIFY(loads_rightly());
    QVERIFY(!hub::Repository("acme/tiny").read("modules.json"));
    site.hub.take_requests();
    QVERIFY(loads_rightly(pinned_fake()));
    QVERIFY(!hub::Repository(pinned_fake()).read("modules.json"));
    QVERIFY(site.hub.take_requests().empty());

    const LoopbackServer closed;
    qputenv("HF_ENDPOINT", closed.url().c_str());
    QVERIFY(loads_rightly());
    // Nothing says whether the model has this file, so it must not pass for absent.
    TY_VERIFY_CONTAINS(message_of<Error>([] { hub::Repository("acme/tiny").read("1_Pooling/config.json"); }),
                       "cannot be fetched from 127.0.0.1");
    TY_VERIFY_CONTAINS(refusal_to_load("acme/other"), "Check the network and the proxy");
  }

  void offline_nothing_is_asked() {
    HubSite site;
    qputenv("HF_HUB_OFFLINE", "1");
    TY_VERIFY_CONTAINS(refusal_to_load(), "HF_HUB_OFFLINE forbids");
    TY_VERIFY_CONTAINS(refusal_to_load(pinned_fake()), "model.safetensors of the model acme/tiny is not in the cache");
    // A cache on a file system without links holds the files themselves.
    for (const char* name : {"config.json", kFakeWeights})
      site.home.write(site.cached("snapshots") / kFakeCommit / name, site.model.files.at(name));
    site.home.write(site.cached("refs/main"), kFakeCommit);
    QVERIFY(loads_rightly());
    QVERIFY(!hub::Repository("acme/tiny").read("modules.json"));
    QVERIFY(site.hub.take_requests().empty());
  }

  void a_cut_off_download_goes_on_later() {
    HubSite site;
    site.change_store([](WebReply& reply) { reply.sent_bytes = 1024; });
    TY_VERIFY_CONTAINS(refusal_to_load(), "model.safetensors: The download was cut off after 3.00 KiB of 195 KiB");
    QCOMPARE(hub::Repository("acme/tiny").download_bytes(), std::ssize(site.weights()) - 3072);
    site.change_store([](WebReply&) {});
    site.store.take_requests();
    QVERIFY(loads_rightly());
    const std::vector<WebRequest> requests = site.store.take_requests();
    QCOMPARE(requests.size(), 1);
    QVERIFY(requests[0].headers.at("range").starts_with("bytes=3072-"));
  }

  void a_brief_break_is_bridged() {
    HubSite site;
    site.change_store([](WebReply& reply) { reply.sent_bytes = 150000; });
    QVERIFY(loads_rightly());
    QCOMPARE(site.store.take_requests().size(), 2);
  }

  void a_server_may_ignore_ranges() {
    HubSite site;
    site.change_store([&](WebReply& reply) { reply = {.body = site.weights()}; });
    site.home.write(site.partial(), site.weights().substr(0, 70000));
    QCOMPARE(hub::Repository("acme/tiny").tensors().size(), 1);
    site.store.take_requests();
    QVERIFY(loads_rightly());
    QCOMPARE(site.store.take_requests().size(), 1);
  }

  void a_wrong_old_part_is_replaced() {
    for (const size_t bytes : {1000, 1000000}) {
      const HubSite site;
      site.home.write(site.partial(), std::string(bytes, 'x'));
      QVERIFY(loads_rightly());
    }
  }

  void a_damaged_download_is_not_kept() {
    HubSite site;
    site.change_store([](WebReply& reply) { reply.body.back() ^= 1; });
    TY_VERIFY_CONTAINS(refusal_to_load(), "model.safetensors: The download is damaged");
    QVERIFY(folder_entries(site.cached("blobs")).empty());
    site.change_hub([](WebReply& reply) { std::ranges::replace(reply.body, 'b', 'B'); });
    TY_VERIFY_CONTAINS(message_of<Error>([] { hub::Repository("acme/tiny").read("config.json"); }),
                       "download is damaged");
  }

  void a_damaged_copy_is_named() {
    const HubSite site;
    QVERIFY(loads_rightly());
    const QString advice = QString("Delete ") + site.blob().c_str();
    site.home.write(site.blob(), site.weights().substr(0, 1000));
    TY_VERIFY_CONTAINS(message_of([] { hub::Repository("acme/tiny").tensors(); }), advice);
    site.home.write(site.blob(), std::string(site.weights()).replace(1000, 1, "x"));
    TY_VERIFY_CONTAINS(refusal_to_load<InputError>(), advice);
    fs::remove(site.blob());
    QVERIFY(loads_rightly());
  }

  void a_stalled_download_can_be_cancelled() {
    HubSite site;
    site.change_store([](WebReply& reply) {
      reply.sent_bytes = 1;
      reply.hangs = true;
    });
    std::stop_source stop;
    const hub::Repository model("acme/tiny", {stop.get_token(), [&](const Text&, double) { stop.request_stop(); }});
    QCOMPARE(message_of<Cancelled>([&] { model.fetch(); }), "Cancelled.");
    QCOMPARE(fs::file_size(site.partial()), 1);
  }

  void another_program_s_lock_is_respected() {
    HubSite site;
    const Descriptor lock(site.home.write("hub/.locks/models--acme--tiny/" + site.hash() + ".lock", ""), O_RDWR);
    QCOMPARE(::flock(lock.number(), LOCK_EX), 0);
    const auto finish_for_it = [&](const Text& stage, double) {
      QCOMPARE(stage.str(), "Waiting for another program's download");
      site.home.write(site.blob(), site.weights());
      ::flock(lock.number(), LOCK_UN);
    };
    QCOMPARE(values_named(hub::Repository("acme/tiny", {.listener = finish_for_it}).load(), "w"), counted_values());
    QVERIFY(site.store.take_requests().empty());
  }

  void ranks_share_one_download() {
    HubSite site;
    std::atomic<int> right = 0;
    on_threads(3, [&](int) { right += loads_rightly() ? 1 : 0; });
    QCOMPARE(right.load(), 3);
    QCOMPARE(site.store.take_requests().size(), 1);
  }

  void refusals_say_what_to_do() {
    HubSite site;
    TY_VERIFY_CONTAINS(refusal_to_load<InputError>("acme/other"), "shows no such model");
    TY_VERIFY_CONTAINS(refusal_to_load<InputError>("acme/tiny@v9"), "has no revision \"v9\"");
    site.model.files = {{"config.json", "{}"}, {"pytorch_model.bin", "pickle"}};
    TY_VERIFY_CONTAINS(refusal_to_load<InputError>(), "weights are a pickle");
    for (const WebRequest& request : site.hub.take_requests()) QCOMPARE(request.method, "HEAD");
    for (const int status : {401, 403}) {
      site.change_hub([status](WebReply& reply) { reply = {status, {{"X-Error-Code", "GatedRepo"}}}; });
      TY_VERIFY_CONTAINS(refusal_to_load<InputError>(), "acme/tiny is gated. Accept its terms");
    }
    site.change_hub([](WebReply& reply) { reply = {.status = 503}; });
    TY_VERIFY_CONTAINS(refusal_to_load(), "HTTP status 503");
  }

  void a_mirror_without_the_model_leaves_no_notes() {
    HubSite site;
    site.change_hub([](WebReply& reply) { reply = {.status = 404}; });
    TY_VERIFY_CONTAINS(message_of([] { hub::Repository(pinned_fake()).read("modules.json"); }), "has no config.json");
    QVERIFY(!fs::exists(site.home / "hub"));
  }

  void the_token_goes_to_the_hub_alone() {
    HubSite site;
    site.home.write("token", "from-file\n");
    for (const std::string token : {"from-file", "from-variable"}) {
      fs::remove_all(site.home / "hub");
      QVERIFY(hub::Repository("acme/tiny").read("config.json"));
      QVERIFY(loads_rightly());
      for (WebRequest& request : site.hub.take_requests())
        QCOMPARE(request.headers["authorization"], "Bearer " + token);
      const std::vector<WebRequest> requests = site.store.take_requests();
      QCOMPARE(requests.size(), 1);
      QVERIFY(!requests[0].headers.contains("authorization"));
      qputenv("HF_TOKEN", "from-variable");
    }

    fs::remove_all(site.home / "hub");
    site.change_store([&](WebReply& reply) {
      reply = {302, {{"Location", site.hub.url() + "/api/resolve-cache/model.safetensors"}}};
    });
    QVERIFY(loads_rightly());
    QVERIFY(!site.hub.take_requests().back().headers.contains("authorization"));

    qputenv("HF_TOKEN", "secret\r\nmore");
    const QString refusal = refusal_to_load<InputError>();
    QVERIFY(refusal.contains("odd character") && !refusal.contains("secret"));
  }

  void a_server_s_headers_name_no_path() {
    for (const std::string header : {"X-Repo-Commit", "X-Linked-ETag"}) {
      HubSite site;
      site.change_hub([header](WebReply& reply) { reply.headers[header] = "../../../../outside"; });
      TY_VERIFY_CONTAINS(refusal_to_load(), "does not answer as a model hub does");
      QVERIFY(folder_entries(site.home.path()).empty());
    }
  }

  void a_redirect_leads_only_to_the_web() {
    HubSite site;
    const std::string file = "file://" + site.home.write("private.json", "{}").string();
    for (const std::string& location : {file, site.hub.url() + "/acme/tiny/resolve/main/config.json"}) {
      site.change_hub([location](WebReply& reply) { reply = {302, {{"Location", location}}}; });
      TY_VERIFY_CONTAINS(refusal_to_load(), "header Location is missing or wrong");
    }
  }

  void no_more_is_written_than_was_announced() {
    HubSite site;
    site.change_store([&](WebReply& reply) { reply = {.body = site.weights() + std::string(100000, 'x')}; });
    QVERIFY(loads_rightly());
    QCOMPARE(fs::file_size(site.blob()), site.weights().size());
  }

  void a_proxy_is_used() {
    const HubSite site;
    const LoopbackServer closed;
    const LoopbackServer proxy([&](WebRequest request) {
      request.path.erase(0, closed.url().size());
      return site.model.hub_reply(request);
    });
    qputenv("HF_ENDPOINT", closed.url().c_str());
    qputenv("http_proxy", proxy.url().c_str());
    QCOMPARE(hub::Repository("acme/tiny").read("1_Pooling/config.json").value(), "{}");
  }
};

TY_TEST(DownloadTest)

}  // namespace ty::testing

#include "download_test.moc"
