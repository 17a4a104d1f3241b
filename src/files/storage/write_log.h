#pragma once

#include <deque>

#include "files/storage/user_folder.h"

namespace jumplab {

// Hashes of what Jump Lab has lately written, by which it knows its own files from the user's.
// If the log is lost or cannot be kept, more copies are made, and that is all.
class WriteLog {
 public:
  enum class Origin : char { output = 'o', work = 'w' };

  // With no folder it knows nothing.
  explicit WriteLog(std::optional<UserFolder> folder);

  // What was ever saved as the user's work stays so.
  std::optional<Origin> origin_of(std::string_view content) const;
  void add(std::string_view content, Origin origin);

 private:
  std::optional<UserFolder> folder_;
  std::deque<std::string> lines_;  // The oldest first.
};

}  // namespace jumplab
