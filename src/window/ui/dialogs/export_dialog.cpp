#include "window/ui/dialogs/export_dialog.h"

#include <fmt/format.h>

#include "files/text/numbers.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {

bool ExportDialog::draw(UiContext& ui) {
  constexpr double width = 760;
  const TuningDraft& draft = ui.bench.document().draft();
  text(fmt::format("Export {}{}", elided(draft.saved.origin.name, px(400)),
                   draft.modified() ? " (changed)" : ""),
       palette::text, Font::bold);
  draw_choices(ui);

  std::string problem = ui.bench.notice() && ui.bench.notice()->kind == Notice::Kind::error
                            ? ui.bench.notice()->text
                            : "";
  std::string code;
  try {
    code = export_tuning(draft.current, language_, tile_for(ui));
  } catch (const InputError& error) {
    problem = error.what();
  }
  ImGui::PushStyleColor(ImGuiCol_ChildBg, im(palette::background));
  ImGui::BeginChild("preview", {px(width), px(340)}, true, ImGuiWindowFlags_HorizontalScrollbar);
  text(code, palette::text_soft, Font::mono);
  ImGui::EndChild();
  ImGui::PopStyleColor();
  if (!problem.empty()) paragraph(problem, palette::error, px(width));

  ImGui::BeginDisabled(code.empty());
  const bool copy = button(ui, "Copy", 0, true);
  ImGui::SameLine();
  const bool save = button(ui, "Save…");
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (button(ui, "Close")) return false;
  const bool has_project = ui.session.project.open() != nullptr;
  if (has_project) {
    ImGui::SameLine(0, px(24));
    ImGui::Checkbox("Write it again on each save of the project", &for_project_);
    ui.landmarks.mark("Write it again");
  }
  const auto language = static_cast<std::size_t>(language_);
  if (save) {
    ui.shell.ask_for_file(has_project && for_project_
                              ? ui.saver.exported_by_project(language_, tile_for(ui))
                              : ui.saver.exported(code, language_extensions.at(language)));
  }
  if (!copy) return true;
  ImGui::SetClipboardText(code.c_str());
  ui.messages.tell(fmt::format("Copied as {}", language_labels.at(language)));
  return false;
}

double ExportDialog::tile_for(const UiContext& ui) const {
  const LoadedProject* const project = ui.session.project.open();
  const std::optional<double> of_game =
      project != nullptr ? project->project.all_maps.tile : std::nullopt;
  return tile_.value_or(of_game.value_or(ui.bench.document().tuning().world.tile));
}

void ExportDialog::draw_choices(UiContext& ui) {
  for (std::size_t index = 0; index < language_labels.size(); ++index) {
    const auto language = static_cast<Language>(index);
    if (button(ui, language_labels.at(index), px(80), language == language_)) language_ = language;
    ImGui::SameLine(0, px(3));
  }
  ImGui::SameLine(0, px(24));
  text("Your game's tile");
  ImGui::SameLine();

  if (const auto typed = fields_.field(exact_text(tile_for(ui)), px(60))) {
    ui.messages.attempt([&] { tile_ = parse_number(*typed, tile_range, {"The tile size"}); });
  }
  ui.landmarks.mark("Tile", "field");
  ImGui::SameLine();
  text("px", palette::text_dim);
}

}  // namespace jumplab
