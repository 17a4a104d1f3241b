// Where each key and pad event goes.

#include "window/app/app.h"
#include "window/platform/events.h"

namespace jumplab {
namespace {

// The keys that a text field has no use for.
bool works_while_typing(Command command) {
  return command == Command::cancel || command == Command::toggle_help ||
         command == Command::toggle_full_screen || command == Command::screenshot;
}

bool belongs_to_a_text_field(Command command) {
  return command == Command::undo || command == Command::redo || command == Command::select_all;
}

// A direction that is held as a menu closes should act at once.
bool also_plays(MenuMove move) {
  return move != MenuMove::choose && move != MenuMove::back;
}

}  // namespace

void App::handle_events() {
  for (const Command command : std::exchange(commands_, {})) carry_out(command);
  bench_.run().controls().configure(preferences_.bindings,
                                    preferences_.presentation.stick_dead_zone);
  if (ui_.dialogs().shown() != Dialog::bindings && !menus_.shown()) rebinder_.waiting_for.reset();
  while (const std::optional<SDL_Event> event = poll_event()) handle_event(*event);
  if (std::string news = rebinder_.take_news(); !news.empty()) {
    bench_.messages().tell(std::move(news));
  }
}

void App::handle_event(SDL_Event event) {
  since_event_ = {};
  if (const auto dropped = take_dropped_file(event)) {
    ui_.dialogs().close();
    if (bench_.play().on()) bench_.visit_lab();
    bench_.open_file(*dropped);
  }
  gui_events_.push(event);
  if (const auto key = as_key_event(event)) handle_key(*key);
  if (const auto pad = gamepads_ ? gamepads_->take(event) : std::nullopt) handle_pad(*pad);
  if (is_from_pointer(event)) bench_.frame_budget().note_pointer_in_use();
  if (is_focus_loss(event)) lose_focus();
  if (is_close_request(event)) quit();
}

void App::handle_key(const KeyEvent& key) {
  pad_used_last_ = false;
  if (rebinder_.offer(key, preferences_.bindings)) return;
  const std::optional<Dialog> dialog = ui_.dialogs().shown();
  if (const auto move = menu_move_of(key, preferences_.bindings);
      move && menus_.shown() && !dialog) {
    if (also_plays(*move)) bench_.run().controls().handle(key);
    return menus_.steer(*move);
  }

  const bool typing = ImGui::GetIO().WantTextInput || (dialog && takes_the_keyboard(*dialog));
  if (key.key == shortcut_for(Command::rewind).key && !key.down) bench_.run().set_rewinding(false);
  // A release always counts, or a key that was down when typing began would stick.
  if ((!key.down || !(typing || bench_.editing())) && bench_.run().controls().handle(key)) return;

  const std::optional<Command> command = command_for(key, bench_.key_scope());
  if (!command) return;
  if (!typing || works_while_typing(*command)) {
    carry_out(*command, key.shift);
  } else if (key.control && !dialog && !belongs_to_a_text_field(*command)) {
    // It waits a frame for the field to hand in what was typed.
    Gui::end_typing();
    commands_.push_back(*command);
  }
}

void App::handle_pad(const PadEvent& event) {
  const auto* const moved = std::get_if<PadEvent::ButtonMoved>(&event.what);
  const bool is_press = moved != nullptr && moved->down;
  const std::optional<MenuMove> move = pad_menu_moves_.take(event);
  if (is_press || move) pad_used_last_ = true;
  if (std::holds_alternative<PadEvent::Unplugged>(event.what)) pad_used_last_ = false;

  if (is_press && (rebinder_.offer(moved->button, preferences_.bindings) || bench_.editing())) {
    return;
  }
  if (ui_.dialogs().shown() && move == MenuMove::back) return cancel();
  if (menus_.shown() && move) {
    if (also_plays(*move)) bench_.run().controls().handle(event);
    return menus_.steer(*move);
  }
  if (bench_.run().controls().handle(event) || !is_press) return;
  if (moved->button == PadButton::start) {
    carry_out(bench_.play().phase() == PlayMode::Phase::in_lab ? Command::toggle_panels
                                                               : Command::toggle_pause);
  }
  if (moved->button == PadButton::back) carry_out(Command::restart);
}

void App::lose_focus() {
  bench_.run().controls().release_all();
  bench_.run().set_rewinding(false);
  if (bench_.play().phase() == PlayMode::Phase::playing && !bench_.run().tape()) {
    bench_.run().set_paused(true);
  }
}

}  // namespace jumplab
