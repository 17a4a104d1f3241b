#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "files/maps/palette.h"
#include "session/workbench/opener.h"

namespace jumplab {

// Gives roles to what the user points at, in the open map or in the palette of the whole game.
class RolePicker {
 public:
  RolePicker(Workbench& bench, ProjectKeeper& project, Opener& opener)
      : bench_(&bench), project_(&project), opener_(&opener) {}

  bool has_map() const { return open().origin.map() != nullptr; }
  // The spawn or the goal, while the open map lacks it and the user has not declined.
  std::optional<ThingKind> wanted() const;
  void decline();
  // What the wanted thing may be, in the open level.
  std::span<const Candidate> candidates();
  // The nearest of those within reach, or else anything rare that lies right there.
  std::optional<Swatch> marker_at(Vec2 point, double reach);
  // Where there is no marker, the place itself is taken.
  void give_wanted_at(Vec2 point, double reach);

  std::vector<Swatch> swatches_at(Vec2 point, double reach);
  // It reads one more of the game's maps on each call, until it has them all.
  const std::vector<Swatch>& palette();

  // The open map's levels, by name.
  std::vector<std::string> level_names();

  // For all that are like it in the game. The player stays where they are.
  void assign(const Swatch& swatch, Role role);
  std::optional<Role> last_given() const { return last_given_; }
  void guess_again();

 private:
  struct Survey {
    Map map;
    Reading reading;
    Import import;
    std::optional<std::vector<Candidate>> candidates;
  };

  const LoadedLevel& open() const { return bench_->document().levels().open().saved; }
  // Null if the open level is no map, or no longer loads.
  const Survey* survey();
  static void forget_earlier(const Swatch& next, Role role, const Survey& known,
                             ImportChoices& choices);
  void show_grown();
  void reopen_with(const ImportChoices& choices);

  Workbench* bench_;
  ProjectKeeper* project_;
  Opener* opener_;
  std::unique_ptr<Survey> survey_;
  SharedLevel surveyed_;
  std::vector<std::pair<Path, ThingKind>> declined_;
  std::optional<Role> last_given_;
  Origin palette_of_;  // The map that was open when its order was settled.
  SharedLevel palette_is_for_;
  std::vector<Origin> unread_;
  std::vector<Swatch> growing_;
  std::vector<Swatch> palette_;  // It stays as it was until the next one is whole.
};

}  // namespace jumplab
