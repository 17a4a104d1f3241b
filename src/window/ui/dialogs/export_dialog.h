#pragma once

#include "files/export/tuning_export.h"
#include "window/ui/ui_context.h"
#include "window/ui/widgets/typed_field.h"

namespace jumplab {

// The open tuning as code, to copy or to save.
class ExportDialog {
 public:
  // Returns whether it stays up, or has handed over to the file dialog.
  bool draw(UiContext& ui);

 private:
  double tile_for(const UiContext& ui) const;
  void draw_choices(UiContext& ui);

  Language language_ = Language::gdscript;
  std::optional<double> tile_;  // Else the project's, or the tuning's own.
  bool for_project_ = true;
  TypedFields fields_;
};

}  // namespace jumplab
