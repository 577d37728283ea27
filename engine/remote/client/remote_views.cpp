#include "engine/remote/client/remote_views.h"

#include <numeric>

#include "engine/remote/view_messages.h"

namespace ty::remote {
namespace {

constexpr int64_t kPicturesAtOnce = 24;

class RemoteStream {
 public:
  RemoteStream(std::shared_ptr<Client> client, api::WatchRequest request)
      : client_(std::move(client)), request_(std::move(request)) {
    if (request_.parts() == api::WatchRequest::NEW_LOG) open({});
  }

  api::RunUpdate next(const Progress& progress) {
    const bool is_fresh = view_ == nullptr;
    if (is_fresh) open(progress);
    wire::Handle handle;
    handle.set_view(view_->number);
    try {
      return take(client_->ask<wire::RunChange>("stream.next", handle, progress));
    } catch (const Error&) {
      // The server may have moved on without us, or have forgotten the stream.
      view_.reset();
      if (is_fresh || progress.stop.stop_requested()) throw;
    }
    return next(progress);
  }

 private:
  void open(const Progress& progress) {
    view_ = std::make_unique<HeldView>(client_, client_->ask<wire::Handle>("runs.watch", request_, progress).view());
    curves_.Clear();
    repeated_log_bytes_ = request_.parts() == api::WatchRequest::ALL ? log_bytes_ : 0;
  }

  api::RunUpdate take(wire::RunChange change) {
    api::RunUpdate update = update_from(std::move(change), curves_);
    const size_t repeated = std::min(repeated_log_bytes_, update.new_log().size());
    repeated_log_bytes_ -= repeated;
    log_bytes_ += update.new_log().size() - repeated;
    update.set_new_log(client_->paths({}).with_originals(update.new_log().substr(repeated)));
    return update;
  }

  std::shared_ptr<Client> client_;
  api::WatchRequest request_;
  std::unique_ptr<HeldView> view_;
  api::Curves curves_;
  size_t log_bytes_ = 0;
  /// A stream that is opened again starts with the log's beginning.
  size_t repeated_log_bytes_ = 0;
};

/// A reader that goes through the rows in order gets ever larger pages.
class RowPages {
 public:
  RowPages(std::shared_ptr<const HeldView> view, const SampleTable& table)
      : view_(std::move(view)), rows_(table.rows), columns_(table.columns.size()) {}

  std::vector<SampleCell> get(int64_t row) {
    constexpr int64_t kLeastRows = 128, kMostRows = 16384;
    const std::scoped_lock lock(mutex_);
    if (row < first_ || row >= first_ + page_.rows_size()) {
      const bool goes_on = row == first_ + page_.rows_size();
      const int64_t count = std::clamp<int64_t>(goes_on ? 2 * page_.rows_size() : 0, kLeastRows, kMostRows);
      wire::RowsQuery query;
      query.set_view(view_->number);
      for (int64_t at = row; at < std::min(rows_, row + count); ++at) query.add_rows(at);
      page_ = view_->client->connection.ask<api::ListPage>("table.rows", query, {});
      first_ = row;
    }
    if (page_.rows().empty()) throw Error(TY_TEXT("The server's reply makes no sense."));
    std::vector<SampleCell> cells = cells_from(page_.rows(static_cast<int>(row - first_)));
    cells.resize(columns_);
    return cells;
  }

 private:
  std::shared_ptr<const HeldView> view_;
  int64_t rows_;
  size_t columns_;
  std::mutex mutex_;
  int64_t first_ = 0;
  api::ListPage page_;
};

}  // namespace

Thumbnail PictureCache::get(std::span<const uint32_t> rows) {
  constexpr size_t kMostKept = 512;
  const std::scoped_lock lock(mutex_);
  if (kept_.contains(rows[0])) return kept_[rows[0]];
  if (kept_.size() > kMostKept) kept_.clear();
  wire::RowsQuery query;
  query.set_view(view_->number);
  for (const uint32_t row : rows.first(std::min<size_t>(rows.size(), kPicturesAtOnce))) {
    if (!kept_.contains(row)) query.add_rows(row);
  }
  const auto fetched = view_->client->connection.ask<wire::Pictures>(method_, query, {});
  for (int at = 0; at < std::min(query.rows_size(), fetched.pictures_size()); ++at)
    kept_[query.rows(at)] = thumbnail_from(fetched.pictures(at));
  return kept_[rows[0]];
}

RunStream watch_on_server(const std::shared_ptr<Client>& client, const api::WatchRequest& request) {
  return [stream = std::make_shared<RemoteStream>(client, request)](const Progress& progress) {
    return stream->next(progress);
  };
}

SampleTable table_on_server(const std::shared_ptr<Client>& client, const wire::Table& outline) {
  const auto view = std::make_shared<const HeldView>(client, outline.view());
  SampleTable table = table_from(outline);
  table.cells = [pages = std::make_shared<RowPages>(view, table)](int64_t row) { return pages->get(row); };
  if (!outline.has_pictures()) return table;
  table.picture = [cache = std::make_shared<PictureCache>(view, "table.pictures"), rows = table.rows](int64_t row) {
    std::vector<uint32_t> next(std::min(kPicturesAtOnce, rows - row));
    std::iota(next.begin(), next.end(), row);
    return cache->get(next);
  };
  return table;
}

ScoredSet scored_on_server(const std::shared_ptr<Client>& client, const wire::Scored& scored) {
  const auto select = [view =
                           std::make_shared<const HeldView>(client, scored.view())](const ScoredSet::Filter& filter) {
    wire::ScoredQuery query;
    query.set_view(view->number);
    if (filter.truth) query.set_truth(*filter.truth);
    if (filter.guess) query.set_guess(*filter.guess);
    if (filter.bar) query.set_bar(*filter.bar);
    query.set_only_mistakes(filter.only_mistakes);
    query.set_unranked(filter.unranked);
    return table_on_server(view->client, view->client->ask<wire::Table>("scored.select", query, {}));
  };
  return {{.low = scored.low(),
           .bar_width = scored.bar_width(),
           .counts = vector_of(scored.counts()),
           .mistakes = vector_of(scored.mistakes())},
          select};
}

DataFindings findings_on_server(const std::shared_ptr<Client>& client, const wire::Findings& found) {
  DataFindings findings{.step = found.step(), .samples = found.samples(), .written = found.written()};
  if (found.has_wrong_labels()) findings.wrong_labels = table_on_server(client, found.wrong_labels());
  if (found.has_leaks()) findings.leaks = table_on_server(client, found.leaks());
  if (found.has_duplicates()) findings.duplicates = table_on_server(client, found.duplicates());
  findings.list = table_on_server(client, found.list());
  for (const api::Text& notice : found.notices()) findings.notices.push_back(text_of(notice));
  return findings;
}

}  // namespace ty::remote
