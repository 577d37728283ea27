#pragma once

// Reads a folder in BEIR's layout as one table: corpus.jsonl, queries.jsonl, and the judgements in qrels/.

#include <optional>

#include "engine/data/dataset.h"
#include "engine/data/read_options.h"

namespace ty::data {

/// These are the table's format and columns. A row is a judgement, or a document that its split does not judge.
inline constexpr std::string_view kBeirFormat = "beir";
inline constexpr const char* kQueryColumn = "query";
inline constexpr const char* kDocumentIdColumn = "document_id";
inline constexpr const char* kDocumentColumn = "document";
inline constexpr const char* kRelevanceColumn = "relevance";

/// Returns the file of documents, if the source is such a folder. It never throws.
std::optional<fs::path> beir_corpus(const fs::path& source);

/// With `to_score`, the table has no splits, and holds the judgements for the test if there are any.
DatasetProfile import_beir(const fs::path& source, const ReadOptions& options, bool to_score, const fs::path& cache,
                           const Progress& progress);

}  // namespace ty::data
