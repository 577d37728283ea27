#pragma once

#include <QRegularExpression>
#include <atomic>

#include "tests/engine/hub/fake_hub.h"
#include "tests/support/testing.h"
#include "tests/support/tiny_texts.h"

namespace ty::ui {

/// Serves a tiny model as "acme/tiny", and in the place of any model that the form offers, to a cache that is empty.
struct TinyHub {
  explicit TinyHub(std::map<std::string, std::string> files = testing::tiny_text_model()) : model{std::move(files)} {
    model.store = store.url();
    for (const char* name : {"HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE", "http_proxy", "all_proxy", "ALL_PROXY"})
      qunsetenv(name);
    qputenv("HF_HUB_CACHE", cache.path().c_str());
    qputenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
    qputenv("HF_ENDPOINT", hub.url().c_str());
  }

  testing::WebReply hub_reply(testing::WebRequest request) const {
    // The offered models are asked for at their own commits.
    const auto offered = QRegularExpression("^/(?!acme/).+/resolve/([0-9a-f]{40})/(.+)$").match(request.path.c_str());
    if (!offered.hasMatch()) return model.hub_reply(request);
    request.path = "/acme/tiny/resolve/main/" + offered.captured(2).toStdString();
    testing::WebReply reply = model.hub_reply(request);
    reply.headers["X-Repo-Commit"] = offered.captured(1).toStdString();
    return reply;
  }

  testing::Scratch cache;
  testing::FakeModel model;
  std::atomic<bool> stalls = false;
  testing::LoopbackServer store{[this](const testing::WebRequest& request) {
    testing::WebReply reply = model.store_reply(request);
    if (stalls && reply.body.size() > 100'000) {
      reply.sent_bytes = reply.body.size() / 2;
      reply.hangs = true;
    }
    return reply;
  }};
  testing::LoopbackServer hub{[this](const testing::WebRequest& request) { return hub_reply(request); }};
};

}  // namespace ty::ui
