#include "engine/remote/client/remote_points.h"

#include "engine/remote/client/remote_views.h"
#include "engine/remote/point_codec.h"

namespace ty::remote {
namespace {

class PointProxy : public PointSet::Proxy {
 public:
  PointProxy(const std::shared_ptr<Client>& client, const wire::PointList& list)
      : view_(std::make_shared<const HeldView>(client, list.view())),
        points_(list.names().lengths_size()),
        has_meanings_(list.has_meanings()),
        pictures_(view_, "points.pictures") {}

  wire::PointQuery query(int64_t count) const {
    wire::PointQuery about;
    about.set_view(view_->number);
    about.set_count(count);
    return about;
  }

  bool has_meanings() const override { return has_meanings_; }

  PointSet::Selection search_by_meaning(const std::string& text, int64_t count, std::span<const uint8_t> among,
                                        const Progress& progress) const override {
    wire::PointQuery search = query(count);
    search.set_text(text);
    // Nearly always every point passes, which need not be said for each.
    if (std::ranges::count(among, 0) > 0) search.set_among(among.data(), among.size());
    return select("points.search", search, progress);
  }

  PointSet::Selection neighbours(int64_t row, int64_t count) const override {
    wire::PointQuery search = query(count);
    search.add_rows(row);
    return select("points.neighbours", search, {});
  }

  std::vector<float> principal_components(int count) const override {
    return places_in(view_->client->ask<wire::Floats>("points.components", query(count), {}), points_, count);
  }

  Thumbnail picture(std::span<const uint32_t> rows) const override { return pictures_.get(rows); }

 private:
  PointSet::Selection select(std::string_view method, const wire::PointQuery& search, const Progress& progress) const {
    const auto found = view_->client->ask<wire::Selection>(method, search, progress);
    if (found.rows_size() != found.scores_size() ||
        std::ranges::any_of(found.rows(), [this](uint32_t row) { return row >= points_; }))
      throw Error(TY_TEXT("The server's reply makes no sense."));
    return {vector_of(found.rows()), vector_of(found.scores())};
  }

  std::shared_ptr<const HeldView> view_;
  int64_t points_;
  bool has_meanings_;
  mutable PictureCache pictures_;
};

}  // namespace

PointSet points_on_server(const std::shared_ptr<Client>& client, const wire::PointList& list) {
  return PointCodec::decode(list, std::make_shared<const PointProxy>(client, list));
}

wire::PointQuery query_about(const PointSet& points) {
  const auto* proxy = dynamic_cast<const PointProxy*>(PointCodec::proxy_of(points));
  if (proxy == nullptr) throw std::invalid_argument("the points are not a server's");
  return proxy->query(0);
}

std::vector<float> places_in(const wire::Floats& reply, int64_t points, int dim) {
  if (reply.values_size() != points * dim) throw Error(TY_TEXT("The server's reply makes no sense."));
  return vector_of(reply.values());
}

}  // namespace ty::remote
