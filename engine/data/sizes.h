#pragma once

// The sizes of each kind of data, which DatasetProfile::sizes() and set_sizes() read and write.
// for_each() gives each member its stored key, which is also its JSON field, and its label. One without a label is
// only for planning, and is not shown. An optional one is stored and shown only if it has a value.

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/data/dataset.h"
#include "engine/data/samples.h"

namespace ty {

struct GraphSizes {
  static constexpr std::string_view kKind = "graph";
  int64_t nodes = 0;
  int64_t edges = 0;
  int64_t self_loops = 0;
  int64_t duplicates = 0;
  int64_t dead_ends = 0;
  int64_t isolated_nodes = 0;
  int64_t max_degree = 0;
  int64_t out_entries = 0;        ///< The length of the directed adjacency.
  int64_t both_ways_entries = 0;  ///< The length of the undirected adjacency.
  bool weighted = false;
  bool directed = false;  ///< The file's format says so.

  void for_each(const auto& visit) {
    visit("nodes", TY_TEXT("Nodes"), nodes);
    visit("edges", TY_TEXT("Edges"), edges);
    visit("self_loops", TY_TEXT("Self-loops"), self_loops);
    visit("duplicates", TY_TEXT("Duplicates"), duplicates);
    visit("dead_ends", TY_TEXT("Dead ends"), dead_ends);
    visit("isolated_nodes", TY_TEXT("Isolated nodes"), isolated_nodes);
    visit("max_degree", TY_TEXT("Largest degree"), max_degree);
    visit("out_entries", {}, out_entries);
    visit("both_ways_entries", {}, both_ways_entries);
    visit("weighted", {}, weighted);
    visit("directed", {}, directed);
  }
};

struct ImageSizes {
  static constexpr std::string_view kKind = "images";
  int64_t rows = 0;
  int64_t classes = 0;
  int64_t unreadable = 0;
  SampleFacts facts;

  void for_each(const auto& visit) {
    visit("rows", TY_TEXT("Samples"), rows);
    visit("classes", TY_TEXT("Classes"), classes);
    visit("train_rows", TY_TEXT("For training"), facts.train_rows);
    visit("validation_rows", TY_TEXT("For validation"), facts.validation_rows);
    visit("unreadable", TY_TEXT("Unreadable"), unreadable);
    visit("width", TY_TEXT("Width"), facts.shape.width);
    visit("height", TY_TEXT("Height"), facts.shape.height);
    visit("channels", TY_TEXT("Channels"), facts.shape.channels);
    visit("floats", {}, facts.floats);
    visit("decoded", {}, facts.decoded);
    visit("targets", {}, facts.targets);
    visit("outputs", {}, facts.outputs);
  }
};

struct TableSizes {
  static constexpr std::string_view kKind = "table";
  int64_t rows = 0;
  int64_t columns = 0;
  int64_t missing = 0;
  std::optional<int64_t> validation_rows;  ///< These two are not among `rows`.
  std::optional<int64_t> test_rows;
  std::optional<int64_t> skipped_rows;  ///< Only with the option skip_bad_rows.
  bool numbered_rows = false;           ///< The first column only counts the rows.

  void for_each(const auto& visit) {
    visit("rows", TY_TEXT("Rows"), rows);
    visit("columns", TY_TEXT("Columns"), columns);
    visit("missing", TY_TEXT("Missing values"), missing);
    visit("validation_rows", TY_TEXT("For validation"), validation_rows);
    visit("test_rows", TY_TEXT("For the test"), test_rows);
    visit("skipped_rows", TY_TEXT("Skipped rows"), skipped_rows);
    visit("numbered_rows", {}, numbered_rows);
  }
};

struct TripleSizes {
  static constexpr std::string_view kKind = "triples";
  int64_t triples = 0;  ///< For training.
  int64_t entities = 0;
  int64_t relations = 0;
  int64_t validation_triples = 0;
  int64_t test_triples = 0;
  int64_t duplicates = 0;
  int64_t name_bytes = 0;

  void for_each(const auto& visit) {
    visit("triples", TY_TEXT("Triples"), triples);
    visit("entities", TY_TEXT("Entities"), entities);
    visit("relations", TY_TEXT("Relations"), relations);
    visit("validation_triples", TY_TEXT("Validation triples"), validation_triples);
    visit("test_triples", TY_TEXT("Test triples"), test_triples);
    visit("duplicates", TY_TEXT("Duplicates"), duplicates);
    visit("name_bytes", {}, name_bytes);
  }
};

struct VectorSizes {
  static constexpr std::string_view kKind = "vectors";
  int64_t rows = 0;
  int64_t dim = 0;
  std::optional<int64_t> classes;  ///< Only if the vectors have labels.
  int64_t name_bytes = 0;

  void for_each(const auto& visit) {
    visit("rows", TY_TEXT("Vectors"), rows);
    visit("columns", TY_TEXT("Dimensions"), dim);
    visit("classes", TY_TEXT("Labels"), classes);
    visit("name_bytes", {}, name_bytes);
  }
};

template <class Sizes>
Sizes DatasetProfile::sizes() const {
  Sizes sizes;
  sizes.for_each([this]<class Member>(std::string_view key, const Text& /*label*/, Member& member) {
    for (const std::vector<Count>* list : {&counts, &hidden_counts}) {
      for (const Count& count : *list) {
        if (count.key == key) member = static_cast<Member>(count.value);
      }
    }
  });
  return sizes;
}

template <class Sizes>
void DatasetProfile::set_sizes(Sizes sizes) {
  kind = Sizes::kKind;
  counts.clear();
  hidden_counts.clear();
  sizes.for_each([this]<class Member>(const char* key, const Text& label, const Member& member) {
    std::vector<Count>& list = label.empty() ? hidden_counts : counts;
    if constexpr (!std::is_same_v<Member, std::optional<int64_t>>) {
      list.push_back({key, label, static_cast<int64_t>(member)});
    } else if (member) {
      list.push_back({key, label, *member});
    }
  });
}

/// Returns a profile that has only its kind and these sizes.
template <class Sizes>
DatasetProfile profile_with(const Sizes& sizes) {
  DatasetProfile profile;
  profile.set_sizes(sizes);
  return profile;
}

}  // namespace ty
