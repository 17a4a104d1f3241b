#include "support/rig.h"

#include <algorithm>

#include "files/formats/tape_file.h"
#include "files/formats/tuning_file.h"
#include "files/storage/library.h"

namespace jumplab {

Tuning tuned(std::string_view settings, Tuning base) {
  while (!settings.empty()) {
    const std::string_view setting = settings.substr(0, settings.find(';'));
    parse_setting(setting, {"test"}).apply_to(base);
    settings.remove_prefix(std::min(setting.size() + 1, settings.size()));
  }
  return base;
}

Tuning preset(const std::string& name) {
  return load_tuning({name}).file.tuning;
}

Level flat_level() {
  return {.size = {4000, 500}, .spawn = {100, 400}, .solids = {{0, 400, 4000, 100}}};
}

Level open_room(Vec2 spawn) {
  return {.view = View::top, .size = {2000, 2000}, .spawn = spawn};
}

Level built_in_level(const std::string& name) {
  return load_level({name}).level();
}

Input input_of(std::string_view buttons) {
  const Tape tape = read_tape(std::string("1 jump dash\n1 ").append(buttons), "test");
  return std::get<Stretch>(tape.lines.at(1).content).input;
}

Rig::Rig(Level level, const Tuning& tuning, Seed seed)
    : simulation_({std::make_shared<const Terrain>(std::move(level)), tuning, seed}) {}

Rig& Rig::hold(std::string_view buttons, int ticks) {
  Input input = input_of(buttons);
  input.jump.pressed |= input.jump.held && !last_input_.jump.held;
  input.dash.pressed |= input.dash.held && !last_input_.dash.held;
  for (int tick = 0; tick < ticks; ++tick) {
    simulation_.step(input);
    rows_.push_back(trace_row(simulation_));
    last_input_ = input;
    input.jump.pressed = input.dash.pressed = false;
  }
  return *this;
}

int Rig::count(Event event) const {
  return static_cast<int>(
      std::ranges::count_if(rows_, [&](const TraceRow& row) { return row.events.has(event); }));
}

double Rig::greatest_height() const {
  const auto height = [](const TraceRow& row) { return row.position.y; };
  return simulation_.level().spawn.y - std::ranges::min(rows_, {}, height).position.y;
}

}  // namespace jumplab
