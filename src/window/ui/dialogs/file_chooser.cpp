#include "window/ui/dialogs/file_chooser.h"

#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

constexpr double chooser_width = 680;
constexpr double places_width = 230;
constexpr double list_height = 250;

// Returns whether it was clicked. The label is painted, because a file's name may hold ImGui's ##.
bool path_row(UiContext& ui, const std::string& label, const Path& path, Colour colour,
              bool chosen = false, std::string_view kind = "") {
  const IdScope id(path.string());
  const Vec2 corner = vec(ImGui::GetCursorScreenPos());
  const float width = ImGui::GetContentRegionAvail().x;
  const bool clicked = ImGui::Selectable(
      "##row", chosen,
      ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups);
  ui.landmarks.mark(label, "row");
  paint_text(elided(label, width - text_width(kind) - px(6)), corner, {}, colour);
  paint_text(kind, corner + Vec2{width, 0}, {1, 0}, palette::text_dim);
  return clicked;
}

}  // namespace

FileChooser::FileChooser(FileRequest request) : request_(std::move(request)) {
  const Path start = full_path(request_.suggestion);
  go_to(saving() ? start.parent_path() : start);
  if (!saving()) return;
  name_ = start.filename().string();
  ask_about(start);
}

bool FileChooser::draw(UiContext& ui) {
  text(request_.title, palette::text, Font::bold);
  if (!request_.explanation.empty()) {
    paragraph(request_.explanation, palette::text_soft, px(chooser_width));
  }
  if (button(ui, "Up")) go_to(folder_.parent_path());
  ImGui::SameLine();
  const std::string folder =
      ui.bench.page ? "In this browser" + without(folder_.string(), ui.bench.page->home.string())
                    : folder_.string();
  text(elided(folder, px(chooser_width - 50)), palette::text_soft);

  bool confirmed = draw_places(ui);
  ImGui::SameLine();
  confirmed |= draw_entries(ui);
  confirmed |= draw_name_field();
  ui.landmarks.mark("file name");
  draw_hint(ui);

  std::string_view verb = saving() ? "Save" : "Open";
  if (request_.picks_folder && !saving()) verb = "Choose this folder";
  if (to_replace_) verb = "Replace";
  confirmed |= button(ui, verb, 0, true);
  ImGui::SameLine();
  if (button(ui, "Cancel")) {
    ui.messages.dismiss_notices();
    return false;
  }
  if (!confirmed || !try_name(ui)) return true;
  if (ui.shell.quit_after_saving) ui.shell.post(CommandId::quit);
  return false;
}

void FileChooser::go_to(const Path& folder) {
  folder_ = full_path(folder);
  entries_ = list_folder(folder_, request_.extensions);
  to_replace_.reset();
}

bool FileChooser::draw_places(UiContext& ui) {
  begin_dark_child("places", {px(places_width), px(list_height)});
  const auto place = [&](const std::string& label, const Path& folder) {
    const IdScope id(label);
    if (path_row(ui, label, folder, palette::accent, full_path(folder) == folder_)) go_to(folder);
  };
  place(ui.bench.page ? "In this browser" : "Working folder", ".");
  if (!ui.bench.page) place("Home", typed_path("~/"));
  if (ui.bench.user_folder) place("My presets", ui.bench.user_folder->presets());

  bool confirmed = false;
  bool has_heading = false;
  for (const Path recent : ui.preferences.recent_files) {
    if (!find_word(recent.extension().string(), request_.extensions)) continue;
    if (!std::exchange(has_heading, true)) text("Recent", palette::text_dim);
    if (path_row(ui, recent.filename().string(), recent, palette::text, false, kinds_.of(recent))) {
      go_to(recent.parent_path());
      name_ = recent.filename().string();
      confirmed = !saving();
    }
    tooltip(recent.string());
  }
  ImGui::EndChild();
  return confirmed;
}

bool FileChooser::draw_entries(UiContext& ui) {
  const float width = px(chooser_width - places_width) - ImGui::GetStyle().ItemSpacing.x;
  begin_dark_child("entries", {width, px(list_height)});
  if (entries_.empty()) text("No folders here, and no files of this kind.", palette::text_dim);
  std::optional<FolderEntry> clicked;
  for_each_visible_row(entries_.size(), 0, [&](std::size_t row) {
    const FolderEntry& entry = entries_[row];
    const std::string name = entry.path.filename().string();
    if (path_row(ui, name + (entry.is_folder ? "/" : ""), entry.path,
                 entry.is_folder ? palette::accent : palette::text, name == name_,
                 entry.is_folder ? "" : kinds_.of(entry.path))) {
      clicked = entry;
    }
  });
  ImGui::EndChild();
  if (!clicked) return false;

  // The second click on a folder would land on whatever is listed there next.
  const bool second_click = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  const std::string name = clicked->path.filename().string();
  if (second_click) return !clicked->is_folder && name == name_;
  if (clicked->is_folder) {
    go_to(clicked->path);
  } else if (name != name_) {
    name_ = name;
    to_replace_.reset();
  }
  return false;
}

bool FileChooser::draw_name_field() {
  if (wants_focus_) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(px(chooser_width));
  const bool entered = input_text(
      "##name", name_, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  wants_focus_ = entered;  // If the dialog stays up, the name can be corrected at once.
  if (ImGui::IsItemEdited() && !entered) to_replace_.reset();
  return entered;
}

void FileChooser::draw_hint(UiContext& ui) const {
  if (draw_error(ui, px(chooser_width))) return;
  if (to_replace_) {
    paragraph(question_, palette::changed, px(chooser_width));
  } else if (ui.bench.page && saving()) {
    text("It is kept in this browser, and downloaded.", palette::text_dim);
  } else {
    text("A name in this folder, or a whole path.", palette::text_dim);
  }
}

bool FileChooser::try_name(UiContext& ui) {
  if (trimmed(name_).empty() && (saving() || !request_.picks_folder)) return false;
  ui.messages.dismiss_notices();
  Path path = folder_ / typed_path(name_);
  if (request_.picks_folder) return request_.act(trimmed(name_).empty() ? folder_ : path);
  if (is_folder(path)) {
    go_to(path);
    name_.clear();
    return false;
  }
  if (!saving()) return request_.act(path);
  if (!path.has_extension() && !path_exists(path)) path += request_.extensions.front();
  return !ask_about(path) && request_.act(path);
}

bool FileChooser::ask_about(const Path& path) {
  const std::optional<std::string> occupant = request_.in_the_way(path);
  if (!occupant || to_replace_ == path) return false;
  to_replace_ = path;
  question_ = *occupant + " If you replace it, a copy is kept beside it.";
  return true;
}

}  // namespace jumplab
