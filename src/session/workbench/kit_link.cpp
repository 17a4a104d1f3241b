#include "session/workbench/kit_link.h"

#include <fmt/format.h>

#include "files/kit/kit.h"

namespace jumplab {

KitLink::~KitLink() {
  try {
    leave();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): there is nobody left to tell.
  }
}

void KitLink::tend(Duration elapsed) {
  constexpr Duration between_writes = std::chrono::milliseconds(150);
  const Document& document = bench_->document();
  const LoadedProject* const project = project_->open();
  // Merely opening a project writes nothing.
  if (const auto folder = project != nullptr ? project->kit_folder() : std::nullopt;
      folder != folder_) {
    leave();
    folder_ = folder;
    followed_ = document.draft().saved_value();
  }
  if (!folder_) return;

  since_write_ += elapsed;
  const bool is_due = since_write_ >= between_writes && document.tuning() != followed_;
  // A preset that is only being tried is not the game's tuning.
  const LoadedTuning& a = document.tunings().in(Slot::a)->saved;
  const bool is_the_projects = !project->tuning || a.origin.is_same_file(project->tuning->origin);
  if (is_the_projects && (saved_ || is_due)) saved_ = a.file.tuning;
  if (!is_due) return;
  if (!saved_) saved_ = project->tuning.value().file.tuning;
  since_write_ = {};
  followed_ = document.tuning();
  write(followed_);
}

void KitLink::write(const Tuning& tuning) {
  const Path& folder = folder_.value();
  try {
    if (!is_folder(folder)) throw InputError({folder.string()}, "is no folder; export a kit there");
    // The kit was made for the game's pixels.
    const double tile = tile_of_kit(folder).value_or(tuning.world.tile);
    Warnings warnings;
    write_kit_tuning(tuning.for_tile(tile), folder);
    bench_->messages.warn_of(warnings.all());
  } catch (const InputError& error) {
    bench_->messages.tell(fmt::format("The game did not get the change: {}", error.what()),
                          Notice::Kind::error);
  }
}

void KitLink::leave() {
  if (saved_ && *saved_ != followed_) write(*saved_);
  saved_.reset();
}

}  // namespace jumplab
