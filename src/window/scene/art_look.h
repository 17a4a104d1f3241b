#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "window/scene/layer_look.h"
#include "window/scene/moment.h"

namespace jumplab {

// A level's art with its images loaded.
class ArtLook {
 public:
  ArtLook(SharedArt art, const Level& level, ImageStore& images);

  // Takes the same drawings with other attachments, and keeps its chunks. Returns false, and does
  // nothing, if they are others.
  bool follow_edit(const SharedArt& art, const Level& level);

  const SharedArt& art() const { return art_; }
  bool is_empty() const { return is_empty_; }
  // Whether the art could mislead without them: tiles are missing, or the level has changed.
  bool needs_boxes() const { return lacks_tiles_ || art_->is_outdated; }
  // What could not be drawn, in one sentence. Empty if all could.
  const std::string& note() const { return note_; }

  // Whether the thing can be seen in the art, and so needs no look of the lab's.
  bool shows(ThingId thing) const;
  bool shows_all(ThingKind kind) const { return unshown_.at(static_cast<std::size_t>(kind)) == 0; }

  void draw(Canvas& canvas, const Moment& moment);
  // The level as its editor draws it, with so many pixels to each of its own.
  const SharedImage& flattened(double scale);

 private:
  struct Attached {
    std::vector<const Attachment*> all;
    BoxIndex index;
  };
  struct Room {
    std::shared_ptr<LayerLook::Sprites> sprites;
    std::vector<LayerLook> layers;
    std::vector<Attached> attached;  // By layer.
  };

  Room load(const Art::Room& room, ImageStore& images, std::vector<std::string>& problems);
  void attach(const Level& level);
  void find_what_is_shown(const Level& level);
  bool covers(const Box& area, bool with_backdrops) const;
  void draw_attached(Canvas& canvas, const Moment& moment, std::size_t room,
                     std::size_t layer) const;

  SharedArt art_;
  Vec2 size_;
  std::vector<Room> rooms_;
  bool is_empty_ = true;
  bool lacks_tiles_ = false;
  bool has_sky_ = false;  // It goes on above the level.
  std::string note_;
  std::array<std::vector<bool>, values_of<ThingKind>.size()> shown_;
  std::array<std::size_t, values_of<ThingKind>.size()> unshown_{};
  std::pair<double, SharedImage> flattened_;
};

}  // namespace jumplab
