#include "engine/core/parallel.h"
#include "engine/export/map_picture.h"
#include "engine/export/row_writer.h"
#include "engine/family/verdict.h"
#include "engine/models/projection/affinities.h"
#include "engine/models/projection/inputs.h"
#include "engine/models/projection/neighbours.h"
#include "engine/models/projection/parts.h"
#include "engine/models/projection/settings.pb.h"

namespace ty::projection {
namespace {

class ProjectionModel : public Model, public VectorSource, public PointSource {
 public:
  ProjectionModel(const RunSpec& spec, State state, ModelContext context)
      : spec_(spec),
        settings_(spec.settings.as<proto::ProjectionSettings>()),
        state_(std::move(state)),
        context_(std::move(context)),
        map_{names_in(state_, kPointNames), settings_.dim(), find_tensor(state_, kMapTensor).values<float>(),
             find_tensor(state_, kLabelsTensor).values<uint32_t>(), names_in(state_, kLabelNames)} {
    require_fit(map_.names.size() > 1 && std::ssize(map_.values) == map_.names.size() * map_.dim &&
                (map_.labels.empty() || std::ssize(map_.labels) == map_.names.size()));
  }

  Evaluation evaluate(const DataFile& data, const Settings& /*options*/, const Progress& progress) const override {
    Points points = labelled(context_.inputs.location("label"));
    if (!data.path.empty()) {
      labels_by_name(map_.names, data.path);
      points = labelled(data.path);
    }
    Evaluation result{{}, points.notices};
    std::vector<uint32_t> rows;
    for (uint32_t row = 0; row < map_.names.size(); ++row) {
      if (!points.label(row).empty()) rows.push_back(row);
    }
    if (rows.size() < 2) return result;
    const Points known = std::ssize(rows) == map_.names.size() ? points : subset_of(points, rows);
    const int64_t count = std::ssize(rows);
    const Normalizer::Rows positions = Normalizer(known, false)(known);
    const Nearest nearest = find_neighbours(
        {positions.values, positions.values, known.dim, std::min(kVoters, count - 1), usual_searched_cells(count) / 4},
        device_for_model(spec_.devices, result.notices), progress);
    std::vector<int64_t> sizes(known.label_names.size());
    for (const uint32_t label : known.labels) ++sizes[label];
    const auto commonest = static_cast<uint32_t>(std::ranges::max_element(sizes) - sizes.begin());
    std::vector<uint32_t> voted(count);
    parallel_for(count, 1 << 14, [&](int64_t begin, int64_t end) {
      for (int64_t row = begin; row < end; ++row) voted[row] = vote(nearest, row, known.labels);
    });
    PairedMeans hits;
    for (int64_t row = 0; row < count; ++row)
      hits.add(row, voted[row] == known.labels[row] ? 1 : 0, known.labels[row] == commonest ? 1 : 0);
    result.metrics[neighbour_metric().key] = hits.as_share().value;
    // A map is made without its labels, so all of them validate it.
    result.score = make_score(data.path.empty() ? ScoredSplit::validation : ScoredSplit::file, count,
                              neighbour_metric(), Baseline::commonest_class, hits.as_share());
    return result;
  }

  ExportResult predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                       const Progress& progress) const override {
    Points map = labelled(context_.inputs.location("label"));
    const DatasetContents own = context_.own_data(progress);
    const auto* samples = std::get_if<std::shared_ptr<const Samples>>(&own);
    const Points table = points_in(own, progress);
    const Points asked =
        points_in(context_.read(data, samples != nullptr ? "images" : "vectors", map.notices, progress), progress,
                  samples != nullptr ? std::optional(usual_shape((*samples)->facts)) : std::nullopt);
    require_fit(table.names.size() == map.names.size());
    if (asked.dim != table.dim) {
      throw InputError(
          {data.path},
          TY_TEXT("These vectors have {0} numbers, and the map was made from vectors of {1}. Give the same sort."),
          asked.dim, table.dim);
    }
    const Normalizer normalize(table, settings_.metric() == proto::ProjectionSettings::COSINE);
    const Nearest nearest = find_neighbours(
        {normalize(table).values, normalize(asked).values, table.dim, std::min(kVoters, map.names.size()),
         asked.names.size() > 1000 ? settings_.search_cells() : 0, spec_.seed},
        device_for_model(spec_.devices, map.notices), progress);
    RowWriter csv(to, options);
    for (const char* column : {"name", "prediction"}) csv.text(column);
    for (int64_t axis = 0; axis < map.dim; ++axis) csv.text("d" + std::to_string(axis));
    csv.end_row();
    for (int64_t row = 0; row < asked.names.size(); ++row) {
      csv.text(asked.names[row]);
      write_placement(csv, map, nearest, row);
      csv.end_row();
    }
    return csv.finish() += {{}, map.notices};
  }

  ExportResult export_to(const fs::path& file, const ExportOptions& options, const Progress& progress) const override {
    if (lower_case(file.extension().string()) != ".png") return export_vectors(*this, file, options, progress);
    const Points points = labelled(context_.inputs.location("label"));
    return export_map_picture(points, file) += {{}, points.notices};
  }

  std::optional<Embedding> vectors(VectorRole role) const override {
    return role == VectorRole::main ? std::optional(map_) : std::nullopt;
  }

  Points points(const Progress& progress) const override {
    Points points = labelled(context_.inputs.location("label"));
    if (!context_.own_data) return points;
    try {
      const DatasetContents own = context_.own_data(progress);
      if (const auto* samples = std::get_if<std::shared_ptr<const Samples>>(&own))
        points.picture = pictures_of(**samples);
    } catch (const InputError&) {
      // The map is whole without its data.
      points.picture = nullptr;
    }
    return points;
  }

 private:
  Points labelled(const fs::path& file) const {
    Points points = points_of(map_, std::make_shared<State>(state_));
    points.is_map = true;
    label_if_possible(points, file);
    return points;
  }

  /// Writes the label of the query's neighbours, or the nearest one's name if there are no labels, and then the
  /// weighted mean of their positions.
  static void write_placement(RowWriter& csv, const Points& map, const Nearest& nearest, int64_t query) {
    const std::span distances = std::span(nearest.distances).subspan(query * nearest.count, nearest.count);
    const std::span rows = std::span(nearest.rows).subspan(query * nearest.count, nearest.count);
    const uint32_t closest = rows[std::ranges::min_element(distances) - distances.begin()];
    if (closest == kNoRow)
      throw InputError(
          TY_TEXT("A vector has no neighbour in the cells that were searched. Give it in a file of at most 1,000."));
    const uint32_t label = map.labels.empty() ? kNoLabel : vote(nearest, query, map.labels);
    csv.text(map.labels.empty() ? map.names[closest] : label < map.label_names.size() ? map.label_names[label] : "");
    std::vector<float> weights(nearest.count);
    perplexity_weights(distances, 3, weights);
    for (int64_t axis = 0; axis < map.dim; ++axis) {
      float position = 0;
      for (int64_t at = 0; at < nearest.count; ++at)
        position += rows[at] == kNoRow ? 0 : weights[at] * map.vector(rows[at])[axis];
      csv.number(position);
    }
  }

  RunSpec spec_;
  proto::ProjectionSettings settings_;
  State state_;
  ModelContext context_;
  Embedding map_;
};

}  // namespace

std::unique_ptr<Model> open_projection_model(const RunSpec& spec, State state, const ModelContext& context) {
  return std::make_unique<ProjectionModel>(spec, std::move(state), context);
}

}  // namespace ty::projection
