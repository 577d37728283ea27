#pragma once

// Small files of each kind, as a person would bring them.

#include <QImage>

#include "engine/core/atomic_file.h"
#include "engine/hub/safetensors.h"
#include "tests/engine/transformer/tiny_models.h"
#include "tests/support/tiny_texts.h"
#include "tests/widgets/requests.h"
#include "tests/widgets/user.h"
#include "widgets/common/text.h"

namespace ty::ui {

inline std::map<std::string, std::string> tiny_picture_model(const testing::Scratch& scratch) {
  AtomicFile weights(scratch / "model.safetensors");
  hub::write_safetensors(weights, testing::tiny_checkpoint("dinov2"));
  weights.commit(Durability::cached);
  return {{"config.json", testing::recorded_transformers().at("dinov2").at("config").dump()},
          {"preprocessor_config.json", testing::recorded_transformers().at("preprocessor").dump()},
          {"model.safetensors", read_file(scratch / "model.safetensors")}};
}

inline fs::path write_photos(const fs::path& folder) {
  for (int number = 0; number < 100; ++number) {
    const bool is_day = number % 2 == 0;
    const fs::path file = folder / (is_day ? "day" : "night") / (std::to_string(number) + ".png");
    fs::create_directories(file.parent_path());
    QImage photo(128, 96, QImage::Format_RGB32);
    photo.fill(QColor(is_day ? 220 : 30, 2 * number, is_day ? 40 : 180));
    if (!photo.save(to_qt(file))) throw Stuck("The photo could not be saved.");
  }
  return folder;
}

inline std::string first_lines(const api::SampleRequest& sample, int count) {
  return (to_qt(sample.files().at(sample.source())).section('\n', 0, count - 1) + '\n').toStdString();
}

inline fs::path write_own_data(const QString& kind, const testing::Scratch& scratch) {
  if (kind == "photos") return write_photos(scratch / "photos");
  if (kind == "texts") return scratch.write("texts.csv", testing::texts_with_classes(200));
  if (kind == "ratings") return write_sample(films_sample(), scratch.path());
  if (kind == "triples") return scratch.write("facts.tsv", first_lines(families_sample(), 1200));
  if (kind == "graph")
    return scratch.write(
        "paths.csv",
        graph_sample({.name = "paths", .nodes = 300, .groups = 6, .edges_per_node = 7}).files().at("paths.csv"));
  // Nothing says which column is to be predicted.
  std::string table = first_lines(harvests_sample(), 600);
  return scratch.write("fields.csv", table.replace(table.find("class"), 5, "harvest"));
}

}  // namespace ty::ui
