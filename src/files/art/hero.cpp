#include "files/art/hero.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

using NameWords = std::vector<std::string>;

// Without those that all the names have, such as "player".
std::vector<NameWords> telling_words_of(const std::vector<NamedSprite>& animations) {
  std::vector<NameWords> names;
  std::map<std::string, std::size_t> uses;
  for (const NamedSprite& animation : animations) {
    const NameWords& words = names.emplace_back(plain_words_of(animation.name));
    for (const std::string& word : std::set(words.begin(), words.end())) ++uses[word];
  }
  for (NameWords& words : names) {
    std::erase_if(words, [&](const std::string& word) {
      return word.size() < 2 || word == "right" || word == "side" ||
             (names.size() > 1 && uses[word] == names.size());
    });
  }
  return names;
}

std::vector<Frame> numbered_frames(std::string_view list, const HeroSheet& sheet,
                                   const Place& place) {
  const Range numbers{0, static_cast<double>(sheet.frames.size()) - 1};
  std::vector<Frame> frames;
  for (LineScanner items(list, place); !items.at_end();) {
    const std::string_view item = items.word("a frame");
    const std::size_t dash = item.find('-');
    const std::int64_t first = parse_whole(item.substr(0, dash), numbers, place);
    const std::int64_t last =
        dash == std::string_view::npos ? first : parse_whole(item.substr(dash + 1), numbers, place);
    for (std::int64_t step = 0; step <= std::abs(last - first); ++step) {
      if (frames.size() == Sprite::most_frames) {
        items.fail(fmt::format("is over the limit of {} frames", Sprite::most_frames));
      }
      frames.push_back(
          sheet.frames[static_cast<std::size_t>(first + (last < first ? -step : step))]);
    }
  }
  return frames;
}

Sprite sprite_named(const std::string& choice, const HeroSheet& sheet, const Place& place) {
  const auto names = texts_of<std::string_view>(sheet.animations, &NamedSprite::name);
  if (const auto found = find_word(trimmed(choice), names)) return sheet.animations[*found].sprite;
  if (choice.find_first_not_of("0123456789-, ") != std::string::npos) {
    throw InputError(place, fmt::format("no animation is named {}; {}", in_quotes(choice),
                                        suggestion(choice, names)));
  }
  // To the scanner, a comma between digits would be a decimal one.
  std::string list = choice;
  std::ranges::replace(list, ',', ' ');
  return {numbered_frames(list, sheet, place)};
}

}  // namespace

// A name that is one pose's and no more comes before one that only has its word.
std::map<Pose, std::string> HeroSheet::matches() const {
  const std::vector<NameWords> names = telling_words_of(animations);
  std::map<Pose, std::string> found;
  std::set<std::size_t> taken;
  for (const bool is_whole : {true, false}) {
    for (const PoseInfo& info : poses) {
      NameWords wanted = plain_words_of(info.words);
      wanted.push_back(without(std::string(info.key), "_"));
      for (const std::string& word : wanted) {
        for (std::size_t index = 0; index < names.size() && !found.contains(info.pose); ++index) {
          const bool fits = is_whole ? fmt::to_string(fmt::join(names[index], "")) == word
                                     : std::ranges::count(names[index], word) > 0;
          if (fits && taken.insert(index).second) found[info.pose] = animations[index].name;
        }
      }
    }
  }
  if (!animations.empty()) found.try_emplace(Pose::idle, animations.front().name);
  return found;
}

Hero make_hero(const HeroSheet& sheet, const HeroSpec& spec, ImageStore& images) {
  std::map<Pose, std::string> choices = spec.chosen;
  choices.merge(sheet.matches());
  std::map<Pose, Sprite> sprites;
  for (const auto& [pose, choice] : choices) {
    Sprite sprite = sprite_named(choice, sheet, {"", 0, fmt::format("hero.{}", info_of(pose).key)});
    if (spec.fps) {
      for (Frame& frame : sprite.frames) frame.seconds = 1 / *spec.fps;
    }
    if (!sprite.frames.empty()) sprites[pose] = std::move(sprite);
  }
  if (!sprites.contains(Pose::idle)) throw InputError({spec.sprite.name}, "has no frames");

  const LoadedSprite idle = images.load(sprites[Pose::idle]);
  const Box body = idle.opaque_box().value_or(idle.bounds);
  const Vec2 feet =
      sheet.stands_on_origin ? Vec2{} : Vec2{std::floor(body.centre().x), body.bottom};
  const Transform placement =
      Transform::shift(Vec2{} - feet)
          .then(Transform::scale(Vec2{spec.faces_left ? -1.0 : 1.0, 1} * spec.scale))
          .then(Transform::shift(spec.offset));
  Hero hero{.size = sheet.hitbox.value_or(body.size()) * spec.scale,
            .image_path = sprites[Pose::idle].frames.front().cel.image->path};
  for (const auto& [pose, sprite] : sprites) {
    const LoadedSprite& loaded = hero.sprites[pose] = images.load(sprite.transformed(placement));
    if (!loaded.problem.empty()) throw InputError({}, loaded.problem);
  }
  return hero;
}

}  // namespace jumplab
