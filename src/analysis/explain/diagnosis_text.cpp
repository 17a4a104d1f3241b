#include "analysis/explain/diagnosis_text.h"

#include <fmt/format.h>

#include "physics/base/plural.h"

namespace jumplab {

std::string diagnosis_text(const PressDiagnosis& diagnosis) {
  using Kind = PressDiagnosis::Kind;
  const std::string ticks = counted(static_cast<Ticks>(diagnosis.amount), "tick");
  switch (diagnosis.kind) {
    case Kind::saved_by_coyote:
      return "Coyote time saved a jump pressed " + ticks + " off the ledge";
    case Kind::saved_by_buffer: return "The buffer saved a jump pressed " + ticks + " early";
    case Kind::saved_by_nudge:
      return fmt::format("Nudged {:.3g} px around a corner", diagnosis.amount);
    case Kind::jump_after_coyote: return "Jump pressed " + ticks + " after coyote time ran out";
    case Kind::jump_before_buffer:
      return "Jump pressed " + ticks + " too early for the buffer" +
             (diagnosis.also_late > 0
                  ? fmt::format(", and {} after coyote time ran out", diagnosis.also_late)
                  : "");
    case Kind::jump_far_from_wall:
      return fmt::format("Jump pressed {:.3g} px too far from the wall", diagnosis.amount);
    case Kind::jump_in_air: return "Jump pressed in the air";
    case Kind::jump_no_air_jumps_left: return "Jump pressed with no air jump left";
    case Kind::jump_while_dashing: return "Jump pressed during a dash in the air";
    case Kind::jump_slipping: return "Jump pressed while slipping in a pit";
    case Kind::jump_doomed: return "Jump pressed while doomed in a pit";
    case Kind::jump_respawning: return "Jump pressed while waiting to respawn";
    case Kind::dash_off: return "Dash pressed, but this tuning has it off";
    case Kind::dash_in_top_view: return "Dash pressed, but top view has none";
    case Kind::dash_while_dashing: return "Dash pressed during a dash";
    case Kind::dash_used: return "Dash pressed again before landing";
    case Kind::dash_cooling_down: return "Dash pressed " + ticks + " before its cooldown ended";
    case Kind::dash_in_pit: return "Dash pressed while slipping in a pit";
    case Kind::dash_respawning: break;
  }
  return "Dash pressed while waiting to respawn";
}

}  // namespace jumplab
