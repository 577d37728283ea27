#include "engine/export/embedding.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/finite.h"
#include "engine/core/parallel.h"
#include "engine/export/model_folder.h"
#include "engine/export/writers.h"

namespace ty {
namespace {

struct Writer {
  std::string_view extension;
  Pattern label;
  ExportResult (*write)(const writers::Job&);
};

constexpr std::array kWriters = {
    Writer{".csv", TY_TEXT("CSV table"), writers::csv},
    Writer{".npy", TY_TEXT("NumPy array, with the names beside it"), writers::npy},
    Writer{".npz", TY_TEXT("NumPy archive of vectors and names"), writers::npz},
    Writer{".parquet", TY_TEXT("Parquet table"), writers::parquet},
    Writer{".txt", TY_TEXT("word2vec text"), writers::word2vec_text},
    Writer{".vec", TY_TEXT("word2vec text"), writers::word2vec_text},
    Writer{".bin", TY_TEXT("word2vec binary"), writers::word2vec_binary},
    Writer{".tsv", TY_TEXT("TensorBoard projector"), writers::projector},
};

void require_finite(const Embedding& embedding, int64_t first_row, std::span<const float> values) {
  parallel_for(std::ssize(values) / embedding.dim, 2048, [&](int64_t begin, int64_t end) {
    for (int64_t row = begin; row < end; ++row) {
      if (all_finite(std::as_bytes(values.subspan(row * embedding.dim, embedding.dim)))) continue;
      throw Error(TY_TEXT("The vector of \"{0}\" holds a value that is not finite. Export an earlier snapshot."),
                  embedding.names[first_row + row]);
    }
  });
}

ExportResult write_embedding(const writers::Job& job) {
  if (job.stream == nullptr && std::ssize(job.embedding.values) != job.rows() * job.embedding.dim) {
    throw Error(TY_TEXT("The embedding has {0} values for {1} names of {2} dimensions. Export another snapshot."),
                job.embedding.values.size(), job.rows(), job.embedding.dim);
  }
  job.report(0);
  return std::ranges::find(kWriters, lower_case(job.file.extension().string()), &Writer::extension)->write(job);
}

ExportResult write_and_commit(const writers::Job& job, const std::optional<Embedding>& relations) {
  check_export_path(job.file, embedding_formats());
  ExportResult result = write_embedding(job);
  if (relations)
    result += write_embedding({*relations, relations_file_of(job.file), job.options, job.progress, job.files});
  job.files.commit(writers::kDurability);
  if (lower_case(job.file.extension().string()) == ".tsv") {
    result.files.push_back(writers::list_for_projector(job.file));
    if (relations) writers::list_for_projector(relations_file_of(job.file));
  }
  return result;
}

}  // namespace

void writers::Job::for_each_part(const std::function<void(int64_t, std::span<const float>)>& take) const {
  for (int64_t row = 0; row < rows() && embedding.dim > 0;) {
    const std::span<const float> values = stream != nullptr ? stream->next(progress) : embedding.values;
    if (values.empty()) throw std::logic_error("A stream has fewer vectors than names");
    require_finite(embedding, row, values);
    take(row, values);
    row += std::ssize(values) / embedding.dim;
  }
}

ExportResult& ExportResult::operator+=(const ExportResult& more) {
  for (const fs::path& file : more.files) {
    if (std::ranges::count(files, file) == 0) files.push_back(file);
  }
  notices.insert(notices.end(), more.notices.begin(), more.notices.end());
  return *this;
}

std::vector<ExportFormat> embedding_formats() {
  std::vector<ExportFormat> formats;
  formats.reserve(kWriters.size());
  for (const Writer& writer : kWriters) formats.push_back({std::string(writer.extension), writer.label});
  return formats;
}

void check_export_path(const fs::path& file, const std::vector<ExportFormat>& formats) {
  if (names_folder(file) && std::ranges::count(formats, kFolderExtension, &ExportFormat::extension) > 0)
    return check_model_folder(file);
  const fs::path folder = output_target(file).parent_path();
  std::vector<std::string> extensions(formats.size());
  std::ranges::transform(formats, extensions.begin(), &ExportFormat::extension);
  if (std::ranges::count(extensions, lower_case(file.extension().string())) == 0) {
    throw InputError({file}, TY_TEXT("The file's extension picks the format. Use one of: {0}."), joined(extensions));
  }
  if (std::error_code absent; !fs::is_directory(folder, absent)) {
    throw InputError({file}, TY_TEXT("The folder {0} does not exist. Create it, or choose another."), folder);
  }
}

fs::path names_file_of(const fs::path& file) { return fs::path(file).replace_extension(".names.txt"); }

fs::path metadata_file_of(const fs::path& file) { return fs::path(file).replace_extension(".metadata.tsv"); }

fs::path relations_file_of(const fs::path& file) {
  return fs::path(file).replace_extension(".relations" + file.extension().string());
}

fs::path projector_config_of(const fs::path& file) { return file.parent_path() / "projector_config.pbtxt"; }

fs::path weights_file_of(const fs::path& file) { return fs::path(file).replace_extension(".caffemodel"); }

std::vector<fs::path> files_of_export(const fs::path& file, bool with_relations) {
  const std::string extension = lower_case(file.extension().string());
  std::vector<fs::path> files = {file};
  if (with_relations) files.push_back(relations_file_of(file));
  for (const fs::path& table : std::vector(files)) {
    if (extension == ".npy") files.push_back(names_file_of(table));
    if (extension == ".tsv") files.push_back(metadata_file_of(table));
  }
  if (extension == ".tsv") files.push_back(projector_config_of(file));
  if (extension == ".solverstate") files.push_back(weights_file_of(file));
  return files;
}

ExportResult export_embedding(const Embedding& embedding, const fs::path& file, const ExportOptions& options,
                              const Progress& progress, const std::optional<Embedding>& relations) {
  OutputFiles files;
  return write_and_commit({embedding, file, options, progress, files}, relations);
}

ExportResult export_stream(const Embedding& outline, VectorStream& values, const fs::path& file,
                           const ExportOptions& options, const Progress& progress) {
  OutputFiles files;
  ExportResult result = write_and_commit({outline, file, options, progress, files, &values}, std::nullopt);
  return result += {{}, values.notices()};
}

}  // namespace ty
