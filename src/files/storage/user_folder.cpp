#include "files/storage/user_folder.h"

#include "files/storage/operating_system.h"

namespace jumplab {

std::optional<UserFolder> usual_user_folder() {
  const std::optional<Path> config = config_folder();
  if (!config) return std::nullopt;
  return UserFolder{*config / "jumplab"};
}

}  // namespace jumplab
