#include "window/ui/ui.h"

#include <cmath>

#include "files/text/input_error.h"
#include "session/run/ball_tools.h"
#include "window/render/imgui/gui.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

// A card moves aside from signs, and then stays put for as long as it can, so as to be clicked.
Vec2 place_of_card(const UiContext& ui, const Box& last, Vec2 at, Vec2 anchor, const Box& area) {
  const Vec2 corner = at - Vec2{last.width() * anchor.x, last.height() * anchor.y};
  const auto covers_a_sign = [&](const Box& box) {
    return std::ranges::any_of(ui.signs, [&](const Box& sign) { return sign.overlaps(box); });
  };
  const Box wanted = Box::between(corner, corner + last.size());
  const Box kept = !covers_a_sign(wanted) && !last.contains(vec(ImGui::GetMousePos())) ? wanted
                   : last.contains(vec(ImGui::GetMousePos())) || !covers_a_sign(last)
                       ? last
                       : free_place(wanted, ui.signs, area, area.height()).value_or(wanted);
  return kept.top_left() + Vec2{kept.width() * anchor.x, kept.height() * anchor.y};
}

void begin_card(UiContext& ui, const char* id, Vec2 at, Vec2 anchor, const Box& area,
                Colour border) {
  if (const auto last = ui.cards.find(id); last != ui.cards.end()) {
    at = place_of_card(ui, last->second, at, anchor, area);
  }
  ImGui::SetNextWindowPos(im(at), ImGuiCond_Always, im(anchor));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, px(1));
  ImGui::PushStyleColor(ImGuiCol_Border, im(border));
  ImGui::Begin(
      id, nullptr,
      fixed_window | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
  const Vec2 corner = vec(ImGui::GetWindowPos());
  ui.cards[id] = Box::between(corner, corner + vec(ImGui::GetWindowSize()));
}

float card_text_width(const Box& area) {
  return std::max(std::min(px(560), static_cast<float>(area.width()) - px(200)), px(100));
}

void draw_notices(UiContext& ui, const Box& area) {
  if (ui.messages.notices().empty()) return void(ui.cards.erase("notice"));

  const bool has_problem = ui.messages.has_problem();
  begin_card(ui, "notice", {area.centre().x, area.bottom - px(44)}, anchor::bottom, area,
             has_problem ? palette::error : palette::solid_edge);
  ImGui::BeginGroup();
  for (const Notice& notice : ui.messages.notices()) {
    if (has_problem) ImGui::AlignTextToFramePadding();
    if (notice.kind != Notice::Kind::news) {
      text(notice.kind == Notice::Kind::error ? "Error" : "Note", palette::error, Font::bold);
      ImGui::SameLine();
    }
    paragraph(notice.text, palette::text, card_text_width(area));
  }
  ImGui::EndGroup();
  if (has_problem) {
    ImGui::SameLine();
    if (button(ui, "Dismiss")) ui.messages.dismiss_notices();
  }
  ImGui::End();
}

// The one about a map's guesses waits while the map asks for its start or its exit.
const Question* question_to_show(const UiContext& ui) {
  const Question* const question = ui.messages.question();
  const bool waits = question != nullptr && question->subject == "map roles" && ui.roles.wanted();
  return waits ? nullptr : question;
}

void draw_question(UiContext& ui, const Box& area) {
  const Question* const question = question_to_show(ui);
  if (question == nullptr) return void(ui.cards.erase("question"));
  begin_card(ui, "question", {area.centre().x, area.top + px(44)}, anchor::top, area,
             palette::changed);
  paragraph(question->text, palette::text, card_text_width(area));
  std::optional<std::size_t> chosen;
  for (std::size_t index = 0; index < question->answers.size(); ++index) {
    if (index > 0) ImGui::SameLine();
    if (button(ui, question->answers[index].label, 0, index == 0)) chosen = index;
  }
  ImGui::End();
  if (chosen) ui.opener.answer(*chosen);
}

void draw_prompt(UiContext& ui, const Box& area) {
  const std::optional<ThingKind> wanted =
      ui.bench.mode().editing() ? std::nullopt : ui.roles.wanted();
  if (!wanted || question_to_show(ui) != nullptr) return void(ui.cards.erase("prompt"));
  begin_card(ui, "prompt", {area.centre().x, area.top + px(44)}, anchor::top, area,
             palette::accent);
  ImGui::AlignTextToFramePadding();
  text(wanted == ThingKind::spawn ? "Click where the player starts" : "Click the exit",
       palette::text, Font::bold);
  ImGui::SameLine(0, px(14));
  text(ui.roles.candidates().empty() ? "The wheel zooms"
                                     : "Likely ones are ringed, and the wheel zooms",
       palette::text_dim);
  ImGui::SameLine(0, px(14));
  if (button(ui, "Not now")) {
    ui.roles.decline();
    ui.shell.fit_view_due = !ui.roles.wanted();
  }
  ImGui::End();
}

