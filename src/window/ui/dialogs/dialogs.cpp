#include "window/ui/dialogs/dialogs.h"

#include "window/ui/panels.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

bool draw_help(UiContext& ui) {
  text("Keys", palette::text, Font::bold);
  draw_key_list(scope_of(ui.bench.mode()), ui.names);
  return !button(ui, "Close");
}

bool draw_first_steps(UiContext& ui) {
  text("First steps", palette::text, Font::bold);
  const auto key = [&](CommandId id) { return std::string(ui.shell.keys_of(id)); };
  for (const auto& [step, how] :
       {std::pair{"Play", "Move with {move} and jump with {jump}. Hold " + key(CommandId::rewind) +
                              " to rewind."},
        {"Set up",
         "File > My game… takes your view, tile size and hero, and makes a project with a first "
         "room."},
        {"Tune",
         "Type the jump that you want at the top of the Tune tab, or drag any slider while you "
         "play. " +
             key(CommandId::swap_tunings) + " swaps two tunings."},
        {"Build", key(CommandId::editor) +
                      " opens the level editor. File > Open… opens a map from Tiled, LDtk or "
                      "Godot."},
        {"Check",
         "The Reach tab shows what the player can get to, and which jumps a change has broken."},
        {"Ship",
         "File > Export tuning… writes a controller for Godot, Unity or C#. File > Share… makes "
         "one file for a playtester."}}) {
    text(step, palette::accent, Font::bold);
    ImGui::SameLine(px(96));
    paragraph(ui.names.filled_in(how), palette::text, px(520));
  }
  paragraph(
      "The manual is the folder docs, in the download and in the source code. It begins with a "
      "ten-minute tutorial.",
      palette::text_dim, px(600));
  return !button(ui, "Close");
}

// Only for when the work cannot be kept for the next start.
bool draw_quit(UiContext& ui) {
  text("Quit without saving?", palette::text, Font::bold);
  paragraph("There are unsaved changes, and they cannot be kept for the next start.",
            palette::text_soft, px(480));
  const bool tuning_changed = ui.bench.document().draft().modified();
  if (ui.session.project.modified()) {
    if (button(ui, "Save…")) ui.shell.ask_for_file(ui.saver.project());
    ImGui::SameLine();
  } else if (tuning_changed || ui.bench.document().levels().open().modified()) {
    if (button(ui, "Save…")) {
      ui.shell.ask_for_file(tuning_changed ? ui.saver.tuning() : ui.saver.level());
    }
    ImGui::SameLine();
  }
  if (button(ui, "Quit anyway")) ui.shell.post(CommandId::quit);
  ImGui::SameLine();
  return !button(ui, "Cancel");
}

}  // namespace

void Dialogs::draw(UiContext& ui) {
  prepare(ui);
  std::optional<Dialog>& dialog = ui.shell.dialog;
  if (dialog && !ImGui::IsPopupOpen("dialog")) {
    ImGui::OpenPopup("dialog");
    ui.messages.dismiss_notices();
  }
  ImGui::SetNextWindowPos(im(vec(ImGui::GetIO().DisplaySize) / 2), ImGuiCond_Always,
                          im(anchor::centre));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(22), px(18)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
  const bool open = ImGui::BeginPopupModal(
      "dialog", nullptr,
      (fixed_window & ~ImGuiWindowFlags_NoNav) | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar(2);
  if (!open) return;

  if (dialog && !draw_body(ui, *dialog)) dialog.reset();
  if (!dialog) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void Dialogs::prepare(UiContext& ui) {
  if (auto request = std::exchange(ui.shell.file_request_due, {})) chooser_.emplace(*request);
  if (ui.shell.dialog != Dialog::my_game) my_game_.reset();
  if (ui.shell.dialog == Dialog::my_game && !my_game_) my_game_.emplace(ui.session);
  if (ui.shell.dialog != Dialog::map_roles) return roles_.reset();
  const Origin map = ui.bench.document().level().origin;
  if (!roles_ && map.map() != nullptr) {
    ui.messages.attempt([&] { roles_.emplace(map.file()->path, map.import()); });
  }
  if (!roles_) ui.shell.dialog.reset();
}

bool Dialogs::draw_body(UiContext& ui, Dialog dialog) {
  switch (dialog) {
    case Dialog::file: return chooser_->draw(ui);
    case Dialog::my_game: return my_game_->draw(ui);
    case Dialog::export_tuning: return export_.draw(ui);
    case Dialog::map_roles: return roles_->draw(ui);
    case Dialog::bindings: return draw_bindings_dialog(ui);
    case Dialog::help: return draw_help(ui);
    case Dialog::first_steps: return draw_first_steps(ui);
    case Dialog::quit: break;
  }
  return draw_quit(ui);
}

}  // namespace jumplab
