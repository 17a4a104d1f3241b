#include "window/ui/dialogs/dialogs.h"

#include "window/ui/dialogs/bindings_dialog.h"
#include "window/ui/dialogs/file_requests.h"
#include "window/ui/key_list.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {

void Dialogs::show(Dialog dialog) {
  quit_after_saving_ = shown_ == Dialog::quit;
  shown_ = dialog;
}

void Dialogs::ask_for_file(FileRequest request) {
  chooser_.emplace(std::move(request));
  show(Dialog::file);
}

void Dialogs::ask_for_roles(Workbench& bench) {
  const Origin origin = bench.document().level().origin;
  if (is_map(origin.path) &&
      bench.messages().attempt([&] { roles_.emplace(origin.path, origin.import); })) {
    show(Dialog::map_roles);
  }
}

void Dialogs::draw(UiContext& ui) {
  if (shown_ && !ImGui::IsPopupOpen("dialog")) {
    ImGui::OpenPopup("dialog");
    ui.bench.dismiss_notice();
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

  if (shown_) {
    switch (*shown_) {
      case Dialog::file: draw_file_chooser(ui); break;
      case Dialog::export_tuning: draw_export(ui); break;
      case Dialog::map_roles:
        if (!roles_->draw(ui)) close();
        break;
      case Dialog::bindings:
        if (!draw_bindings_dialog(ui)) close();
        break;
      case Dialog::help: draw_help(ui); break;
      case Dialog::quit: draw_quit(ui); break;
    }
  }
  if (!shown_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void Dialogs::draw_file_chooser(UiContext& ui) {
  const FileChooser::Outcome outcome = chooser_->draw(ui);
  if (outcome == FileChooser::Outcome::waiting) return;
  if (outcome == FileChooser::Outcome::cancelled) ui.bench.dismiss_notice();
  if (outcome == FileChooser::Outcome::done && quit_after_saving_) {
    ui.commands.push_back(Command::quit);
  }
  close();
}

void Dialogs::draw_export(UiContext& ui) {
  const ExportDialog::Outcome outcome = export_.draw(ui);
  if (outcome == ExportDialog::Outcome::closed) close();
  if (outcome == ExportDialog::Outcome::save) {
    ask_for_file(request_to_save_export(ui.bench, export_.text(), export_.extension()));
  }
}

void Dialogs::draw_help(UiContext& ui) {
  text("Keys", palette::text, Font::bold);
  draw_key_list(ui.bench.key_scope(), ui.names);
  if (button(ui, "Close")) close();
}

// Only for when the work cannot be kept for the next start.
void Dialogs::draw_quit(UiContext& ui) {
  text("Quit without saving?", palette::text, Font::bold);
  paragraph("There are unsaved changes, and they cannot be kept for the next start.",
            palette::text_soft, px(480));
  const bool tuning_changed = ui.bench.document().draft().modified();
  if (tuning_changed || ui.bench.document().levels().open().modified()) {
    if (button(ui, "Save…")) {
      ask_for_file((tuning_changed ? request_to_save_tuning : request_to_save_level)(ui.bench));
    }
    ImGui::SameLine();
  }
  if (button(ui, "Quit anyway")) ui.commands.push_back(Command::quit);
  ImGui::SameLine();
  if (button(ui, "Cancel")) close();
}

}  // namespace jumplab