// Only a map has roles.
void draw_tabs(UiContext& ui) {
  const std::size_t count = tab_names.size() - (ui.roles.has_map() ? 0 : 1);
  if (!ui.roles.has_map() && ui.preferences.tab == Tab::roles) ui.preferences.tab = Tab::tune;
  ImGui::PushFont(gui_font(ui.roles.has_map() ? Font::regular : Font::bold));  // So that all fit.
  float spare = ImGui::GetContentRegionAvail().x;
  for (const std::string_view name : std::span(tab_names).first(count)) spare -= text_width(name);
  const float padding = spare / static_cast<float>(count);
  for (std::size_t index = 0; index < count; ++index) {
    const std::string name(tab_names.at(index));
    if (index > 0) ImGui::SameLine(0, 0);
    if (ImGui::InvisibleButton(name.c_str(), {text_width(name) + padding, px(34)})) {
      ui.preferences.tab = static_cast<Tab>(index);
    }
    ui.landmarks.mark(name, "tab");

    const Box box = last_item_box();
    const bool chosen = ui.preferences.tab == static_cast<Tab>(index);
    paint_text(name, box.centre(), anchor::centre,
               chosen || ImGui::IsItemHovered() ? palette::text : palette::text_dim);
    if (chosen) paint_box({box.left, box.bottom - px(2), box.right, box.bottom}, palette::accent);
  }
  ImGui::PopFont();
}

void grab_or_add(UiContext& ui, Vec2 point, std::optional<std::size_t> ball) {
  if (!ball && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) &&
      ui.run.add_balls(one_ball_at(point, ui.bench.simulation().level()))) {
    ball = ui.bench.simulation().balls().size() - 1;
  }
  if (ball) ui.run.apply(MouseJoint{*ball, point});
}

void remove_or_drop_player(UiContext& ui, Vec2 point, std::optional<std::size_t> ball) {
  if (ball) return ui.run.apply(RemoveBall{*ball});
  ui.run.apply(PlacePlayer{point - ui.bench.simulation().stage().upright_body.centre()});
}

void play_with_mouse(UiContext& ui, Vec2 point, double reach) {
  if (const std::optional<MouseJoint> hand = ui.bench.simulation().world().balls.mouse_joint) {
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
      ui.run.apply(ReleaseBall{});
    } else if (hand->target != point) {
      ui.run.apply(MouseJoint{hand->ball, point});
    }
    return;
  }
  if (!ImGui::IsItemHovered()) return;
  const auto ball = ball_at(point, reach, ui.bench.simulation());
  if (ball) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) grab_or_add(ui, point, ball);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) remove_or_drop_player(ui, point, ball);
}

void inspect_with_mouse(UiContext& ui, Vec2 point, double reach) {
  const Vec2 whole_pixel{std::round(point.x), std::round(point.y)};
  std::optional<Ruler>& ruler = ui.inspection.ruler;
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    ruler = {whole_pixel, whole_pixel};
    ui.preferences.tab = Tab::inspect;
  }
  if (ruler && ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
    ruler->to = whole_pixel;
  }

  if (!was_a_click(ImGuiMouseButton_Left)) return;
  ui.inspection.selected = pick({ui.bench.simulation()}, point, reach);
  if (ui.inspection.selected) ui.preferences.tab = Tab::inspect;
}

// Returns whether the left button was meant for Reach.
bool watch_with_mouse(UiContext& ui) {
  if (ImGui::IsItemHovered() && ui.reach.has_lit()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (!ImGui::IsItemClicked(ImGuiMouseButton_Left)) return false;
  if (ui.reach.watch_lit()) return true;
  ui.reach.stop_watching();
  return ui.preferences.on_tab(Tab::reach);
}

// `pans` is a button that does so besides the middle one.
void move_view(UiContext& ui, ImGuiMouseButton pans) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    ui.camera.zoom_about(vec(io.MousePos), std::exp2(io.MouseWheel / 2.0));
  }
  const bool dragged =
      ImGui::IsMouseDragging(ImGuiMouseButton_Middle) || ImGui::IsMouseDragging(pans);
  if (ImGui::IsItemActive() && dragged) ui.camera.pan(vec(io.MouseDelta));
}

void edit_with_mouse(UiContext& ui, Vec2 point, double reach,
                     std::optional<Pointer>& waiting_press) {
  Editor& editor = ui.editor;
  const Pointer pointer{point, reach, ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl};
  if (ImGui::IsItemHovered() && editor.grip_under(pointer)) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
  if (const auto press = std::exchange(waiting_press, std::nullopt)) editor.press(*press);
  if (ImGui::IsItemClicked(ImGuiMouseButton_Left)) waiting_press = pointer;
  editor.drag(pointer);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) editor.release();

  if (!was_a_click(ImGuiMouseButton_Right)) return;
  if (const auto id = editor.thing_under(pointer)) {
    editor.select({*id});
    editor.erase();
  }
}

