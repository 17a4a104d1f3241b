#include "files/maps/godot/animations.h"

#include "files/text/input_error.h"
#include "files/text/numbers.h"

namespace jumplab {
namespace {

const Animations::Movement frozen{.motion = Motion{}};

// From corner to corner. A curve has three points for each: two handles, and then its place.
Animations::Movement along_its_path(const SceneNode& follower, Resources& resources) {
  if (follower.parent == nullptr) return frozen;
  const Node* const curve = follower.parent->find("curve");
  const Node* const data = curve != nullptr && curve->text == "SubResource"
                               ? resources.resource(*curve, "curve").body->find("_data")
                               : nullptr;
  const std::vector<Vec2> points = points_in(data != nullptr ? data->find("points") : nullptr);
  if (points.size() < 6) return frozen;
  const Transform to_scene = follower.parent->transform();
  const Vec2 start = to_scene(points[2]);
  Motion motion;
  for (std::size_t index = 5; index < points.size(); index += 3) {
    motion.stops.push_back(to_scene(points[index]) - start);
  }
  motion.loop = motion.stops.size() > 2 && length(motion.stops.back()) < 1;
  if (motion.loop) motion.stops.pop_back();
  return {start - follower.transform().origin, motion};
}

std::string path_in(const Node* node_path, const std::string& if_missing) {
  return node_path == nullptr || node_path->children.empty() ? if_missing
                                                             : node_path->children.front().text;
}

struct Key {
  double time = 0;
  Vec2 position;
};

// `property` is "position", "position:x" or "position:y".
std::vector<Key> keys_of(const Node& keys, std::string_view property, Vec2 resting) {
  const Node* const times = keys.find("times");
  const Node* const values = keys.find("values");
  if (times == nullptr || values == nullptr || times->numbers.size() > max_path_stops) return {};
  const bool is_whole = property == "position";
  if (times->numbers.size() != (is_whole ? values->children.size() : values->numbers.size())) {
    return {};
  }

  std::vector<Key> list;
  for (std::size_t index = 0; index < times->numbers.size(); ++index) {
    Key key{checked_number(times->numbers[index], coordinate_range, times->place()), resting};
    if (is_whole) {
      key.position = values->children[index].pair(coordinate_range);
    } else {
      key.position[property.ends_with('x') ? Axis::x : Axis::y] =
          checked_number(values->numbers[index], coordinate_range, values->place());
    }
    constexpr double a_flicker = 0.01;  // Seconds.
    if (!list.empty() && key.time - list.back().time < a_flicker) list.pop_back();
    list.push_back(key);
  }
  return list;
}

bool has_even_pace(const std::vector<Key>& keys) {
  const auto speed = [&](std::size_t to) {
    return length(keys[to].position - keys[to - 1].position) / (keys[to].time - keys[to - 1].time);
  };
  for (std::size_t index = 2; index < keys.size(); ++index) {
    if (std::abs(speed(index) - speed(1)) > speed(1) / 20) return false;
  }
  return true;
}

Animations::Movement movement_along(std::vector<Key> keys, const Node& animation,
                                    const SceneNode& node, Ease ease, double speed) {
  const bool goes_to_and_fro = animation.text_of("loop_mode") == "2";
  const double length = animation.number_of("length", {0, 1e6}, 1);
  if (!goes_to_and_fro && keys.back().position != keys.front().position &&
      keys.back().time < length) {
    keys.push_back({length + keys.front().time, keys.front().position});
  }
  const Transform around = node.parent_transform();
  const Vec2 start = around(keys.front().position);
  Motion motion{.period = length * (goes_to_and_fro ? 2 : 1) / std::abs(speed),
                .loop = !goes_to_and_fro,
                .ease = ease};
  for (const Key& key : keys) {
    const Vec2 stop = around(key.position) - start;
    if (stop != (motion.stops.empty() ? Vec2{} : motion.stops.back())) motion.stops.push_back(stop);
  }
  if (motion.stops.empty()) return {start - node.transform().origin};
  const bool jumps_back = motion.loop && motion.stops.back() != Vec2{};
  if (motion.loop && !jumps_back) motion.stops.pop_back();
  if (motion.loop && speed < 0) std::ranges::reverse(motion.stops);
  return {start - node.transform().origin, std::move(motion), jumps_back || !has_even_pace(keys)};
}

// They are one dictionary, or since Godot 4.6 a property each.
std::vector<const Node*> libraries_of(SceneNode& player) {
  std::vector<const Node*> libraries;
  for (const auto& [name, value] : player.properties_from("libraries")) {
    if (name != "libraries") libraries.push_back(value);
    for (const Node& entry : value->children) libraries.push_back(&entry);
  }
  return libraries;
}

}  // namespace

Animations::Animations(SceneTree& tree, Resources& resources) {
  for (SceneNode& node : tree.nodes()) {
    if (node.type == "AnimationPlayer") read_player(tree, node, resources);
  }
  for (SceneNode& node : tree.nodes()) {
    if (node.type == "PathFollow2D") {
      movements_.insert_or_assign(&node, along_its_path(node, resources));
    }
    if (node.type != "RemoteTransform2D") continue;
    if (const SceneNode* const target = tree.find(node, path_in(node.find("remote_path"), "."))) {
      Movement movement = movement_of(node);
      const bool follows = movement.motion && !movement.motion->stops.empty();
      movement.to_start += node.transform().origin - target->transform().origin;
      movements_.try_emplace(target, follows ? movement : frozen);
    }
  }
}

Animations::Movement Animations::movement_of(const SceneNode& node) const {
  for (const SceneNode* at = &node; at != nullptr && at->is_2d(); at = at->parent) {
    if (const auto found = movements_.find(at); found != movements_.end()) return found->second;
  }
  return {};
}

void Animations::read_player(SceneTree& tree, SceneNode& player, Resources& resources) {
  SceneNode* const root = tree.find(player, path_in(player.find("root_node"), ".."));
  if (root == nullptr) return;
  const Node* const autoplay = player.find("autoplay");
  const std::string started =
      autoplay != nullptr ? autoplay->text.substr(autoplay->text.find('/') + 1) : "";
  const bool runs = player.is_on("active", true) && player.disabled_by() == nullptr;
  const double speed = runs ? player.number("speed_scale", 1) : 0;
  const auto is_there = [&](const Node& ref) {
    return ref.text == "SubResource" ||
           (ref.text == "ExtResource" && resources.file(ref) != nullptr);
  };

  for (const Node* library : libraries_of(player)) {
    const Node* const listed = is_there(*library)
                                   ? resources.resource(*library, "animations").body->find("_data")
                                   : nullptr;
    if (listed == nullptr) continue;
    for (const Node& entry : listed->children) {
      if (entry.key == "RESET" || !is_there(entry)) continue;
      const Node& animation = *resources.resource(entry, "animation").body;
      const bool loops = animation.number_of("loop_mode", {0, 2}, 0) != 0;
      read_tracks(tree, *root, animation, entry.key == started && loops ? speed : 0);
      read_clips(tree, *root, animation, {entry.key, entry.key == started && loops && speed != 0});
    }
  }
}

std::span<const Animations::Clip> Animations::clips_of(const SceneNode& sprite) const {
  const auto found = clips_.find(&sprite);
  return found == clips_.end() ? std::span<const Clip>() : found->second;
}

void Animations::read_clips(SceneTree& tree, SceneNode& root, const Node& animation, Clip named) {
  named.length = animation.number_of("length", coordinate_range, 1);
  std::map<const SceneNode*, Clip> clips;
  for (const Node& path : animation.children) {
    const std::string target = path.key.ends_with("/path") ? path_in(&path, "") : "";
    const std::string property = target.substr(target.find(':') + 1);
    if (!property.ends_with("frame") && !property.ends_with("frames") && property != "texture") {
      continue;
    }
    count_work(animation, path);
    const SceneNode* const node =
        tree.find(root, std::string_view(target).substr(0, target.find(':')));
    const Node* const keys = animation.find(path.key.substr(0, path.key.rfind('/')) + "/keys");
    if (node != nullptr && keys != nullptr) {
      clips.try_emplace(node, named).first->second.keys[property] = keys;
    }
  }
  for (auto& [node, clip] : clips) clips_[node].push_back(std::move(clip));
}

void Animations::count_work(const Node& animation, const Node& track) {
  constexpr std::size_t most_work = 200'000'000;
  work_ += animation.children.size();
  if (work_ > most_work) track.fail("the scene has too many animation tracks");
}

void Animations::read_tracks(SceneTree& tree, SceneNode& root, const Node& animation,
                             double speed) {
  for (const Node& path : animation.children) {
    if (!path.key.ends_with("/path")) continue;
    const std::string target = path_in(&path, "");
    const std::string property = target.substr(target.find(':') + 1);
    const bool is_position =
        property == "position" || property == "position:x" || property == "position:y";
    if (!is_position && property != "rotation" && property != "rotation_degrees") continue;
    count_work(animation, path);
    const std::string track = path.key.substr(0, path.key.rfind('/') + 1);
    const SceneNode* const node =
        tree.find(root, std::string_view(target).substr(0, target.find(':')));
    if (node == nullptr || animation.text_of(track + "enabled") == "false") continue;

    const Node* const keys = animation.find(track + "keys");
    std::vector<Key> list;
    if (speed != 0 && is_position && keys != nullptr) {
      list = keys_of(*keys, property, node->vector("position", {}));
    }
    if (list.empty()) {
      movements_.try_emplace(node, frozen);
    } else {
      const Ease ease = animation.text_of(track + "interp") == "2" ? Ease::sine : Ease::linear;
      movements_[node] = movement_along(std::move(list), animation, *node, ease, speed);
    }
  }
}

}  // namespace jumplab
