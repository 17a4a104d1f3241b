#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "analysis/history/playhead.h"

namespace jumplab {

// Copies of a run, from which any tick is reached by playing on.
class Snapshots {
 public:
  explicit Snapshots(const Playhead& start);

  // Keeps a copy if playing from the last one has become slow.
  void offer(const Playhead& playhead);
  // Drops copies until they fit, most of all old ones. The first always stays.
  void thin_to(std::size_t budget);
  void cut_after(TickNumber tick);

  const Playhead& latest_up_to(TickNumber tick) const;
  std::size_t bytes() const { return bytes_; }

 private:
  void keep(const Playhead& playhead);
  void drop(std::size_t index);

  std::vector<std::unique_ptr<const Playhead>> kept_;
  std::size_t bytes_ = 0;
};

}  // namespace jumplab
