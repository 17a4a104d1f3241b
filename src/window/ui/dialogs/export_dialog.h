#pragma once

#include "files/export/tuning_export.h"
#include "window/ui/ui_context.h"
#include "window/ui/widgets/typed_field.h"

namespace jumplab {

// The open tuning as code, to copy or to save.
class ExportDialog {
 public:
  enum class Outcome { waiting, closed, save };

  Outcome draw(UiContext& ui);

  const std::string& text() const { return text_; }
  std::string_view extension() const {
    return language_extensions.at(static_cast<std::size_t>(language_));
  }

 private:
  void draw_choices(UiContext& ui);

  Language language_ = Language::gdscript;
  std::optional<double> tile_;  // Else the tuning's own.
  TypedFields fields_;
  std::string text_;
};

}  // namespace jumplab
