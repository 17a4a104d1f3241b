#include "files/maps/tiled/object.h"

#include <fmt/format.h>

#include <map>

#include "files/text/input_limits.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

// XML has one element with a text of points, and JSON a list of them.
std::vector<Vec2> points_of(const Node& object, std::string_view key) {
  std::vector<Vec2> points;
  for (const Node* item : object.all({key})) {
    const Node* const listed = item->find("points");
    if (listed == nullptr) {
      points.push_back({item->require("x").number(coordinate_range),
                        item->require("y").number(coordinate_range)});
      continue;
    }
    for (std::string_view rest = trimmed(listed->text);
         !rest.empty() && points.size() <= max_polygon_corners;) {
      const std::string_view point = rest.substr(0, rest.find(' '));
      const std::size_t comma = point.find(',');
      if (comma == std::string_view::npos) {
        listed->fail("must be pairs such as 0,0 32,0, not " + in_quotes(point));
      }
      points.push_back({parse_number(point.substr(0, comma), coordinate_range, listed->place()),
                        parse_number(point.substr(comma + 1), coordinate_range, listed->place())});
      rest = trimmed(rest.substr(point.size()));
    }
  }
  if (points.size() > max_polygon_corners) {
    object.fail(fmt::format("over the limit of {} corners", max_polygon_corners));
  }
  return points;
}

bool is_set(const Node* flag) {
  return flag != nullptr && flag->text != "false";
}

}  // namespace

const Node* TiledObject::find(std::string_view key) const {
  const Node* const own = own_->find(key);
  return own != nullptr || template_ == nullptr ? own : template_->find(key);
}

double TiledObject::number(std::string_view key, double if_missing) const {
  const Node* const value = find(key);
  return value == nullptr ? if_missing : value->number(coordinate_range);
}

std::string TiledObject::class_name() const {
  const std::string own = class_of(*own_);
  return own.empty() && template_ != nullptr ? class_of(*template_) : own;
}

std::string TiledObject::name() const {
  const std::string own = own_->text_of("name");
  return own.empty() && template_ != nullptr ? template_->text_of("name") : own;
}

Properties TiledObject::properties() const {
  return template_ != nullptr ? Properties(*own_).over(Properties(*template_)) : Properties(*own_);
}

std::optional<std::string> TiledObject::text() const {
  const Node* const text = find("text");
  if (text == nullptr) return std::nullopt;
  return text->find("text") != nullptr ? text->text_of("text") : text->text;
}

Outline TiledObject::outline() const {
  for (const Node* object : {own_, template_}) {
    if (object == nullptr) continue;
    std::vector<Vec2> corners = points_of(*object, "polygon");
    if (corners.size() >= 3) return {Outline::Form::polygon, std::move(corners)};
    if (corners.empty()) corners = points_of(*object, "polyline");
    if (!corners.empty()) return {Outline::Form::line, std::move(corners)};
  }
  if (is_set(find("point"))) return Outline::of({});
  const bool rounded = is_set(find("ellipse")) || is_set(find("capsule"));
  return Outline::of(Box::between({}, {number("width"), number("height")}),
                     rounded ? Outline::Form::ellipse : Outline::Form::polygon);
}

Transform TiledObject::placement() const {
  return Transform::clockwise(number("rotation"))
      .then(Transform::shift({number("x"), number("y")}));
}

std::string class_of(const Node& node) {
  const std::string name = node.text_of("class");
  return name.empty() ? node.text_of("type") : name;
}

}  // namespace jumplab
