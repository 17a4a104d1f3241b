#include "ui/dialogs.h"

#include <fmt/core.h>

#include "formats/text/words.h"
#include "storage/test_bundle.h"
#include "ui/key_list.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/typed_field.h"

namespace jumplab {
namespace {

constexpr double dialog_width = 480;

void heading(std::string_view title, std::string_view explanation) {
  text(title, palette::text, Font::bold);
  if (!explanation.empty()) paragraph(explanation, palette::text_soft, px(dialog_width));
}

std::string working_folder_note() {
  std::error_code ignored;
  return "A relative path starts from " + std::filesystem::current_path(ignored).string();
}

}  // namespace

void Dialogs::show(Dialog dialog, Workbench& bench) {
  quit_after_saving_ = shown_ == Dialog::quit;
  shown_ = dialog;
  wants_focus_ = true;
  to_replace_.reset();
  bench.dismiss_notice();
  const Origin& tuning = bench.document().draft().saved.origin;
  const std::string level = Path(bench.document().level().origin.name).stem().string();
  if (dialog == Dialog::open) path_.clear();
  if (dialog == Dialog::save_replay) path_ = unused_path({}, level, ".replay").string();
  if (dialog == Dialog::save_test) path_ = unused_path({}, level, ".tape").string();
  if (dialog == Dialog::save_tuning) {
    path_ = tuning.built_in() ? "my-" + tuning.name + ".toml" : tuning.path.string();
    if (!tuning.built_in() && bench.document().would_lose_content(tuning.path)) {
      to_replace_ = tuning.path;
    }
  }
}

void Dialogs::draw(UiContext& ui) {
  if (shown_ && !ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");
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
      case Dialog::open: draw_open(ui); break;
      case Dialog::save_tuning: draw_save_tuning(ui); break;
      case Dialog::save_replay: draw_save_replay(ui); break;
      case Dialog::save_test: draw_save_test(ui); break;
      case Dialog::help: draw_help(ui); break;
      case Dialog::quit: draw_quit(ui); break;
    }
  }
  if (!shown_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void Dialogs::draw_open(UiContext& ui) {
  heading("Open", "Type the path of a tuning, a level, a tape or a replay.");
  const std::optional<Path> path = ask_for_path(ui, "Open");
  if (path && ui.bench.open_file(*path)) close();
}

void Dialogs::draw_save_tuning(UiContext& ui) {
  heading("Save the tuning", "");
  const auto path = ask_where_to_save(
      ui, ".toml", [&](const Path& file) { return ui.bench.document().would_lose_content(file); });
  if (!path || !ui.bench.save_tuning(*path)) return;
  if (quit_after_saving_) ui.commands.push_back(Command::quit);
  close();
}

void Dialogs::draw_save_replay(UiContext& ui) {
  heading("Save a replay", "The whole run as it was played, in one file that needs nothing else.");
  const auto path = ask_where_to_save(ui, ".replay", path_exists);
  if (path && ui.bench.save_replay(*path)) close();
}

void Dialogs::draw_save_test(UiContext& ui) {
  heading("Save as test", fmt::format("A tape that expects {} to go as it was played. Its level "
                                      "and tuning are saved beside it.",
                                      ui.bench.run().marked() ? "the marked range"
                                                              : "the run up to the shown tick"));
  const auto path = ask_where_to_save(ui, ".tape", [](const Path& tape) {
    return std::ranges::any_of(test_bundle_paths(tape), path_exists);
  });
  if (path && ui.bench.save_test(*path)) close();
}

void Dialogs::draw_help(UiContext& ui) {
  heading("Keys", "");
  draw_key_list();
  ImGui::Spacing();
  draw_cancel(ui, "Close");
}

void Dialogs::draw_quit(UiContext& ui) {
  const Document& document = ui.bench.document();
  if (document.draft().modified()) {
    heading("Quit without saving?", "The tuning has changes that are not saved.");
    if (button(ui, "Save…")) show(Dialog::save_tuning, ui.bench);
  } else {
    heading("Quit without saving?", "The Preset menu holds drafts that are not saved.");
    if (ImGui::Button("Open the latest draft") && !document.set_aside().empty()) {
      ui.bench.resume_draft(document.set_aside().size() - 1);
      close();
    }
  }
  ImGui::SameLine();
  if (button(ui, "Quit anyway")) ui.commands.push_back(Command::quit);
  ImGui::SameLine();
  draw_cancel(ui, "Cancel");
}

std::optional<Path> Dialogs::ask_for_path(UiContext& ui, std::string_view verb) {
  if (wants_focus_) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(px(dialog_width));
  bool confirmed = input_text(
      "##path", path_, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  wants_focus_ = confirmed;  // If the dialog stays up, the path can be corrected at once.
  if (ImGui::IsItemEdited() && !confirmed) to_replace_.reset();

  const std::optional<Notice>& notice = ui.bench.notice();
  if (notice && notice->kind == Notice::Kind::error) {
    paragraph(notice->text, palette::error, px(dialog_width));
  } else if (to_replace_) {
    paragraph(
        fmt::format("{} holds something that is not open here. Replace it?", to_replace_->string()),
        palette::changed, px(dialog_width));
  } else {
    paragraph(working_folder_note(), palette::text_dim, px(dialog_width));
  }

  ImGui::Spacing();
  confirmed |= primary_button(verb);
  ui.landmarks.mark(verb, "button");
  ImGui::SameLine();
  draw_cancel(ui, "Cancel");
  if (!confirmed || trimmed(path_).empty()) return std::nullopt;
  ui.bench.dismiss_notice();
  return typed_path(path_);
}

std::optional<Path> Dialogs::ask_where_to_save(UiContext& ui, std::string_view extension,
                                               const std::function<bool(const Path&)>& in_the_way) {
  std::optional<Path> path = ask_for_path(ui, to_replace_ ? "Replace" : "Save");
  if (!path) return std::nullopt;
  if (!path->has_extension() && !path_exists(*path)) *path += extension;
  if (!in_the_way(*path) || path == to_replace_) return path;
  to_replace_ = path;
  return std::nullopt;
}

void Dialogs::draw_cancel(UiContext& ui, const char* label) {
  if (button(ui, label)) {
    ui.bench.dismiss_notice();
    close();
  }
}

}  // namespace jumplab
