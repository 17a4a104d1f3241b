#pragma once

#include <functional>
#include <map>
#include <optional>

#include "session/input/menu_moves.h"
#include "window/scene/play/card.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// The menus of play mode. Keys, a pad and the mouse all work each of them.
class PlayMenus {
 public:
  PlayMenus(Workbench& bench, Preferences& preferences, Rebinder& rebinder,
            std::vector<Command>& commands)
      : bench_(&bench), preferences_(&preferences), rebinder_(&rebinder), commands_(&commands) {}

  bool shown() const { return page().has_value(); }
  // For a moment the end screen takes no choice, so that a last jump does not skip it.
  bool holds_off() const { return page() == Page::end && seconds_shown_ < 1; }
  std::optional<Card> card() const;
  void steer(MenuMove move);
  // Call on each frame of play mode, with the screen in pixels.
  void handle_mouse(UiContext& ui, const Box& screen);

 private:
  enum class Page { tuning, pause, options, bindings, end };

  struct Item {
    Card::Row row;
    std::string help;
    std::function<void(PlayMenus&, MenuMove)> act;
    bool adjustable = false;  // Left and right then act on it too.
  };

  std::optional<Page> page() const;
  std::size_t selected() const;
  void select(std::size_t index);
  void go_back();

  std::vector<Item> items() const;
  std::vector<Item> tuning_items() const;
  std::vector<Item> pause_items() const;
  std::vector<Item> option_items() const;
  std::vector<Item> binding_items() const;
  std::vector<Item> end_items() const;
  static Item command_item(std::string label, Command command, std::string help = "");
  static Item page_item(std::string label, std::optional<Page> page);

  Workbench* bench_;
  Preferences* preferences_;
  Rebinder* rebinder_;
  std::vector<Command>* commands_;
  std::optional<Page> under_pause_;
  std::map<std::optional<Page>, std::size_t> selected_;
  double seconds_shown_ = 0;
};

}  // namespace jumplab
