#pragma once

// The streams and tables of a server, as a front end reads them. Each keeps the client alive.

#include "engine/remote/client/client.h"
#include "engine/remote/views.pb.h"

namespace ty::remote {

/// It takes up its place again if the server has lost it.
RunStream watch_on_server(const std::shared_ptr<Client>& client, const api::WatchRequest& request);
/// Rows and pictures are fetched in pages.
SampleTable table_on_server(const std::shared_ptr<Client>& client, const wire::Table& outline);
ScoredSet scored_on_server(const std::shared_ptr<Client>& client, const wire::Scored& scored);
DataFindings findings_on_server(const std::shared_ptr<Client>& client, const wire::Findings& found);

/// The pictures that were fetched last, by their rows. Any thread may call it.
class PictureCache {
 public:
  PictureCache(std::shared_ptr<const HeldView> view, std::string method)
      : view_(std::move(view)), method_(std::move(method)) {}

  /// Returns that of the first row. If it must be fetched, some of the next come with it.
  Thumbnail get(std::span<const uint32_t> rows);

 private:
  std::shared_ptr<const HeldView> view_;
  std::string method_;
  std::mutex mutex_;
  std::map<uint32_t, Thumbnail> kept_;
};

}  // namespace ty::remote
