#pragma once

#include <optional>

#include "session/workbench/project_keeper.h"
#include "session/workbench/workbench.h"

namespace jumplab {

// Writes the open tuning to the project's kit whenever it changes, for a running game to pick up.
// When the link ends, the kit is left with the tuning A as it was last saved.
class KitLink {
 public:
  KitLink(Workbench& bench, const ProjectKeeper& project) : bench_(&bench), project_(&project) {}
  ~KitLink();
  KitLink(const KitLink&) = delete;
  KitLink& operator=(const KitLink&) = delete;

  void tend(Duration elapsed);

 private:
  void write(const Tuning& tuning);
  void leave();

  Workbench* bench_;
  const ProjectKeeper* project_;
  std::optional<Path> folder_;
  Tuning followed_;
  std::optional<Tuning> saved_;  // Set once the kit has been written to.
  Duration since_write_{};
};

}  // namespace jumplab
