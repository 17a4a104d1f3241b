#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace jumplab {

enum class DraftRole { tuning_a, tuning_b, tuning_set_aside, level, project };
inline constexpr auto draft_role_names = std::to_array<std::string_view>(
    {"tuning_a", "tuning_b", "tuning_set_aside", "level", "project"});

// Work that is not saved anywhere else: a tuning, level or project, and the file that it started
// from.
struct RecoveredDraft {
  DraftRole role = DraftRole::tuning_a;
  bool open = false;
  std::string name;
  std::string path;  // Empty for a built-in.
  // Both are in the format of its own file. A level that has no file has no `saved`.
  std::string saved;
  std::string current;

  bool operator==(const RecoveredDraft&) const = default;
};

std::vector<RecoveredDraft> read_recovery_file(std::string text, const std::string& source);
std::string write_recovery_file(std::vector<RecoveredDraft> drafts);

}  // namespace jumplab
