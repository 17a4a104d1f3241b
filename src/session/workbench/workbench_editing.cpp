#include "session/editor/level_check.h"
#include "session/workbench/workbench.h"

namespace jumplab {

void Workbench::start_editing() {
  if (play_.on()) visit_lab();
  editing_ = true;
  run_.stop_tape();
  run_.set_rewinding(false);
  run_.set_paused(true);
  run_.controls().release_all();
}

void Workbench::stop_editing(std::optional<Vec2> player_centre) {
  if (editor_.dragging()) editor_.cancel();
  editing_ = false;
  edited_start_.reset();
  // A mere look at the editor does not cost a game its run.
  const bool unchanged = simulation().stage().terrain == document_.levels().open().current;
  if (play_.phase() == PlayMode::Phase::in_lab && unchanged && !player_centre) return;
  start_level(simulation().fresh_start().seed);
  if (player_centre) {
    run_.apply(PlacePlayer{*player_centre - simulation().stage().body.centre(), true});
  }
  run_.set_paused(false);
}

void Workbench::new_level() {
  document_.open_level({{"untitled"}, std::make_shared<const Terrain>(empty_room())});
  start_editing();
  editor_.tool = Tool{ThingKind::solid};
}

void Workbench::resume_level_draft(std::size_t index) {
  document_.select_level(index);
  start_level(simulation().fresh_start().seed);
}

const Simulation& Workbench::picture() {
  if (!editing_) return simulation();
  const std::shared_ptr<const Terrain>& terrain = document_.levels().open().current;
  if (!edited_start_ || edited_start_->stage().terrain != terrain ||
      edited_start_->tuning() != document_.tuning()) {
    edited_start_.emplace(Start{terrain, document_.tuning(), simulation().fresh_start().seed});
  }
  return *edited_start_;
}

}  // namespace jumplab
