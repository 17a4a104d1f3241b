#pragma once

#include <functional>
#include <optional>

#include "input/menu_moves.h"
#include "scene/play/card.h"
#include "ui/ui_context.h"

namespace jumplab {

// The menus of play mode. Keys, a pad and the mouse all work each of them.
class PlayMenus {
 public:
  PlayMenus(Workbench& bench, Preferences& preferences, Rebinder& rebinder,
            std::vector<Command>& commands)
      : bench_(&bench), preferences_(&preferences), rebinder_(&rebinder), commands_(&commands) {}

  bool shown() const { return page().has_value(); }
  std::optional<Card> card() const;
  void steer(MenuMove move);
  // Call on each frame of play mode, with the screen in pixels.
  void handle_mouse(UiContext& ui, const Box& screen);

 private:
  enum class Page { tuning, pause, options, bindings, end };

  struct Item {
    Card::Row row;
    std::string help;
    std::function<void(PlayMenus&, MenuMove)> act;  // Left and right reach only one with a value.
  };

  std::optional<Page> page() const;
  std::size_t selected() const { return selected_on_ == page() ? selected_ : 0; }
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
  std::optional<Page> selected_on_;
  std::size_t selected_ = 0;
};

}  // namespace jumplab
