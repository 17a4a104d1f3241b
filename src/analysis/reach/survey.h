#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/reach/best_approach.h"
#include "analysis/reach/flights.h"
#include "analysis/reach/plan.h"

namespace jumplab {

struct Arrival {
  enum class Kind {
    at_rest,
    unable_to_stop,
    at_speed,
    second_look,   // At random.
    close_look,    // As at rest, but far more finely.
    for_one_jump,  // As at rest, but only `to_improve` is measured.
  };

  Kind kind{};
  SurfaceId surface = the_start;
  Solo solo;
  std::vector<Stretch> way;          // From the arrival before.
  std::map<SurfaceId, Ticks> known;  // The windows that jumps from here are known to have.
  std::int64_t ticks_to_look = 0;    // It is cut short after so many.
  Effort effort = Effort::full;
  std::optional<Jump> to_improve;
};

// One step of the search: all that can be got to directly from one arrival on a surface.
struct Survey {
  std::vector<Arrival> arrivals;
  std::vector<Jump> jumps;
  std::map<std::uint32_t, std::vector<Stretch>> coins;
  std::optional<std::vector<Stretch>> goal;
  std::array<double, 2> exit_speeds{};
  Box seen;
  bool can_die = false;
  bool wait_cut_short = false;
  bool cut_short = false;
  std::int64_t ticks_run = 0;
};

// Explores, and then measures the jump to each place that was found.
class Surveyor {
 public:
  Surveyor(const Course& course, Arrival arrival);
  Surveyor(const Surveyor&) = delete;
  Surveyor& operator=(const Surveyor&) = delete;

  // Does a small piece of the work. Returns false once it is all done.
  bool advance();

  Survey take_result();

 private:
  bool explore();
  void measure(SurfaceId target, const Landings& landings);
  void add_arrivals(SurfaceId target, const Landings& landings);

  Arrival arrival_;
  SearchStepper stepper_;
  Flights flights_;
  std::unique_ptr<Explorer> explorer_;
  std::optional<std::map<SurfaceId, Landings>::const_iterator> next_target_;
  Survey found_;
};

}  // namespace jumplab
