#include "window/ui/dialogs/export_dialog.h"

#include <fmt/format.h>

#include "files/text/numbers.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {

ExportDialog::Outcome ExportDialog::draw(UiContext& ui) {
  constexpr double width = 760;
  const TuningDraft& draft = ui.bench.document().draft();
  jumplab::text(fmt::format("Export {}{}", elided(draft.saved.origin.name, px(400)),
                            draft.modified() ? " (changed)" : ""),
                palette::text, Font::bold);
  draw_choices(ui);

  std::string problem = ui.bench.notice() && ui.bench.notice()->kind == Notice::Kind::error
                            ? ui.bench.notice()->text
                            : "";
  try {
    text_ = export_tuning(draft.current, language_, tile_.value_or(draft.current.world.tile));
  } catch (const InputError& error) {
    text_.clear();
    problem = error.what();
  }
  ImGui::PushStyleColor(ImGuiCol_ChildBg, im(palette::background));
  ImGui::BeginChild("preview", {px(width), px(340)}, true, ImGuiWindowFlags_HorizontalScrollbar);
  jumplab::text(text_, palette::text_soft, Font::mono);
  ImGui::EndChild();
  ImGui::PopStyleColor();
  if (!problem.empty()) paragraph(problem, palette::error, px(width));

  ImGui::BeginDisabled(text_.empty());
  const bool copy = primary_button("Copy");
  ui.landmarks.mark("Copy", "button");
  ImGui::SameLine();
  const bool save = button(ui, "Save…");
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (button(ui, "Close")) return Outcome::closed;
  if (!copy) return save ? Outcome::save : Outcome::waiting;
  ImGui::SetClipboardText(text_.c_str());
  ui.bench.messages().tell(
      fmt::format("Copied as {}", language_labels.at(static_cast<std::size_t>(language_))));
  return Outcome::closed;
}

void ExportDialog::draw_choices(UiContext& ui) {
  for (std::size_t index = 0; index < language_labels.size(); ++index) {
    const auto language = static_cast<Language>(index);
    if (option_button(language_labels.at(index), language == language_, px(80))) {
      language_ = language;
    }
    ui.landmarks.mark(language_labels.at(index), "button");
    ImGui::SameLine(0, px(3));
  }
  ImGui::SameLine(0, px(24));
  jumplab::text("Your game's tile");
  ImGui::SameLine();
  const double tile = tile_.value_or(ui.bench.document().tuning().world.tile);
  if (const auto typed = fields_.field(exact_text(tile), px(60))) {
    ui.bench.messages().attempt(
        [&] { tile_ = parse_number(*typed, tile_range, {"The tile size"}); });
  }
  ui.landmarks.mark("Tile", "field");
  ImGui::SameLine();
  jumplab::text("px", palette::text_dim);
}

}  // namespace jumplab
