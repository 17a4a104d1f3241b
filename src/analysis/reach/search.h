#pragma once

#include <memory>

#include "analysis/reach/agenda.h"

namespace jumplab {

// A search that is made in slices, with no thread. It gives the same result as `find_reach`.
class SlicedSearch {
 public:
  explicit SlicedSearch(const Start& start, const ReachOptions& options = {})
      : agenda_(start, options) {}

  // Runs about so many ticks. Returns false once it is done.
  bool advance(std::int64_t ticks);
  Reach take_result() { return agenda_.take_result(); }

 private:
  Agenda agenda_;
  std::optional<Surveyor> surveyor_;
};

}  // namespace jumplab
