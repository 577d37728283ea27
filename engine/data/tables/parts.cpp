#include "engine/data/tables/parts.h"

#include <algorithm>
#include <set>

#include "engine/data/text/source.h"

namespace ty::data {

TableStream::TableStream(const fs::path& source, ReadOptions options, Progress progress, Extent extent)
    : files_(list_parts(source)),
      options_(std::move(options)),
      progress_(std::move(progress)),
      extent_(extent),
      queries_(open_queries()) {
  while ((first_ = open(files_[0]))->width == 0) {
    files_.erase(files_.begin());
    if (files_.empty()) throw InputError({source}, TY_TEXT("This table has no rows. Choose another file."));
  }
  std::set<std::string> taken;
  for (size_t column = 0; column < first_->width; ++column) {
    const std::string number = std::to_string(column + 1);
    const std::string heading = first_->header.empty() ? "" : first_->header[column];
    std::string name = heading.empty() ? number : heading;
    while (!taken.insert(name).second) name += '_' + number;
    if (!heading.empty() && name != heading) {
      first_->warnings.emplace_back(TY_TEXT("Several columns are called \"{0}\". Column {1} is now \"{2}\"."), heading,
                                    number, name);
    }
    names_.push_back(std::move(name));
  }
}

std::unique_ptr<TablePart> TableStream::open(const fs::path& file) {
  constexpr size_t kStartBytes = size_t{1} << 19;
  if (is_parquet(file)) return open_parquet(file, *queries_);
  return open_delimited(file, options_, first_ ? Progress{progress_.stop} : progress_,
                        extent_ == Extent::start ? kStartBytes : SIZE_MAX);
}

void TableStream::scan(const TakeBatch& take) {
  for (size_t index = 0; index < files_.size(); ++index) {
    const std::unique_ptr<TablePart> later = index == 0 ? nullptr : open(files_[index]);
    TablePart& part = later ? *later : *first_;
    if (part.width == 0) continue;
    // Where each of the first part's columns is in this one.
    std::vector<size_t> order;
    const bool reordered = !part.header.empty() && part.header != first_->header;
    for (size_t column = 0; reordered && column < first_->header.size(); ++column) {
      const size_t found = std::ranges::find(part.header, first_->header[column]) - part.header.begin();
      if (found < part.width && std::ranges::count(order, found) == 0) order.push_back(found);
    }
    if (part.width != first_->width || (reordered && order.size() != part.width)) {
      throw InputError({files_[index]},
                       TY_TEXT("This part has other columns than {0}. Move it out of the folder, or choose one file."),
                       files_[0].filename());
    }
    const bool whole = part.scan(*queries_, [&](const Batch& batch) {
      progress_.throw_if_cancelled();
      Cells moved;
      for (const size_t column : order) moved.push_back(batch.cells[column]);
      return take({reordered ? moved : batch.cells, batch.where, (index + batch.fraction) / files_.size()}) &&
             extent_ == Extent::whole;
    });
    if (!whole) return;
  }
}

}  // namespace ty::data
