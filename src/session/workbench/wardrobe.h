#pragma once

#include <memory>
#include <vector>

#include "files/art/hero.h"
#include "session/project/project_saver.h"
#include "session/workbench/workbench.h"

namespace jumplab {

// With the player at that size in the level's pixels.
Tuning with_hitbox(Tuning tuning, Vec2 size, const Level& level);

// The art and the hero of what is open, and the images that they need.
class Wardrobe {
 public:
  explicit Wardrobe(Workbench& bench) : bench_(&bench) {}
  Wardrobe(const Wardrobe&) = delete;
  Wardrobe& operator=(const Wardrobe&) = delete;
  ~Wardrobe() = default;

  // Null unless that is the open level, before or after an edit, and it has art.
  const SharedArt& art_for(const SharedLevel& shown);
  // The project's, or else the one that the open map shows. Null for the built-in one.
  const Hero* hero();
  // Why the project's cannot be shown. Empty if it can.
  const std::string& hero_note() const { return hero_note_; }
  // Both, for a file that needs no other.
  PackedLooks packed();

  // The project's, or else the one around the open level.
  Path game_folder() const;
  // Here a sprite's path is a whole one, or the name of a file inside the project.
  std::optional<HeroSpec> projects_hero() const;
  HeroSheet sheet_of(const HeroSpec& spec);
  // For the open project. Returns false, with a notice, if it cannot.
  bool choose_hero(HeroSpec spec, std::optional<Vec2> hitbox,
                   std::optional<std::uint32_t> collision_mask);
  // Of the player that the open map holds.
  void take_hitbox();

  ImageStore& images() { return images_; }
  // Goes up when what was loaded from the images is out of date.
  int revision() const { return revision_; }

  // Call at intervals. Returns whether another program has saved an image.
  bool look();

 private:
  ImageStore new_store();

  Workbench* bench_;
  std::vector<FileStamp> sources_;
  FileWatch watch_{FileWatch::Removal::ignored};
  ImageStore images_ = new_store();
  int revision_ = 0;
  struct HeroSource {
    std::optional<HeroSpec> chosen;
    SharedArt art;
    int revision = 0;

    bool operator==(const HeroSource&) const = default;
  };
  HeroSource hero_source_;
  std::optional<Hero> hero_;  // From that.
  std::string hero_note_;
  SharedLevel dressed_;
  SharedArt as_saved_;
  SharedArt art_;  // For that.
};

}  // namespace jumplab
