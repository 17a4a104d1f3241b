#pragma once

#include <memory>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "pinned/scene_generator.h"
#include "support/app_driver.h"
#include "support/invariants.h"
#include "support/paths.h"

namespace jumplab {

// Works the whole interface at random. Every file that it opens or saves is in a folder of its own.
class Monkey {
 public:
  explicit Monkey(int seed);

  // One key, click, drag, resize, load or edit, and the frames that answer it. Throws if that
  // breaks one of the `Invariants`.
  void act();

  AppDriver& driver() { return *driver_; }
  const std::set<std::string>& controls_used() const { return controls_used_; }

 private:
  template <typename Items>
  const auto& one_of(const Items& items) {
    return *std::next(std::begin(items), below(static_cast<int>(std::size(items))));
  }

  double between(double low, double high) {
    return low + (high - low) * 0x1p-32 * static_cast<double>(random_());
  }
  int below(int limit) { return static_cast<int>(between(0, limit)); }
  bool chance(double share) { return between(0, 1) < share; }
  GeneratedScene any_scene() {
    return generate_scene(static_cast<std::uint32_t>(random_()), Revision::current);
  }

  void start_program();
  void follow_a_habit();
  Vec2 any_point();
  Vec2 any_control();
  void press_shortcut();
  void play();
  void click();
  void drag();
  void turn_wheel();
  void type();
  void resize();
  void drop_file();
  void edit_file_elsewhere();
  void answer_file_chooser();

  std::mt19937 random_;
  Invariants invariants_;
  TempFolder folder_;
  std::vector<std::string> files_;
  std::set<std::string> controls_used_;
  Duration clock_{};
  int actions_left_ = 0;  // Until the program is ended and started again.
  std::unique_ptr<AppDriver> driver_;
};

}  // namespace jumplab
