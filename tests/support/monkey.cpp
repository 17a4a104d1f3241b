#include "support/monkey.h"

#include <fmt/format.h>

namespace jumplab {
namespace {

constexpr std::size_t most_balls = 1200;  // With more, nearly all the time would go to physics.

}  // namespace

Monkey::Monkey(int seed) : random_(static_cast<std::uint32_t>(seed)) {
  for (const char* file : {"formats/level-1.toml", "formats/tuning-1.toml", "formats/tape-1.tape",
                           "formats/replay-1.replay", "maps/cave.ldtk", "maps/room-embedded.tmj",
                           "maps/cases/c25_rooms.ldtk"}) {
    const Path original = source_path("tests/data") / file;
    files_.push_back(folder_.write(original.filename().string(), bytes_of(original)));
  }
  files_.push_back(folder_.write("random.toml", any_scene().level));
  files_.push_back(folder_.write("game.jumplab",
                                 "tuning = 'tuning-1.toml'\nlevels = ['*.ldtk', 'level-1.toml']"));
  files_.push_back(folder_ / "new.toml");
  start_program();
}

void Monkey::start_program() {
  static constexpr std::array levels{"lab", "classic", "pits", "gym", "demo", "dungeon", "summit"};
  if (driver_) Invariants::check_recording(driver_->bench());
  driver_.reset();
  invariants_ = {};
  actions_left_ = 100 + below(600);
  // Each look at this clock takes 4 ms, which drops ticks at the same places in every run.
  const auto clock = [this] { return clock_ += std::chrono::milliseconds(4); };
  const AppOptions options{.workbench = {.history_budget = std::size_t{4} << 20U,
                                         .user_folder = UserFolder{folder_.path() / "user"},
                                         .play = chance(0.2),
                                         .clock = clock},
                           .edit = chance(0.15)};
  driver_ = std::make_unique<AppDriver>(SetupRequest{.level = one_of(levels)}, options);
  invariants_.check(driver_->bench());
}

void Monkey::act() {
  if (--actions_left_ < 0 || driver_->app().quitting() ||
      driver_->bench().simulation().balls().size() > most_balls) {
    start_program();
  }
  driver_->session().shell.dialog == Dialog::file ? answer_file_chooser() : follow_a_habit();
  invariants_.check(driver_->bench());
}

void Monkey::follow_a_habit() {
  struct Habit {
    void (Monkey::*act)();
    int percent;
  };
  static constexpr auto habits = std::to_array<Habit>({{&Monkey::click, 36},
                                                       {&Monkey::press_shortcut, 20},
                                                       {&Monkey::drag, 16},
                                                       {&Monkey::play, 13},
                                                       {&Monkey::turn_wheel, 6},
                                                       {&Monkey::type, 5},
                                                       {&Monkey::drop_file, 2},
                                                       {&Monkey::resize, 1},
                                                       {&Monkey::edit_file_elsewhere, 1}});
  int roll = below(100);
  const auto* habit = habits.data();
  for (; roll >= habit->percent; ++habit) roll -= habit->percent;
  (this->*habit->act)();

  // A real frame is slow to draw in memory.
  if (chance(0.002)) driver_->app().picture();
}

Vec2 Monkey::any_point() {
  const Vec2 size = driver_->app().window().pixel_size().vec();
  return {between(-10, size.x + 10), between(-10, size.y + 10)};
}

Vec2 Monkey::any_control() {
  const auto& controls = driver_->app().ui().landmarks.all();
  if (controls.empty() || chance(0.3)) return any_point();
  const auto& control = one_of(controls);
  controls_used_.insert(control.first);
  const Box& box = control.second;
  return {between(box.left, box.right), between(box.top, box.bottom)};
}

void Monkey::press_shortcut() {
  const Keymap::Entry keys = one_of(driver_->app().keymap().entries());
  const auto position = static_cast<SDL_Scancode>(keys.key);
  const auto modifiers =
      static_cast<Uint16>((keys.control ? KMOD_LCTRL : 0) | (keys.shift ? KMOD_LSHIFT : 0) |
                          (keys.alt ? KMOD_LALT : 0));
  driver_->send_key(position, true, SDLK_UNKNOWN, modifiers);
  driver_->frames(keys.command->id == CommandId::rewind ? 20 : 1);
  driver_->send_key(position, false);
  driver_->frames(3);
}

// A key may stay down through the actions that follow.
void Monkey::play() {
  static constexpr std::array keys{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                                   SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE, SDL_SCANCODE_X};
  driver_->send_key(one_of(keys), chance(0.5));
  driver_->frames(3 + below(8));
}

void Monkey::click() {
  const Vec2 at = any_control();
  const Uint8 button = chance(0.85) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
  driver_->click(at, button);
  if (chance(0.1) && driver_->session().shell.dialog != Dialog::file) driver_->click(at, button);
}

// Now and then, something else happens in the middle of it.
void Monkey::drag() {
  static constexpr std::array<Uint8, 4> buttons{SDL_BUTTON_LEFT, SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT,
                                                SDL_BUTTON_MIDDLE};
  const Uint8 button = one_of(buttons);
  const Vec2 from = any_control();
  const Vec2 to = from + (any_point() - from) * square(between(0, 1));
  driver_->send_button(from, true, button);
  driver_->frames(2);
  driver_->send_motion(to);
  driver_->frames(1);
  if (chance(0.2)) chance(0.8) ? press_shortcut() : drop_file();
  driver_->send_button(to, false, button);
  driver_->frames(4);
}

void Monkey::turn_wheel() {
  driver_->send_motion(any_point());
  driver_->send(
      {.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = static_cast<float>(between(-9, 9))}});
  driver_->frames(3);
}

void Monkey::type() {
  static constexpr std::array texts{"0",   "1",    "-5",   "0,5", "1000",    "20000", "1e9", "1e-9",
                                    "nan", "%s%n", "3 px", "é→",  "9999999", "jump",  "\"",  ""};
  driver_->click(any_control());
  if (driver_->session().shell.dialog != Dialog::file) driver_->type(one_of(texts));
}

void Monkey::resize() {
  SDL_SetWindowSize(driver_->app().window().handle(), smallest_window_size.width + below(1000),
                    smallest_window_size.height + below(700));
  driver_->frames(2);
}

void Monkey::drop_file() {
  driver_->send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(one_of(files_).c_str())}});
  driver_->frames(2);
}

void Monkey::edit_file_elsewhere() {
  const bool level = chance(0.5);
  std::string text = level ? any_scene().level : any_scene().tuning;
  if (chance(0.2)) text.resize(text.size() / 2);
  folder_.write(level ? "random.toml" : "tuning-1.toml", text);
  driver_->frames(30);
}

// Clicks in it could wander to the user's own files, so it only types whole paths.
void Monkey::answer_file_chooser() {
  if (chance(0.5)) return driver_->tap(SDL_SCANCODE_ESCAPE);
  driver_->click("file name");
  driver_->tap(SDL_SCANCODE_A, KMOD_LCTRL);
  const std::string path =
      chance(0.5) ? one_of(files_) : folder_ / fmt::format("saved {}", below(3));
  driver_->type(path);
}

}  // namespace jumplab
