#include <expat.h>

#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/edges.h"
#include "engine/data/text/folding.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

constexpr int kMostNestedElements = 200;

std::optional<std::string_view> attribute(const char** attributes, std::string_view name) {
  for (; *attributes != nullptr; attributes += 2) {
    if (attributes[0] == name) return trimmed(attributes[1]);
  }
  return std::nullopt;
}

/// Expat never opens another file or an address: no handler for external entities is set.
class GraphmlReader {
 public:
  GraphmlReader(const Source& source, const ReadOptions& options) : source_(source), options_(options) {
    if (!parser_) throw std::bad_alloc();
    graph_.blocks = {{}, {.undirected = true}};
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(
        parser_.get(),
        [](void* self, const char* name, const char** attributes) {
          guarded(self, [&](GraphmlReader& reader) { reader.open(local_name(name), attributes); });
        },
        [](void* self, const char* name) {
          guarded(self, [&](GraphmlReader& reader) { reader.close(local_name(name)); });
        });
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
      guarded(self, [&](GraphmlReader& reader) {
        if (reader.collecting_ == nullptr) return;
        make_room(*reader.collecting_, size);
        reader.collecting_->append(text, size);
      });
    });
  }

  ParsedGraph read(const Progress& progress) {
    constexpr size_t kStepBytes = size_t{1} << 20;
    skipped_bytes_ = std::min(source_.text.size(), source_.text.find_first_not_of(" \t\r\n"));
    for (size_t done = skipped_bytes_, parsed_bytes = done; done < source_.text.size(); done += kStepBytes) {
      progress.report(TY_TEXT("Reading edges"), static_cast<double>(done) / source_.text.size());
      const std::string_view step = source_.text.substr(done, kStepBytes);
      const bool last = source_.whole && done + step.size() == source_.text.size();
      // Expat keeps an unfinished tag in a buffer that doubles, and copies its attributes at the end.
      require_memory(3.0 * (done + step.size() - std::min(done, parsed_bytes)));
      if (XML_Parse(parser_.get(), step.data(), static_cast<int>(step.size()), last ? 1 : 0) == XML_STATUS_OK) {
        parsed_bytes = std::max(parsed_bytes, offset());
        continue;
      }
      if (failure_) std::rethrow_exception(failure_);
      if (XML_GetErrorCode(parser_.get()) == XML_ERROR_NO_MEMORY) throw std::bad_alloc();
      throw InputError(where(), TY_TEXT("This is not well-formed XML: {0}. Fix it, or export the graph again."),
                       XML_ErrorString(XML_GetErrorCode(parser_.get())));
    }
    if (options_.weight && !options_.ignores_weights() && weight_keys_.empty()) {
      throw InputError(
          {source_.file},
          TY_TEXT("The edges have no attribute \"{0}\". Set the weight option to none, or to one of: {1}."),
          *options_.weight, joined(edge_attributes_));
    }
    if (!options_.weight && weight_keys_.empty() && !numeric_attribute_.empty()) {
      graph_.warnings.emplace_back(
          TY_TEXT("The numbers in the column \"{0}\" were not used. If they are weights, set the weight option."),
          numeric_attribute_);
    }
    name_nodes();
    graph_.direction = graph_.blocks[0].edges.empty() ? Direction::undirected : Direction::directed;
    return std::move(graph_);
  }

 private:
  template <class Action>
  static void guarded(void* self, const Action& action) {
    auto& reader = *static_cast<GraphmlReader*>(self);
    if (reader.failure_) return;
    try {
      action(reader);
    } catch (...) {
      reader.failure_ = std::current_exception();
      XML_StopParser(reader.parser_.get(), XML_FALSE);
    }
  }

  static std::string_view local_name(std::string_view name) { return name.substr(name.rfind(':') + 1); }
