#include "window/app/whole_picture.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "files/storage/map_loader.h"
#include "window/render/imgui/gui.h"
#include "window/render/painter.h"
#include "window/scene/art_look.h"
#include "window/scene/looks.h"

namespace jumplab {
namespace {

constexpr double most_pixels = 400e6;

// A window's picture cannot be as large as a level, so it is taken piece by piece.
Image painted(const Moment& moment, Vec2 size) {
  constexpr double longest_side = 2000;
  const Box piece{0, 0, std::min(size.x, longest_side), std::min(size.y, longest_side)};
  const Window window(
      {.size = PixelSize{static_cast<int>(piece.right), static_cast<int>(piece.bottom)},
       .off_screen = true});
  Gui gui(window, 1);
  Painter painter(window.renderer());
  EventQueue events;
  Image whole = Image::filled(static_cast<int>(size.x), static_cast<int>(size.y));
  for (int top = 0; top < whole.height; top += static_cast<int>(piece.bottom)) {
    for (int left = 0; left < whole.width; left += static_cast<int>(piece.right)) {
      const Vec2 corner{static_cast<double>(left), static_cast<double>(top)};
      Scene scene{piece};
      Canvas canvas(scene, {1, Vec2{} - corner}, 1);
      draw_level(canvas, moment);
      draw_player(canvas, moment);
      gui.begin_frame(events, 0);
      painter.next_frame();
      painter.paint(scene, *ImGui::GetBackgroundDrawList());
      const ImDrawData& draw_data = Gui::end_frame();
      const Image part = draw_supersampled(window, [&] {
        window.clear();
        render_draw_data(draw_data, window.renderer());
      });
      whole.draw(part, Transform::onto(piece.moved(corner)));
    }
  }
  return whole;
}

}  // namespace

Image whole_picture(const Setup& setup, Showing showing) {
  const Level& level = setup.level.level();
  const Vec2 size{std::ceil(level.size.x), std::ceil(level.size.y)};
  if (size.x * size.y > most_pixels || std::max(size.x, size.y) > 1e6) {
    throw InputError({"--whole"},
                     fmt::format("the level is {:.0f} by {:.0f} px, which is over the limit of "
                                 "{:.0f} million pixels, or a million a side",
                                 size.x, size.y, most_pixels / 1e6));
  }
  ImageStore images(read_image_file);
  std::optional<ArtLook> art;
  if (setup.level.art && showing != Showing::boxes) art.emplace(setup.level.art, level, images);
  if (art && !art->note().empty()) warn({setup.level.origin.source()}, art->note());

  const Simulation at_start(setup.start());
  Moment moment{at_start};
  moment.show(art ? &*art : nullptr, showing);
  return moment.art != nullptr && !moment.shows_boxes ? *moment.art->flattened(1)
                                                      : painted(moment, size);
}

}  // namespace jumplab
