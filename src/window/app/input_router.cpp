#include "window/app/input_router.h"

#include "session/commands/commands.h"
#include "window/render/imgui/gui.h"

namespace jumplab {
namespace {

// A direction that is held as a menu closes should act at once.
bool also_plays(MenuMove move) {
  return move != MenuMove::choose && move != MenuMove::back;
}

}  // namespace

InputRouter::InputRouter(Session& session, UiContext& ui, PlayMenus& menus, bool use_gamepads)
    : session_(&session), ui_(&ui), menus_(&menus) {
  if (use_gamepads) gamepads_.emplace();
  ui_->shell.shortcuts = keymap_.names();
}

void InputRouter::begin_frame() {
  ui_->shell.typing = ImGui::GetIO().WantTextInput;
  for (const CommandId id : std::exchange(ui_->shell.posted, {})) carry_out(id);
  if (mapped_around_ != ui_->preferences.bindings.keys) update_keymap();
  controls().configure(ui_->preferences.bindings, ui_->preferences.presentation.stick_dead_zone);
  if (ui_->shell.dialog != Dialog::bindings && !menus_->shown()) ui_->rebinder.waiting_for.reset();
}

void InputRouter::handle(SDL_Event& event) {
  if (const auto dropped = take_dropped_file(event)) dropped_.emplace_back(*dropped);
  if (event.type == SDL_KEYMAPCHANGED) update_keymap();
  if (const auto key = as_key_event(event)) handle_key(*key);
  if (const auto pad = gamepads_ ? gamepads_->take(event) : std::nullopt) handle_pad(*pad);
  if (is_from_pointer(event)) session_->bench.frame_budget.note_pointer_in_use();
  if (is_focus_loss(event)) lose_focus();
  if (event.type == SDL_QUIT) carry_out(CommandId::quit);
  if (std::string news = ui_->rebinder.take_news(); !news.empty()) ui_->messages.tell(news);
}

void InputRouter::end_events() {
  if (!dropped_.empty()) open_dropped(*session_, std::exchange(dropped_, {}));
}

void InputRouter::handle_key(const KeyEvent& key) {
  Shell& shell = ui_->shell;
  shell.last_key = key;
  ui_->pad_used_last = false;
  if (ui_->rebinder.offer(key, keymap_, ui_->preferences.bindings)) return;
  const std::optional<MenuMove> move = menu_move_of(key, ui_->preferences.bindings);
  if (move && menus_->shown() && !shell.dialog) {
    if (also_plays(*move)) controls().handle(key);
    return menus_->steer(*move);
  }

  const bool typing = shell.typing || (shell.dialog && shell.dialog != Dialog::help &&
                                       shell.dialog != Dialog::quit);
  if (!key.down && keymap_.is_key_of(CommandId::rewind, key.key)) {
    session_->bench.run().set_rewinding(false);
  }
  const Command* const found = command_for(key);
  // A release always counts, or a key that was down when typing began would stick.
  if (!key.down || !(typing || ui_->bench.mode().editing() || found != nullptr)) {
    controls().handle(key);
  }
  if (found == nullptr) return;
  const Shortcut::InText in_text = found->shortcut.in_text;
  if (!typing || in_text == Shortcut::InText::works) return carry_out(found->id);
  if (key.control && !shell.dialog && in_text == Shortcut::InText::ends_typing) {
    // It waits a frame for the field to hand in what was typed.
    Gui::end_typing();
    shell.post(found->id);
  }
}

// While the game runs, a Shift that dashes is no modifier.
const Command* InputRouter::command_for(KeyEvent key) const {
  const bool shift_plays =
      mapped_around_.action_of(Key::left_shift) || mapped_around_.action_of(Key::right_shift);
  const Run& run = ui_->bench.run();
  if (shift_plays && !key.control && !run.paused() && !run.in_past()) key.shift = false;
  return keymap_.command_for(key, scope_of(ui_->bench.mode()));
}

void InputRouter::update_keymap() {
  mapped_around_ = ui_->preferences.bindings.keys;
  keymap_ = Keymap(printed_on, mapped_around_, host_);
  ui_->shell.shortcuts = keymap_.names();
}

void InputRouter::handle_pad(const PadEvent& event) {
  const ModeMachine& mode = ui_->bench.mode();
  const auto* const moved = std::get_if<PadEvent::ButtonMoved>(&event.what);
  const bool is_press = moved != nullptr && moved->down;
  const std::optional<MenuMove> move = pad_menu_moves_.take(event);
  if (is_press || move) ui_->pad_used_last = true;
  if (std::holds_alternative<PadEvent::Unplugged>(event.what)) ui_->pad_used_last = false;

  if (is_press &&
      (ui_->rebinder.offer(moved->button, ui_->preferences.bindings) || mode.editing())) {
    return;
  }
  if (ui_->shell.dialog && move == MenuMove::back) return carry_out(CommandId::cancel);
  if (menus_->shown() && move) {
    if (also_plays(*move)) controls().handle(event);
    return menus_->steer(*move);
  }
  if (controls().handle(event) || !is_press) return;
  if (moved->button == PadButton::start) {
    carry_out(mode.game_waits() ? CommandId::panels : CommandId::pause);
  }
  if (moved->button == PadButton::back) carry_out(CommandId::restart);
}

void InputRouter::lose_focus() {
  Run& run = session_->bench.run();
  run.controls().release_all();
  run.set_rewinding(false);
  if (ui_->bench.mode().is(Mode::playing) && !run.tape()) run.set_paused(true);
}

// An open menu, which the session knows nothing of, has the first claim on two commands.
void InputRouter::carry_out(CommandId id) {
  if (id == CommandId::cancel && Gui::close_menus(ui_->shell.dialog ? 1 : 0)) return;
  if (id == CommandId::pause && menus_->shown()) return menus_->steer(MenuMove::back);
  command(id).carry_out(*session_);
}

}  // namespace jumplab
