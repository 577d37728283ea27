#pragma once

// Signs, seen only in the whole graph, that an edge list did not mean what was read. Each may add a warning.

#include "engine/data/graphs/edges.h"

namespace ty::data {

/// Two words that no other edge mentions may be a header that nothing gave away.
void doubt_first_edge(ParsedGraph& graph);

/// A few words among numbered nodes may be a total or a missing value.
void doubt_odd_names(ParsedGraph& graph);

/// "bob" beside "Bob", or 12.0 beside 12, may be one node.
void doubt_look_alikes(ParsedGraph& graph);

/// A row that starts with a hashtag is skipped as a comment.
void doubt_comments(ParsedGraph& graph, std::span<const Source> parts, char separator);

/// The same for one file. Returns whether it added a warning.
bool doubt_comments_of(const Source& part, char separator, bool has_hashtags, std::vector<Text>& warnings);

/// The first two names that may be meant as one.
std::optional<std::pair<std::string, std::string>> find_look_alikes(const Names& names);

}  // namespace ty::data
