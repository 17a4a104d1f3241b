#pragma once

#include <optional>
#include <string>
#include <vector>

#include "window/ui/ui_context.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {

// Fills in the project's [hero] table, beside a preview of each pose.
class HeroDialog {
 public:
  // With no `spec`, it opens on the project's hero, or else on the likeliest.
  HeroDialog(UiContext& ui, std::optional<HeroSpec> spec);

  // Returns whether it stays up, or has handed over to the file dialog.
  bool draw(UiContext& ui);

 private:
  void choose(UiContext& ui, const HeroSpec& spec);
  void draw_source(UiContext& ui, HeroSpec& wanted) const;
  void draw_preview(UiContext& ui) const;
  void draw_frames(UiContext& ui, HeroSpec& wanted) const;
  void draw_fields(UiContext& ui, HeroSpec& wanted);
  void draw_pose(UiContext& ui, const PoseInfo& info, HeroSpec& wanted);
  bool use(UiContext& ui) const;

  std::vector<HeroSpec> offered_;
  HeroSpec spec_;
  HeroSheet sheet_;
  std::map<Pose, std::string> matches_;
  std::optional<Hero> hero_;
  std::string problem_;
  Pose shown_ = Pose::idle;
  bool takes_hitbox_ = false;
  TypedFields fields_;
};

}  // namespace jumplab