void handle_mouse_in_level(UiContext& ui, const Box& area, std::optional<Pointer>& waiting_press,
                           RoleClicks& role_clicks) {  // A window with no look of its own: through
                                                       // it, ImGui settles who has the mouse.
  place_next_window(area);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("level", nullptr,
               fixed_window | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
  ImGui::InvisibleButton("level", im(Vec2{std::max(area.width(), 1.0), area.height()}),
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);

  const Projection projection = ui.camera.projection();
  const Box storable = Box::around({}, Vec2{1, 1} * coordinate_range.max);
  const Vec2 point =
      storable.nearest_to(projection.to_level(area.nearest_to(vec(ImGui::GetMousePos()))));
  const double reach = px(10) / projection.zoom;  // Balls move, so a near miss counts.

  const bool editing = ui.bench.mode().editing();  // The editor shows the level as it starts.
  const bool is_over = ImGui::IsItemHovered() || ImGui::IsItemActive();
  ui.shell.pointer = is_over ? std::optional(point) : std::nullopt;
  if (is_over) ui.reach.point_at(point, reach, editing ? 0 : ui.bench.simulation().world().time);
  if (editing) {
    edit_with_mouse(ui, point, reach, waiting_press);
    move_view(ui, ImGuiMouseButton_Right);
    return ImGui::End();
  }

  // In the past a stray click must not drop the rest of the recording.
  const Run& run = ui.bench.run();
  const bool recorded = run.in_past() || run.playback() != Playback::live || run.tape();
  const bool holds_ball = run.simulation().world().balls.mouse_joint.has_value();
  const bool inspecting = recorded || (ui.preferences.on_tab(Tab::inspect) && !holds_ball);
  const bool may_offer_roles =
      !inspecting && !ui.preferences.on_tab(Tab::reach) && !ui.reach.has_lit();
  const bool is_asked = ui.roles.wanted().has_value();
  if (!is_asked && (holds_ball || !watch_with_mouse(ui))) {
    inspecting ? inspect_with_mouse(ui, point, reach) : play_with_mouse(ui, point, reach);
  }
  move_view(ui, inspecting || is_asked ? ImGuiMouseButton_Left : ImGuiMouseButton_Middle);
  role_clicks.handle(ui, point, reach, may_offer_roles);
  ImGui::End();
}

}  // namespace

void Ui::draw_side_panel(UiContext& ui, const Box& area) {
  constexpr ImGuiWindowFlags flags = fixed_window | ImGuiWindowFlags_NoBringToFrontOnFocus;
  const double tabs_end = area.top + px(36);

  place_next_window({area.left, area.top, area.right, tabs_end});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ImGui::GetStyle().WindowPadding.x, 0});
  ImGui::Begin("tabs", nullptr, flags | ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  draw_tabs(ui);
  ImGui::End();

  // A window for each tab, so that each keeps its own scroll position.
  place_next_window({area.left, tabs_end, area.right, area.bottom});
  const std::string name(tab_names.at(static_cast<std::size_t>(ui.preferences.tab)));
  ImGui::Begin(name.c_str(), nullptr, flags);
  switch (ui.preferences.tab) {
    case Tab::tune: tune_.draw(ui); break;
    case Tab::compare: compare_.draw(ui); break;
    case Tab::reach: draw_reach_panel(ui); break;
    case Tab::crowd: draw_crowd_panel(ui); break;
    case Tab::inspect: draw_inspect_panel(ui); break;
    case Tab::log: log_.draw(ui); break;
    case Tab::level: draw_level_panel(ui); break;
    case Tab::roles: draw_roles_panel(ui); break;
  }
  ImGui::End();
}

Box Ui::draw(UiContext& ui, PlayMenus& menus) {
  ui.landmarks.clear();
  Box level = Box::between({}, vec(ImGui::GetIO().DisplaySize));
  const bool in_a_game = ui.bench.mode().in_game();
  if (in_a_game) menus.handle_mouse(level);
  if (!in_a_game) level = draw_panels(ui, level);
  if (!ui.shell.dialog) draw_notices(ui, level);
  if (!ui.shell.dialog && !in_a_game) {  // These wait for the lab.
    draw_question(ui, level);
    draw_prompt(ui, level);
  }
  dialogs_.draw(ui);
  return level;
}

Box Ui::draw_panels(UiContext& ui, Box level) {
  if (ui.preferences.panels) {
    level.top = draw_top_bar(ui, presets_);
    const double panel_width = level.width() < px(1200) ? px(330) : px(360);
    const Box panel{level.right - panel_width, level.top, level.right, level.bottom};
    ui.bench.mode().editing() ? editor_panel_.draw(ui, panel) : draw_side_panel(ui, panel);
    level.right -= panel_width;
  }
  const double whole_left = level.left;
  if (ui.preferences.shows_rooms() && ui.rooms.has_any() && level.width() > px(400)) {
    level.left += level.width() < px(840) ? px(190) : px(230);
  }
  if (ui.preferences.panels && !ui.bench.mode().editing()) {
    const double timeline_top =
        std::max(level.bottom - Timeline::height(ui.preferences), level.top + 1);
    timeline_.draw(ui, {whole_left, timeline_top, level.right, level.bottom});
    level.bottom = timeline_top;
  }
  if (level.left > whole_left) {
    rooms_panel_.draw(ui, {whole_left, level.top, level.left, level.bottom});
  }
  ui.landmarks.mark("level", level);
  handle_mouse_in_level(ui, level, waiting_press_, role_clicks_);
  return level;
}

}  // namespace jumplab
