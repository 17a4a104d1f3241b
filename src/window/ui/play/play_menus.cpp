#include "window/ui/play/play_menus.h"

#include <fmt/format.h>

#include "window/scene/play/play_scene.h"
#include "window/ui/theme.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

std::string verdict_on_time(const PlayMode& play, double seconds) {
  if (!play.counts()) return "Practice, so the time is not kept";
  if (!play.best()) return "Your first time with this tuning. Next time, race its ghost";
  const double lead = play.best()->seconds - seconds;
  if (std::abs(lead) < 0.005) return "The same as your best";
  return lead > 0 ? fmt::format("A new best, by {:.2f} s", lead)
                  : fmt::format("{:.2f} s behind your best", 0 - lead);
}

std::string times_text(int count) {
  if (count == 0) return "never";
  return count == 1 ? "once" : fmt::format("{} times", count);
}

bool can_act(Assist assist, const Level& level) {
  if (assist == Assist::pit_grace) return !level.pits.empty();
  return assist == Assist::buffer || level.view == View::side;
}

Card end_card(const Workbench& bench) {
  const PlayMode& play = bench.play();
  const World& world = bench.simulation().world();
  const Tally& tally = bench.run().shown().tally;
  const double seconds = world.goal_time.value_or(0);
  Card card{elided(bench.simulation().level().name, px(170)) + " cleared",
            verdict_on_time(play, seconds),
            {{"Time", clock_text(seconds)}}};
  if (play.best() || play.counts()) {
    const double before = play.best() ? play.best()->seconds : seconds;
    card.facts.push_back({"Best", clock_text(play.counts() ? std::min(before, seconds) : before)});
  }
  if (!world.coins_taken.empty()) card.facts.push_back({"Coins", coins_text(world)});
  card.facts.push_back({"Falls", std::to_string(tally.falls)});
  for (std::size_t index = 0; index < assist_names.size(); ++index) {
    if ((play.assists_on && can_act(static_cast<Assist>(index), bench.simulation().level())) ||
        tally.saves.at(index) > 0) {
      card.facts.push_back(
          {fmt::format("{} saved you", assist_names.at(index)), times_text(tally.saves.at(index))});
    }
  }
  if (!play.assists_on) {
    card.facts.push_back({"An assist would have saved a jump", times_text(tally.near_misses)});
  }
  return card;
}

}  // namespace

std::optional<PlayMenus::Page> PlayMenus::page() const {
  switch (bench_->play().phase()) {
    case PlayMode::Phase::choosing_tuning: return Page::tuning;
    case PlayMode::Phase::finished: return Page::end;
    case PlayMode::Phase::ready:
    case PlayMode::Phase::playing:
      return bench_->run().paused() ? std::optional(under_pause_.value_or(Page::pause))
                                    : std::nullopt;
    default: return std::nullopt;
  }
}

std::optional<Card> PlayMenus::card() const {
  const std::optional<Page> shown_page = page();
  if (!shown_page) return std::nullopt;
  Card card;
  switch (*shown_page) {
    case Page::tuning:
      card = {"Which tuning?", "Yours is not the one that this level was made for"};
      break;
    case Page::pause: card = {"Paused"}; break;
    case Page::options: card = {"Options"}; break;
    case Page::bindings:
      card = {"Keys and buttons", "Each shows its key, then its button on a pad"};
      break;
    case Page::end: card = end_card(*bench_); break;
  }
  const std::vector<Item> all = items();
  for (const Item& item : all) card.items.push_back(item.row);
  card.selected = selected() % all.size();
  card.footnote = all[card.selected].help;
  if (holds_off()) card.selected = all.size();
  return card;
}

void PlayMenus::steer(MenuMove move) {
  const std::vector<Item> all = items();
  if (all.empty() || holds_off()) return;
  const Item& item = all[selected() % all.size()];
  switch (move) {
    case MenuMove::up: return select((selected() + all.size() - 1) % all.size());
    case MenuMove::down: return select((selected() + 1) % all.size());
    case MenuMove::back: return go_back();
    default:
      if (move == MenuMove::choose || item.adjustable) {
        item.act(*this, move);
      }
  }
}

void PlayMenus::handle_mouse(UiContext& ui, const Box& screen) {
  const std::optional<Card> shown_card = card();
  if (!shown_card) {
    under_pause_.reset();
    selected_.clear();
    seconds_shown_ = 0;
    return;
  }
  seconds_shown_ += ImGui::GetIO().DeltaTime;
  bench_->run().controls().forget_presses();
  const ImGuiIO& io = ImGui::GetIO();
  const Projection to_pixels{px(1), screen.top_left()};
  for (std::size_t index = 0; index < shown_card->items.size(); ++index) {
    const Box box = to_pixels.to_screen(shown_card->item_box(index, to_pixels.to_level(screen)));
    ui.landmarks.mark(shown_card->items[index].label + " choice", box);
    if (io.WantCaptureMouse || !box.contains(vec(io.MousePos))) continue;
    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (clicked || vec(io.MouseDelta) != Vec2{}) select(index);
    if (clicked) return steer(MenuMove::choose);
  }
}

std::size_t PlayMenus::selected() const {
  const auto found = selected_.find(page());
  return found == selected_.end() ? 0 : found->second;
}

void PlayMenus::select(std::size_t index) {
  if (index != selected()) rebinder_->waiting_for.reset();
  selected_[page()] = index;
}

void PlayMenus::go_back() {
  if (page() == Page::tuning) bench_->visit_lab();
  if (page() == Page::pause) bench_->run().set_paused(false);
  under_pause_ = page() == Page::bindings ? std::optional(Page::options) : std::nullopt;
}

}  // namespace jumplab
