#pragma once

#include <string>

#include "physics/level/things.h"
#include "window/ui/ui_context.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {

// Rows of labelled fields that edit a copy of something in place. Whether a number is in range is
// for whoever takes the copy. With a `tile`, what is in "px" is shown and typed in tiles.
class Form {
 public:
  Form(UiContext& ui, TypedFields& fields, std::optional<double> tile = {})
      : ui_(&ui), fields_(&fields), tile_(tile) {}

  void number(std::string_view label, double& value, std::string_view unit = "");
  void whole(std::string_view label, int& value);
  void pair(std::string_view label, double& first, double& second, std::string_view unit = "px");
  void point(std::string_view label, Vec2& value, std::string_view unit = "px") {
    pair(label, value.x, value.y, unit);
  }
  void words(std::string_view label, std::string& value);
  void toggle(std::string_view label, bool& value);
  // A row for each, which goes when it is emptied, and one in which to type another as `example`
  // shows.
  void settings(std::string_view label, std::vector<Setting>& list, std::string_view example);
  // Returns the index of the word that is chosen now.
  std::size_t choice(std::string_view label, Names words, std::size_t chosen);
  // A button in the column of controls. Returns whether it was pressed.
  bool action(std::string_view label);
  // Leaves the cursor where a control goes.
  static void begin_row(std::string_view label);

 private:
  void number_field(std::string_view label, std::string_view part, double& value,
                    std::string_view unit);
  bool is_in_tiles(std::string_view unit) const { return tile_ && unit == "px"; }

  UiContext* ui_;
  TypedFields* fields_;
  std::optional<double> tile_;
};

// Every key that a level file has for it.
void fill_in(Form& form, Thing& thing);

}  // namespace jumplab
