#pragma once

// Looks in the whole graph for signs that an edge list was misread. Each function may add a warning.

#include "engine/data/graphs/edges.h"

namespace ty::data {

/// Warns if the first edge joins two words that no other edge mentions, since it may be an undetected header.
void warn_of_undetected_header(ParsedGraph& graph);

/// Warns of a few words among numbered nodes, which may be a total or a missing value.
void warn_of_odd_names(ParsedGraph& graph);

/// Warns of names such as "bob" and "Bob", or 12.0 and 12, which may be meant as one node.
void warn_of_look_alikes(ParsedGraph& graph);

/// Warns of a row that was skipped as a comment, but may be an edge from a hashtag.
void warn_of_skipped_comments(ParsedGraph& graph, std::span<const Source> parts, char separator);

/// Does what warn_of_skipped_comments() does, for one file. Returns whether it added a warning.
bool warn_of_skipped_comments_in(const Source& part, char separator, bool has_hashtags, std::vector<Text>& warnings);

/// Returns the first two names that may be meant as one.
std::optional<std::pair<std::string, std::string>> find_look_alikes(const Names& names);

}  // namespace ty::data
