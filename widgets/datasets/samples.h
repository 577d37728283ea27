#pragma once

#include <QString>
#include <vector>

#include "engine/core/progress.h"
#include "engine/service/datasets.pb.h"

namespace ty::ui {

/// A made-up graph whose nodes fall into groups and link mostly within them. It is generated from a fixed seed.
struct Sample {
  std::string name;
  QString title;
  QString help;
  uint32_t nodes = 0;
  uint32_t groups = 0;
  uint32_t edges_per_node = 0;

  /// The name of the file that gives each node's group.
  std::string labels_file() const { return name + "-labels.csv"; }
};

std::vector<Sample> samples();

/// Generates the graph's edges and its labels. It blocks.
api::SampleRequest graph_sample(const Sample& sample, const Progress& progress = {});
/// Generates a table of fields, whose harvest follows from the weather and the soil.
api::SampleRequest harvests_sample();
/// Generates a table of messages to a shop, each with the team that should answer it.
api::SampleRequest messages_sample();
/// Generates triples about who is related to whom.
api::SampleRequest families_sample();
/// Generates viewers' ratings of films.
api::SampleRequest films_sample();
/// Generates citations, with a table of the papers in which some have their field.
api::SampleRequest papers_sample();

}  // namespace ty::ui
