#include "files/storage/recovery.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <random>

#include "files/storage/save_file.h"
#include "files/text/input_error.h"
#include "files/toml/fields.h"

namespace jumplab {
namespace {

constexpr int recovery_format = 1;

void describe_drafts(TomlFields& file, std::vector<RecoveredDraft>& drafts) {
  using namespace toml_type;
  file.tables("drafts", drafts, unlimited, [](TomlFields& table, RecoveredDraft& draft) {
    table.field("role", draft.role, word<DraftRole>(draft_role_names), R"("level")");
    table.field("open", draft.open, boolean(), "true");
    table.field("name", draft.name, text(), R"("")");
    table.field("path", draft.path, text(), R"("")");
    table.field("saved", draft.saved, lines(), R"("")");
    table.field("current", draft.current, lines(), R"("")");
  });
}

}  // namespace

std::vector<RecoveredDraft> read_recovery_file(std::string text, const std::string& source) {
  std::vector<RecoveredDraft> drafts;
  TomlFields::read_file(std::move(text), source, recovery_format,
                        [&](TomlFields& file) { describe_drafts(file, drafts); });
  return drafts;
}

std::string write_recovery_file(std::vector<RecoveredDraft> drafts) {
  return TomlFields::write_file(recovery_format,
                                [&](TomlFields& file) { describe_drafts(file, drafts); });
}

RecoveryFile RecoveryFile::new_in(const Path& folder) {
  std::random_device random;
  return RecoveryFile(folder / fmt::format("{:08x}{:08x}.toml", random(), random()));
}

std::vector<RecoveryFile> RecoveryFile::left_in(const Path& folder) {
  std::vector<FileStamp> stamps;
  for (const Path& path : toml_files_in(folder)) stamps.push_back(FileStamp::of(path));
  std::ranges::sort(stamps, std::greater{}, &FileStamp::time);

  std::vector<RecoveryFile> left;
  for (const FileStamp& stamp : stamps) {
    RecoveryFile file(stamp.path);
    if (file.lock() && is_plain_file(stamp.path)) left.push_back(std::move(file));
  }
  return left;
}

std::vector<RecoveredDraft> RecoveryFile::read() const {
  return read_recovery_file(read_text_file(path_), path_.string());
}

void RecoveryFile::keep(const std::vector<RecoveredDraft>& drafts) {
  if (drafts.empty()) return remove_file(path_);
  const std::string text = write_recovery_file(drafts);
  if (text.size() > max_file_bytes) throw InputError({}, "it is too large to be read back");
  make_folder(path_.parent_path());
  if (!lock()) throw InputError({path_.parent_path().string()}, "cannot be written to");
  save_file(path_, text, Purpose::state);
}

void RecoveryFile::discard() {
  std::error_code ignored;
  std::filesystem::rename(path_, path_.parent_path() / "discarded.bak", ignored);
  sync_folder(path_.parent_path());
}

bool RecoveryFile::lock() {
  if (lock_) return true;
  const Path file = Path(path_).replace_extension(".lock");
  if (const auto descriptor = open_locked(file)) {
    lock_ = std::make_unique<FileLock>(file, *descriptor);
  }
  return lock_ != nullptr;
}

}  // namespace jumplab
