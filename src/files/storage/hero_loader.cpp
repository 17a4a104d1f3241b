#include "files/storage/hero_loader.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <regex>

#include "files/storage/art_file.h"
#include "files/storage/map_loader.h"

namespace jumplab {
namespace {

constexpr std::size_t most_hero_frames = 16'384;
constexpr Vec2 bottom_middle{0.5, 1};

bool has_extension(const Path& path, Names extensions) {
  return find_word(path.extension().string(), extensions).has_value();
}

// "run_03.png" belongs to "run". A frame that has only a number belongs to its folder.
std::string animation_of(const Path& frame) {
  const std::string stem = frame.stem().string();
  const std::size_t last = stem.find_last_not_of("0123456789_- .");
  const std::string own = last == std::string::npos ? "" : stem.substr(0, last + 1);
  const std::string folder = frame.parent_path().generic_string();
  if (own.empty() || folder.empty()) {
    return own.empty() && folder.empty() ? "default" : own + folder;
  }
  return same_word(own, folder) ? own : folder + "/" + own;
}

void add_frame(const std::string& animation, const Frame& frame, HeroSheet& sheet) {
  auto found = std::ranges::find(sheet.animations, animation, &NamedSprite::name);
  if (found == sheet.animations.end()) found = sheet.animations.insert(found, {animation});
  if (found->sprite.frames.size() < Sprite::most_frames) found->sprite.frames.push_back(frame);
}

const Image& whole_image(const std::shared_ptr<const ImageFile>& file, ImageStore& images) {
  const ImageStore::Cutout& whole = images.cut({file});
  if (!whole.image) throw InputError({}, whole.problem);
  return whole.image->whole();
}

// As in "Run (32x32).png" or "hero-table-40-40.png".
std::optional<Vec2> size_in_name(const Path& file, Vec2 whole) {
  const std::string name = file.stem().string();
  std::smatch match;
  if (!std::regex_search(name, match, std::regex(R"((\d{1,4})[x-](\d{1,4}))"))) return std::nullopt;
  const Vec2 size{std::stod(match[1]), std::stod(match[2])};
  const bool fits = std::fmod(whole.x, size.x) == 0 && std::fmod(whole.y, size.y) == 0;
  return fits ? std::optional(size) : std::nullopt;
}

// The shortest side at whose multiples no figure is cut in two.
double side_between_figures(const Image& image, Axis axis) {
  constexpr int least = 8;
  const auto length = static_cast<int>(image.size()[axis]);
  const auto is_filled = [&](int along_it, int across_it) {
    return (axis == Axis::x ? image.at(along_it, across_it) : image.at(across_it, along_it)).alpha >
           0;
  };
  std::vector<int> crossings(static_cast<std::size_t>(length));
  double all = 0;
  for (int line = 1; line < length; ++line) {
    for (int place = 0; place < image.size()[across(axis)]; ++place) {
      if (!is_filled(line - 1, place) || !is_filled(line, place)) continue;
      ++crossings[static_cast<std::size_t>(line)];
      ++all;
    }
  }
  for (int side = least; side < length; ++side) {
    double cut = 0;
    for (int line = side; line < length; line += side) {
      cut += crossings[static_cast<std::size_t>(line)];
    }
    // A line taken at random would cut `all / length`.
    if (length % side == 0 && cut <= 0.1 * all / length * (1.0 * length / side - 1)) return side;
  }
  return length;
}

Vec2 guessed_frame(const Path& file, const Image& image) {
  if (const std::optional<Vec2> named = size_in_name(file, image.size())) return *named;
  return {side_between_figures(image, Axis::x), side_between_figures(image, Axis::y)};
}

// Each row that has anything in it is an animation, unless all go by one `name`.
void add_grid(const Path& path, const HeroSpec& spec, std::optional<Vec2> size,
              const std::string& name, ImageStore& images, HeroSheet& sheet) {
  const auto file = std::make_shared<const ImageFile>(ImageFile{path.string()});
  const Image& image = whole_image(file, images);
  if (!size) size = guessed_frame(path, image);
  const Vec2 room = image.size() - spec.margin;
  const Vec2 count{std::floor(room.x / size->x), std::floor(room.y / size->y)};
  if (std::min(count.x, count.y) < 1) {
    throw InputError({path.filename().string()},
                     fmt::format("is {} by {} pixels, so it has no frame of {} by {}", image.width,
                                 image.height, size->x, size->y));
  }
  if (count.x * count.y + static_cast<double>(sheet.frames.size()) > most_hero_frames) {
    throw InputError({path.filename().string()},
                     fmt::format("would be over the limit of {} frames", most_hero_frames));
  }
  for (int row = 0; row < count.y; ++row) {
    for (int column = 0; column < count.x; ++column) {
      const Vec2 corner = spec.margin + Vec2{column * size->x, row * size->y};
      const Frame& frame = sheet.frames.emplace_back(
          Frame{.cel = {file, Box::between(corner, corner + *size)}, .pivot = bottom_middle});
      if (!images.load({{frame}}).opaque_box()) continue;
      add_frame(name.empty() ? fmt::format("row {}", row + 1) : name, frame, sheet);
    }
  }
  if (name.empty()) sheet.grid = size;
}

// The share of its figure's pixels that come or go from one frame to the next. All are of one size.
double restlessness_of(const LoadedSprite& sprite) {
  double changed = 0;
  double shown = 1;
  for (std::size_t index = 1; index < sprite.frames.size(); ++index) {
    const std::vector<Pixel>& before = sprite.frames[index - 1].image->whole().pixels;
    const std::vector<Pixel>& after = sprite.frames[index].image->whole().pixels;
    for (std::size_t at = 0; at < std::min(before.size(), after.size()); ++at) {
      shown += after[at].alpha > 0 ? 1 : 0;
      changed += (before[at].alpha > 0) != (after[at].alpha > 0) ? 1 : 0;
    }
  }
  return sprite.frames.size() < 2 ? 1 : changed / shown;
}

// An animation that has only one file may be a strip of frames.
HeroSheet read_folder(const Path& folder, const HeroSpec& spec, ImageStore& images) {
  std::vector<std::pair<std::string, Path>> files;
  for (const char* const pattern : {"*", "*/*"}) {
    for (const Path& file : files_matching(folder, pattern, {folder.string()})) {
      if (!has_extension(file, image_extensions)) continue;
      files.emplace_back(animation_of(file.lexically_relative(folder.lexically_normal())), file);
    }
  }
  if (files.size() > 1024) throw InputError({folder.string()}, "is over the limit of 1024 images");
  HeroSheet sheet;
  for (const auto& [name, file] : files) {
    const Image& image =
        whole_image(std::make_shared<const ImageFile>(ImageFile{file.string()}), images);
    std::optional<Vec2> size = spec.frame ? spec.frame : size_in_name(file, image.size());
    const bool is_alone =
        std::ranges::count(files, name, &std::pair<std::string, Path>::first) == 1;
    if (!size) {
      size = {is_alone && image.width >= 2 * image.height ? side_between_figures(image, Axis::x)
                                                          : image.size().x,
              image.size().y};
    }
    add_grid(file, spec, size, name, images, sheet);
  }
  return sheet;
}

Box box_in(const Node& node) {
  return Box::between({}, node.pair_of("w", "h", HeroSpec::frame_sides))
      .moved(node.pair_of("x", "y", coordinate_range));
}

Frame frame_of_atlas(const Node& entry, const std::shared_ptr<const ImageFile>& image) {
  const Box stated = box_in(entry.require("frame"));
  const Node* const untrimmed = entry.find("sourceSize");
  const Node* const trimmed_to = entry.find("spriteSourceSize");
  const Vec2 size = untrimmed != nullptr ? box_in(*untrimmed).size() : stated.size();
  const Vec2 corner =
      (trimmed_to != nullptr ? box_in(*trimmed_to).top_left() : Vec2{}) - Vec2{size.x / 2, size.y};
  Frame frame{.cel = {image, stated},
              .placement = Transform::shift(corner),
              .seconds = entry.number_of("duration", {0, 1e9}, 100) / 1000};
  if (entry.text_of("rotated") == "true") {
    frame.cel.source = Rect{stated.left, stated.top, stated.height(), stated.width()}.box();
    frame.placement = {{0, -1}, {1, 0}, corner + Vec2{0, stated.height()}};
  }
  return frame;
}

// As Aseprite and TexturePacker write it: a list of frames, or a table of them by name.
HeroSheet read_atlas(const Node& root) {
  const Node& owner = root.find("textures") != nullptr ? root.require("textures") : root;
  const Node* const meta = &owner == &root ? root.find("meta") : &owner;
  if (owner.find("frames") == nullptr || meta == nullptr || meta->find("image") == nullptr) {
    throw InputError({*root.source}, R"(is no atlas, which has "frames", and its image in "meta")");
  }
  const auto image = std::make_shared<const ImageFile>(
      ImageFile{MapFiles::path_in(meta->require("image")).string(),
                {},
                (Path(*root.source).parent_path() / ".").string()});
  std::vector<const Node*> entries = owner.all({"frames"});
  if (entries.front()->find("frame") == nullptr) {
    const Node& table = *std::exchange(entries, {}).front();
    for (const Node& entry : table.children) entries.push_back(&entry);
  }
  if (entries.size() > most_hero_frames) {
    owner.require("frames").fail(fmt::format("over the limit of {} frames", most_hero_frames));
  }
  HeroSheet sheet;
  const std::vector<const Node*> tags = meta->all({"frameTags"});
  for (const Node* entry : entries) {
    sheet.frames.push_back(frame_of_atlas(*entry, image));
    const std::string name =
        entry->find("filename") != nullptr ? entry->text_of("filename") : entry->key;
    if (tags.empty()) add_frame(animation_of(name), sheet.frames.back(), sheet);
  }
  const Range numbers{0, static_cast<double>(sheet.frames.size()) - 1};
  for (const Node* tag : std::span(tags).first(std::min<std::size_t>(tags.size(), 1024))) {
    const int first = tag->whole_of("from", numbers);
    const int last = tag->whole_of("to", numbers);
    const auto add = [&](int index) {
      add_frame(tag->text_of("name"), sheet.frames[static_cast<std::size_t>(index)], sheet);
    };
    const std::string direction = tag->text_of("direction");
    for (int index = first; index <= last; ++index) {
      add(direction == "reverse" ? first + last - index : index);
    }
    for (int index = last - 1; direction == "pingpong" && index > first; --index) add(index);
  }
  return sheet;
}

HeroSheet read_sheet(const HeroSpec& spec, const Reference& file, ImageStore& images,
                     std::vector<FileStamp>& looked_at) {
  if (file.embedded.text) return read_packed_hero(*file.embedded.text, file.name);
  const Path path = file.folder / file.name;
  if (is_folder(path)) return read_folder(path, spec, images);
  const std::string extension = lowered(path.extension().string());
  if (extension.starts_with(".ase")) {
    throw InputError({path.filename().string()},
                     "is Aseprite's own file; in Aseprite, choose File > Export Sprite Sheet with "
                     "JSON Data and Tags on, and name the .json file here");
  }
  HeroSheet sheet;
  if (!has_extension(path, hero_extensions)) {
    add_grid(path, spec, spec.frame, "", images, sheet);
    // The first stands in for idling, in which a figure changes least.
    const auto stillest = std::ranges::min_element(
        sheet.animations, {},
        [&](const NamedSprite& row) { return restlessness_of(images.load(row.sprite)); });
    if (stillest != sheet.animations.end()) {
      std::rotate(sheet.animations.begin(), stillest, stillest + 1);
    }
    return sheet;
  }
  looked_at.push_back(FileStamp::of(path));
  if (!looked_at.back().exists) throw InputError(file.named_at, path.string() + ": no such file");
  if (extension == ".json") return read_atlas(Tree(read_text_file(path), path.string()).root());
  return read_godot_player(read_text_file(path), path.string(), files_around(path, looked_at));
}

}  // namespace

HeroSheet load_hero_sheet(const HeroSpec& spec, const Reference& file, ImageStore& images,
                          std::vector<FileStamp>* looked_at) {
  std::vector<FileStamp> unwatched;
  HeroSheet sheet = read_sheet(spec, file, images, looked_at != nullptr ? *looked_at : unwatched);
  if (sheet.animations.empty()) throw InputError({file.name}, "has no picture of a hero");
  if (!sheet.frames.empty()) return sheet;
  for (const NamedSprite& animation : sheet.animations) {
    std::ranges::copy(animation.sprite.frames, std::back_inserter(sheet.frames));
  }
  return sheet;
}

std::optional<HeroSpec> hero_from(const Sprite& sprite, ImageStore& images) {
  const Frame& frame = sprite.frames.front();
  const Cel& cel = frame.cel;
  const auto whole = cel.image && !cel.image->bytes ? images.cut({cel.image}).image : nullptr;
  if (!whole) return std::nullopt;
  const Vec2 sheet = whole->whole().size();
  const Box source =
      Transform::onto(cel.source.value_or(Box::between({}, sheet))).bounds_of(cel.share);
  const Vec2 size{std::round(source.width()), std::round(source.height())};
  if (std::min(size.x, size.y) < 1 || std::min(source.left, source.top) < 0) return std::nullopt;

  const Vec2 margin{std::fmod(source.left, size.x), std::fmod(source.top, size.y)};
  const double index = std::floor(source.top / size.y) * std::floor((sheet.x - margin.x) / size.x) +
                       std::floor(source.left / size.x);
  const double scale = without_noise(length(frame.quad(size).y_axis) / size.y);
  return HeroSpec{.sprite = {full_path(cel.image->path).string()},
                  .frame = size,
                  .margin = margin,
                  .scale = std::clamp(scale, HeroSpec::scales.min, HeroSpec::scales.max),
                  .chosen = {{Pose::idle, fmt::format("{}", index)}}};
}

std::optional<HeroSpec> hero_in(const Art& art, ImageStore& images) {
  for (const Art::Room& room : art.rooms) {
    const auto spawn = std::ranges::find_if(room.attachments, [](const Attachment& one) {
      return one.thing && one.thing->kind == ThingKind::spawn;
    });
    if (spawn == room.attachments.end()) continue;
    const std::optional<Drawing::PlayerScene>& scene = room.drawing->player;
    if (!scene) return hero_from(room.drawing->sprites[spawn->sprite], images);
    return HeroSpec{.sprite = {full_path(scene->path).string()},
                    .scale = std::clamp(scene->scale, HeroSpec::scales.min, HeroSpec::scales.max)};
  }
  return std::nullopt;
}

}  // namespace jumplab
