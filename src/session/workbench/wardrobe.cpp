#include "session/workbench/wardrobe.h"

#include <algorithm>

#include "files/storage/art_file.h"
#include "files/storage/hero_loader.h"
#include "files/storage/map_loader.h"
#include "files/text/numbers.h"

namespace jumplab {

namespace {

// A spawn that is drawn from the hero's own sheet stands for the hero.
SharedArt with_spawn_as(const Hero& hero, const SharedArt& art) {
  Art changed = *art;
  bool has_changed = false;
  for (Art::Room& room : changed.rooms) {
    for (const Attachment& one : room.attachments) {
      if (room.spawn_is_hero || !one.thing || one.thing->kind != ThingKind::spawn) continue;
      const auto& image = room.drawing->sprites[one.sprite].frames.front().cel.image;
      if (image && full_path(image->path) == full_path(hero.image_path)) {
        has_changed = room.spawn_is_hero = true;
      }
    }
  }
  return has_changed ? std::make_shared<const Art>(std::move(changed)) : art;
}

}  // namespace

Tuning with_hitbox(Tuning tuning, Vec2 size, const Level& level) {
  const Range allowed = find_parameter("player.width")->allowed();
  const auto side = [&](double pixels) {
    return checked_number(without_noise(pixels * tuning.world.tile / level.tile), allowed,
                          {"The hitbox"});
  };
  (level.view == View::side ? tuning.player.width : tuning.walk.width) = side(size.x);
  (level.view == View::side ? tuning.player.height : tuning.walk.height) = side(size.y);
  return tuning;
}

const SharedArt& Wardrobe::art_for(const SharedLevel& shown) {
  const Levels& levels = bench_->document().levels();
  const LoadedLevel& saved = levels.open().saved;
  const Hero* const worn = hero();
  if (shown == dressed_ && saved.art == as_saved_) return art_;
  dressed_ = shown;
  art_ = as_saved_ = saved.art;
  if (art_ && worn != nullptr) art_ = with_spawn_as(*worn, art_);
  if (!art_ || shown == saved.terrain || shown->level() == saved.level()) return art_;
  art_ = levels.open_had(shown)
             ? std::make_shared<const Art>(art_->after_editing(saved.level(), shown->level()))
             : nullptr;
  return art_;
}

const Hero* Wardrobe::hero() {
  const LoadedLevel& level = bench_->document().levels().open().saved;
  // A built-in level is not drawn to the game's scale.
  HeroSource source{level.origin.is_built_in() ? std::nullopt : projects_hero(), {}, revision_};
  if (!source.chosen && level.art &&
      std::ranges::any_of(level.art->rooms, &Art::Room::spawn_is_hero)) {
    source.art = level.art;
  }
  if (source == hero_source_) return hero_ ? &*hero_ : nullptr;

  hero_source_ = source;
  hero_.reset();
  dressed_.reset();
  bench_->messages.take_back(std::exchange(hero_note_, {}));
  const std::optional<HeroSpec> spec = source.art ? hero_in(*source.art, images_) : source.chosen;
  try {
    Warnings said_when_it_opened;
    if (spec) hero_ = make_hero(sheet_of(*spec), *spec, images_);
  } catch (const InputError& error) {
    // The level's own art has its own note.
    if (source.chosen) hero_note_ = std::string("The built-in hero stands in. ") + error.what();
  }
  if (!hero_note_.empty()) bench_->messages.tell(hero_note_, Notice::Kind::warning);
  return hero_ ? &*hero_ : nullptr;
}

PackedLooks Wardrobe::packed() {
  const SharedArt& art = art_for(bench_->document().levels().open().current);
  return {art ? pack_art(*art, images_) : "", hero_ ? pack_hero(*hero_) : ""};
}

Path Wardrobe::game_folder() const {
  const LoadedProject* const project = bench_->document().found_project();
  const Origin& origin =
      project != nullptr ? project->origin : bench_->document().levels().open().origin();
  return full_path(origin.folder() / "any").parent_path();
}

std::optional<HeroSpec> Wardrobe::projects_hero() const {
  const LoadedProject* const project = bench_->document().found_project();
  if (project == nullptr || project->project.hero.sprite.empty()) return std::nullopt;
  HeroSpec spec = project->project.hero;
  if (!project->project.files.contains(spec.sprite.name)) {
    spec.sprite.name = std::filesystem::absolute(project->origin.folder() / spec.sprite.name)
                           .lexically_normal()
                           .string();
  }
  return spec;
}

HeroSheet Wardrobe::sheet_of(const HeroSpec& spec) {
  const LoadedProject* const project = bench_->document().found_project();
  Reference file{spec.sprite.name};
  if (project != nullptr) file.embedded = project->project.file_named(file.name);
  return load_hero_sheet(spec, file, images_, &sources_);
}

bool Wardrobe::choose_hero(HeroSpec spec, std::optional<Vec2> hitbox,
                           std::optional<std::uint32_t> collision_mask) {
  return bench_->attempt([&](Document& document) {
    Project project = document.found_project()->project;
    if (Path(spec.sprite.name).is_absolute()) {
      spec.sprite = named_from(document.found_project()->path(), Origin::File{spec.sprite.name});
    }
    project.hero = spec;
    if (hitbox) project.take_mask_of_hero(collision_mask, document.levels().open().saved.art);
    const Tuning tuning = hitbox ? with_hitbox(document.tuning(), *hitbox, document.level().level())
                                 : document.tuning();
    const auto step = document.one_step("Choose the hero");
    document.edit_project(std::move(project), "Choose the hero");
    document.edit_tuning(tuning, "Choose the hero");
  });
}

void Wardrobe::take_hitbox() {
  bench_->attempt([&](Document& document) {
    if (hero() != nullptr) {
      document.edit_tuning(with_hitbox(document.tuning(), hero()->size, document.level().level()),
                           "Take the player's hitbox");
    }
  });
}

bool Wardrobe::look() {
  std::ranges::stable_sort(sources_, {}, &FileStamp::path);
  sources_.erase(std::unique(sources_.begin(), sources_.end()), sources_.end());
  const auto changed = std::ranges::count_if(
      sources_, [&](const FileStamp& source) { return watch_.has_changed_from(source); });
  if (changed == 0) return false;
  sources_.clear();
  images_ = new_store();
  ++revision_;
  return true;
}

ImageStore Wardrobe::new_store() {
  return ImageStore([this](const std::string& path) {
    sources_.push_back(FileStamp::of(path));
    return read_image_file(path);
  });
}

}  // namespace jumplab
