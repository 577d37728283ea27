#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/progress.h"
#include "engine/service/point_column.h"

namespace ty {

struct Points;

namespace remote {
class PointCodec;
}

/// A view of a snapshot's named vectors, which are too large for a message. Copies share the arrays and keep them
/// alive. Any thread may read it.
class PointSet {
 public:
  using Columns = std::vector<std::shared_ptr<const PointColumn>>;

  /// Some points in an order, with or without a score for each: the cosine, or the distance on a map.
  struct Selection {
    std::vector<uint32_t> rows;
    std::vector<double> scores;
  };

  struct Clusters {
    PointColumn column;
    /// For each of the column's spellings, a point where that cluster is densest.
    std::vector<uint32_t> centres;
  };

  /// Stands in for the vectors and the pictures, if they have stayed on another machine.
  class Proxy {
   public:
    virtual ~Proxy() = default;
    virtual bool has_meanings() const = 0;
    virtual Selection search_by_meaning(const std::string& text, int64_t count, std::span<const uint8_t> among,
                                        const Progress& progress) const = 0;
    virtual Selection neighbours(int64_t row, int64_t count) const = 0;
    virtual std::vector<float> principal_components(int count) const = 0;
    /// Returns the picture of the first row. Those of the next rows are likely to be wanted soon.
    virtual Thumbnail picture(std::span<const uint32_t> rows) const = 0;
  };

  /// The points' labels and degrees become columns.
  explicit PointSet(Points points, int64_t step = 0);

  int64_t step() const { return step_; }
  Names names() const;
  /// They are the names, or the titles from a table.
  Names captions() const { return titles_ ? titles_->view() : names(); }
  int64_t dim() const;
  /// Another machine sends them only for a map.
  std::span<const float> values() const;
  /// Whether the vectors are places in two or three dimensions, which are near by distance and not by angle.
  bool is_map() const;
  bool has_pictures() const;
  /// Whether the points are texts, which can be searched by meaning.
  bool has_meanings() const { return proxy_ ? proxy_->has_meanings() : embed_query_ != nullptr; }

  /// They are in the order of their roles.
  const Columns& columns() const { return columns_; }
  /// These return null if there is no such column.
  const PointColumn* column(std::string_view key) const;
  const PointColumn* column(PointColumn::Role role) const;
  /// It replaces the column of that role and key, and leaves the copies of this object as they are.
  void add(PointColumn added);

  /// The table has the captions, any scores, and then the columns, with the one whose key is `leading` first.
  SampleTable samples(Selection selection, std::string_view leading = {}) const;

  // The rest may take a while.
  Thumbnail picture(int64_t row) const;
  /// Returns 1 for each point that meets all conditions, and 0 for the others.
  std::vector<uint8_t> passing(std::span<const PointFilter> filters) const;
  /// These two look among the points that passing() has let through, or with an empty `among` in all. The first finds
  /// the names and captions that contain the text in any letter case, the closest matches first.
  Selection search(std::string_view text, std::span<const uint8_t> among = {}) const;
  Selection search_by_meaning(const std::string& text, int64_t count, std::span<const uint8_t> among = {},
                              const Progress& progress = {}) const;
  /// The nearest come first, without `row` itself.
  Selection neighbours(int64_t row, int64_t count) const;
  /// Finds the dense regions of a layout of the points, and names them from their members. It has two or three axes,
  /// with nearly all places within 1 of 0.
  Clusters clusters(std::span<const std::span<const float>> axes) const;
  /// Each point's place along the `count` directions in which the points differ most.
  std::vector<float> principal_components(int count) const;

 private:
  friend class VectorService;
  friend class remote::PointCodec;

  std::shared_ptr<const Points> points_;
  Columns columns_;
  std::shared_ptr<const OwnedNames> titles_;
  /// Texts are named by themselves, and these are the ids or the numbers of their rows. It is null for other points.
  std::shared_ptr<const OwnedNames> ids_;
  std::function<std::vector<float>(const std::string&, const Progress&)> embed_query_;
  std::shared_ptr<const Proxy> proxy_;
  int64_t step_;
};

/// As 0xRRGGBB, for the label with that rank. An exported map has the same colours.
uint32_t colour_of_label(uint32_t rank);

}  // namespace ty
