#include "window/scene/play/card.h"

namespace jumplab {
namespace {

constexpr double card_width = 500;
constexpr double card_margin = 26;
constexpr double fact_height = 25;
constexpr double item_height = 36;
constexpr double footnote_height = 62;

double heading_height(const Card& card) {
  return card.subtitle.empty() ? 74 : 98;
}

double items_top(const Card& card) {
  return heading_height(card) + static_cast<double>(card.facts.size()) * fact_height +
         (card.facts.empty() ? 0 : 12);
}

void draw_card_row(Canvas& screen, const Card::Row& row, const Box& box, const TextStyle& label,
                   const TextStyle& value) {
  screen.text(row.label, {box.left + 14, box.centre().y}, anchor::left, label);
  screen.text(row.value, {box.right - 14, box.centre().y}, anchor::right, value);
}

}  // namespace

Box Card::box(const Box& screen) const {
  const double height =
      items_top(*this) + static_cast<double>(items.size()) * item_height + footnote_height;
  return Box::around(screen.centre(), Vec2{card_width, height} / 2);
}

Box Card::item_box(std::size_t index, const Box& screen) const {
  const Box whole = box(screen);
  const double top = whole.top + items_top(*this) + static_cast<double>(index) * item_height;
  return {whole.left + card_margin, top, whole.right - card_margin, top + item_height};
}

void Card::draw(Canvas& screen) const {
  const Box whole = box(screen.visible());
  const double middle = whole.centre().x;
  screen.box(screen.visible(), {palette::backdrop.faded(0.5)});
  screen.box(whole, {palette::panel.faded(0.97), palette::solid_edge}, 14);
  screen.text(title, {middle, whole.top + 40}, anchor::centre, {Font::bold, 28});
  screen.text(subtitle, {middle, whole.top + 73}, anchor::centre,
              {Font::regular, 15, palette::changed});

  Box line{whole.left + card_margin, whole.top + heading_height(*this), whole.right - card_margin,
           0};
  for (const Row& fact : facts) {
    line.bottom = line.top + fact_height;
    draw_card_row(screen, fact, line, {Font::regular, 15, palette::text_soft}, {Font::bold, 15});
    line.top = line.bottom;
  }
  for (std::size_t index = 0; index < items.size(); ++index) {
    const Box item = item_box(index, screen.visible()).grown(-2);
    const bool lit = index == selected;
    screen.box(item, {lit ? palette::accent : palette::control}, 7);
    draw_card_row(screen, items[index], item,
                  {lit ? Font::bold : Font::regular, 16, lit ? palette::backdrop : palette::text},
                  {Font::bold, 15, lit ? palette::backdrop : palette::text_soft});
  }
  screen.text(
      footnote, {middle, whole.bottom - footnote_height / 2}, anchor::centre,
      {.size = 13, .colour = palette::text_soft, .wrap_width = card_width - 2 * card_margin});
}

}  // namespace jumplab
