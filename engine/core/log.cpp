#include "engine/core/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>

#include "engine/core/error.h"

namespace ty {

Log::Log(const std::filesystem::path& file) : logger_(std::make_shared<spdlog::logger>("run")) {
  try {
    logger_->sinks().push_back(std::make_shared<spdlog::sinks::basic_file_sink_mt>(file.string()));
  } catch (const spdlog::spdlog_ex& failure) {
    throw WriteError({file}, TY_TEXT("The log cannot be opened: {0}"), failure.what());
  }
  logger_->set_pattern("%Y-%m-%d %H:%M:%S.%e %-7l %v");
  logger_->flush_on(spdlog::level::info);
}

void Log::info(const Text& text) const {
  if (logger_) logger_->log(spdlog::level::info, spdlog::string_view_t(printable(text.str())));
}

void Log::warning(const Text& text) const {
  if (logger_) logger_->log(spdlog::level::warn, spdlog::string_view_t(printable(text.str())));
}

void Log::error(const Text& text) const {
  if (logger_) logger_->log(spdlog::level::err, spdlog::string_view_t(printable(text.str())));
}

}  // namespace ty