// Debian 12's Expat lacks the call that replaces this one, whose result has 64 bits on Linux anyway.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  size_t offset() const { return skipped_bytes_ + std::max<XML_Index>(0, XML_GetCurrentByteIndex(parser_.get())); }
#pragma GCC diagnostic pop
  Location where() const { return source_.at(offset()); }

  uint32_t node(const char** attributes, std::string_view key) {
    const std::string_view name = attribute(attributes, key).value_or("");
    if (name.empty() || name.find_first_of("\r\n") != std::string_view::npos) {
      throw InputError(where(), TY_TEXT("This element needs the attribute \"{0}\", with a node's name on one line."),
                       key);
    }
    return graph_.names.intern(name);
  }

  /// igraph and Neo4j number their nodes n0, n1 ... and keep the names in an attribute.
  void name_nodes() {
    const Names ids = graph_.names.names();
    const auto option = options_.role_columns.find(Role::name);
    const bool is_given = option != options_.role_columns.end();
    if (is_given ? lower_case(option->second) == "none" : name_key_.empty()) return;
    NameTable names;
    for (int64_t node = 0; node < ids.size(); ++node) {
      if (!is_given && !(ids[node].starts_with('n') && whole_number(ids[node].substr(1)))) return;
      const std::string_view name = node < std::ssize(node_names_) ? trimmed(node_names_[node]) : "";
      if (!name.empty() && name.find_first_of("\r\n") == std::string_view::npos && names.intern(name) == node) continue;
      if (!source_.whole) return;
      const Text fault(TY_TEXT("The nodes cannot be named by \"{0}\", since node {1} has no such name of its own."),
                       is_given ? option->second : name_attribute_, excerpt(ids[node]));
      if (is_given) throw InputError({source_.file}, fault);
      return graph_.warnings.push_back(fault);
    }
    graph_.names = std::move(names);
  }

  void declare_node_key(std::string_view id, std::string_view name) {
    const auto option = options_.role_columns.find(Role::name);
    const bool fits = option != options_.role_columns.end()
                          ? folded(name) == folded(option->second)
                          : names_role(name, Role::name) || (name_key_.empty() && lower_case(name) == "label");
    if (!fits) return;
    name_key_ = id;
    name_attribute_ = name;
  }

  void declare_key(const char** attributes) {
    const std::string_view id = attribute(attributes, "id").value_or("");
    const std::string_view name = attribute(attributes, "attr.name").value_or(id);
    const std::string_view domain = attribute(attributes, "for").value_or("all");
    if (domain == "node" || domain == "all") declare_node_key(id, name);
    if (domain != "edge" && domain != "all") return;
    make_room(edge_attributes_);
    edge_attributes_.emplace_back(name);
    const std::string_view type = attribute(attributes, "attr.type").value_or("");
    if (type == "double" || type == "float" || type == "int" || type == "long") numeric_attribute_ = name;
    if (options_.ignores_weights()) return;
    in_weight_key_ =
        options_.weight ? folded(name) == folded(*options_.weight) : column_word(name) == ColumnWord::weight;
    // NetworkX declares one key for whole weights and another for fractions.
    if (in_weight_key_) weight_keys_.emplace_back(id);
  }

  void open(std::string_view element, const char** attributes) {
    if (depth_++ == 0 && element != "graphml") {
      throw InputError(where(), TY_TEXT("This XML file holds <{0}>, not <graphml>. Export the graph as GraphML."),
                       excerpt(element));
    }
    if (depth_ > kMostNestedElements) {
      throw InputError(where(),
                       TY_TEXT("Elements are nested more than {0} deep here. Export the graph without groups."),
                       kMostNestedElements);
    }
    // Drawing programs keep elements of their own inside <data>.
    if (data_depth_ > 0) return;
    if (element == "key") {
      declare_key(attributes);
    } else if (element == "default" && in_weight_key_) {
      collect(default_weight_);
    } else if (element == "graph") {
      if (depth_ == 2 && ++graphs_ > 1)
        throw InputError(where(), TY_TEXT("A second graph starts here. Save each in a file of its own."));
      undirected_by_default_.push_back(lower_case(attribute(attributes, "edgedefault").value_or("")) != "directed");
    } else if (element == "node") {
      open_nodes_.emplace_back(node(attributes, "id"), depth_);
    } else if (element == "edge" && !undirected_by_default_.empty()) {
      open_edge(attributes);
    } else if (element == "hyperedge") {
      throw InputError(where(),
                       TY_TEXT("A hyperedge joins more than two nodes, and cannot be read. Replace it with edges."));
    } else if (element == "data") {
      data_depth_ = depth_;
      if (block_ != nullptr && std::ranges::count(weight_keys_, attribute(attributes, "key").value_or("")) > 0)
        collect(weight_);
      const bool describes_node = !open_nodes_.empty() && open_nodes_.back().second == depth_ - 1;
      if (describes_node && !name_key_.empty() && attribute(attributes, "key") == name_key_) {
        const size_t count = graph_.names.size();
        make_room(node_names_, count - node_names_.size());
        node_names_.resize(count);
        collect(node_names_[open_nodes_.back().first]);
      }
    }
  }

  void open_edge(const char** attributes) {
    if (block_ != nullptr)
      throw InputError(where(), TY_TEXT("An edge stands inside another edge. Close the first one."));
    const auto directed = attribute(attributes, "directed");
    const bool undirected =
        directed ? lower_case(*directed) != "true" && *directed != "1" : undirected_by_default_.back();
    block_ = &graph_.blocks[undirected ? 1 : 0];
    make_room(block_->edges);
    make_room(block_->weights);
    block_->edges.push_back({node(attributes, "source"), node(attributes, "target")});
    weight_ = default_weight_;
    weight_offset_ = offset();
  }

  void collect(std::string& text) {
    text.clear();
    collecting_ = &text;
    weight_offset_ = offset();
  }

  void close(std::string_view element) {
    collecting_ = nullptr;
    if (data_depth_ == depth_--) data_depth_ = 0;
    if (data_depth_ > 0) return;
    if (element == "node" && !open_nodes_.empty()) open_nodes_.pop_back();
    if (element == "key") in_weight_key_ = false;
    if (element == "graph") undirected_by_default_.pop_back();
    if (element == "edge" && block_ != nullptr) {
      block_->weights.push_back(
          read_weight(trimmed(weight_), options_.decimal_comma.value_or(false), source_, weight_offset_));
      block_ = nullptr;
    }
  }

  const Source& source_;
  const ReadOptions& options_;
  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_{XML_ParserCreate(nullptr), XML_ParserFree};
  std::exception_ptr failure_;
  ParsedGraph graph_;
  size_t skipped_bytes_ = 0;
  int64_t depth_ = 0;
  int64_t data_depth_ = 0;
  int graphs_ = 0;
  std::vector<bool> undirected_by_default_;
  std::vector<std::string> edge_attributes_;
  std::vector<std::string> weight_keys_;
  std::string numeric_attribute_;
  std::string name_key_;
  std::string name_attribute_;
  std::vector<std::string> node_names_;
  /// Each <node> element that is open has its node and its depth here.
  std::vector<std::pair<uint32_t, int64_t>> open_nodes_;
  bool in_weight_key_ = false;
  std::string default_weight_ = "1";
  /// While an <edge> element is open, this is the block that the edge was added to.
  EdgeBlock* block_ = nullptr;
  std::string weight_;
  size_t weight_offset_ = 0;
  std::string* collecting_ = nullptr;
};

}  // namespace

ParsedGraph read_graphml(std::span<const Source> parts, const ReadOptions& options, const Progress& progress) {
  return GraphmlReader(only_part(parts), options).read(progress);
}

}  // namespace ty::data
