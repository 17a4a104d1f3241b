#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace jumplab {

// Work that is not saved anywhere else: a tuning or a level, and the file that it started from.
struct RecoveredDraft {
  enum class Role { tuning_a, tuning_b, tuning_set_aside, level };
  static constexpr auto role_names =
      std::to_array<std::string_view>({"tuning_a", "tuning_b", "tuning_set_aside", "level"});

  Role role = Role::tuning_a;
  bool open = false;
  std::string name;
  std::string path;  // Empty for a built-in.
  // Both are in the format of a tuning or level file.
  std::string saved;
  std::string current;

  bool operator==(const RecoveredDraft&) const = default;
};

std::vector<RecoveredDraft> read_recovery_file(std::string text, const std::string& source);
std::string write_recovery_file(const std::vector<RecoveredDraft>& drafts);

}  // namespace jumplab
