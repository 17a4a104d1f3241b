#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "physics/level/things.h"
#include "session/document/document.h"
#include "session/document/messages.h"
#include "session/editor/tools.h"

namespace jumplab {

// Whether its outline is open.
bool is_line(const Thing& thing);

// What a click or a selection box must meet. A point has a size here, so that it can be hit.
Box pick_box(const Thing& thing, const Level& level);

// Where a thing is taken hold of, and what dragging there does to it.
struct Grip {
  enum class Does { resize, add_corner, aim };

  Vec2 at;
  Does does = Does::resize;
};

// The pointer, in level pixels.
struct Pointer {
  Vec2 at;
  double reach = 0;  // How near counts as on.
  bool adds = false;
};

// Edits the document's open level. A drag changes nothing until it ends, and is then one step to
// undo. An edit that would make a level that cannot be saved and opened again is refused.
class Editor {
 public:
  Editor(Document& document, Messages& messages) : document_(&document), messages_(&messages) {}

  Tool tool{ThingKind::solid};
  double snap = 0.5;  // As a share of a tile; 0 is whole pixels.
  bool measures_in_tiles = true;

  const Level& level() const { return document_->levels().open().current->level(); }
  Grid grid() const { return {snap * level().tile}; }
  // In order. It empties when the level is changed from elsewhere, as by undo.
  const std::vector<ThingId>& selection() const;
  std::vector<Grip> grips() const;
  bool grip_works(const Grip& grip) const;
  std::optional<std::size_t> grip_under(const Pointer& pointer) const;
  std::optional<ThingId> thing_under(const Pointer& pointer) const;

  void press(const Pointer& pointer);
  void drag(const Pointer& pointer);
  void release();
  bool dragging() const { return drag_.has_value(); }
  // What releasing now would leave there.
  std::vector<Thing> preview() const;
  // The tiles that the brush has gone over, or else the one that it would begin on.
  std::vector<Rect> brushed(std::optional<Vec2> pointer) const;
  std::optional<Box> selection_box() const;

  // Ends the drag, or else goes back to selecting, or else selects nothing.
  void cancel();
  void select(std::vector<ThingId> ids);
  void select_all();

  // By a step of the grid, or if `fine` by a pixel.
  void nudge(Vec2 direction, bool fine);
  void duplicate();
  // What is copied can be pasted into any level, and keeps its size in tiles.
  void copy();
  // Around that point, or else a tile from where it was.
  void paste(std::optional<Vec2> centre);
  bool can_paste() const { return !copied_.empty(); }
  void erase();
  // True once after a sign or a station has been placed.
  bool take_wish_for_words() { return std::exchange(wants_words_, false); }
  bool replace_selected(const Thing& thing);
  // For the name, size, view and all else that is not a thing. A spawn that would be left outside
  // moves in.
  bool replace_level(Level level);
  // It first asks whether to scale all that is in the level.
  void change_tile(double tile);

 private:
  struct Drag {
    enum class Does { draw, brush, move, grip, select };

    Does does{};
    Pointer from;
    Vec2 to;  // It stays `from` until the pointer has clearly moved.
    std::size_t grip = 0;
    std::optional<Stroke> stroke;
  };

  void end_stroke(const Stroke& stroke);
  void end_click_or_box(const Drag& drag);
  void add_copies(const std::vector<Thing>& things, std::string_view verb);
  std::vector<Thing> moved_selection(Vec2 by) const;
  bool put_selection(const std::vector<Thing>& things, std::string_view verb);
  bool commit(Level level, std::vector<ThingId> changed, const std::string& label);

  Document* document_;
  Messages* messages_;
  std::vector<ThingId> selection_;
  std::shared_ptr<const Terrain> selected_in_;
  std::optional<Drag> drag_;
  std::vector<Thing> copied_;
  double copied_tile_ = default_tile;
  bool wants_words_ = false;
};

}  // namespace jumplab
