#include "files/storage/write_log.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/storage/disk.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

constexpr std::size_t most_lines = 5000;

std::string line_for(std::string_view content, WriteLog::Origin origin) {
  return fmt::format("{} {:x} {}", static_cast<char>(origin),
                     std::hash<std::string_view>()(content), content.size());
}

}  // namespace

WriteLog::WriteLog(std::optional<UserFolder> folder) : folder_(std::move(folder)) {
  const std::string text = folder_ ? text_or_nothing(folder_->write_log()) : "";
  for (std::string_view rest = text; !rest.empty();) lines_.emplace_back(take_line(rest));
}

std::optional<WriteLog::Origin> WriteLog::origin_of(std::string_view content) const {
  for (const Origin origin : {Origin::work, Origin::output}) {
    if (std::ranges::count(lines_, line_for(content, origin)) > 0) return origin;
  }
  return std::nullopt;
}

void WriteLog::add(std::string_view content, Origin origin) {
  if (!folder_) return;
  std::string line = line_for(content, origin);
  std::erase(lines_, line);
  lines_.push_back(std::move(line));
  while (lines_.size() > most_lines) lines_.pop_front();

  try {
    std::filesystem::create_directories(folder_->root);
    disk::write(folder_->write_log(), fmt::format("{}\n", fmt::join(lines_, "\n")));
  } catch (const std::system_error&) {
    // The file that matters has been saved.
  }
}

}  // namespace jumplab
