#include "session/workbench/saver.h"

#include <fmt/format.h>

#include "files/formats/replay_file.h"
#include "files/storage/map_loader.h"
#include "files/storage/savers.h"
#include "session/document/messages.h"

namespace jumplab {
namespace {

Path new_toml_in(const Path& folder, const std::string& stem) {
  const Path plain = folder / (stem + ".toml");
  return path_exists(plain) ? unused_path(folder, stem, ".toml") : plain;
}

void save_test(const Path& path, const Run& run, Messages& messages) {
  const TickRange range = run.marked().value_or(TickRange{1, run.shown().tick()});
  if (range.last < range.first) throw InputError({}, "nothing has been played yet");
  const std::optional<Excerpt> test = as_test(run.history(), range);
  if (!test) throw InputError({}, "a test ends at the goal, and this range comes after it");
  save_test_bundle(path, *test);
  const bool shortened =
      std::ranges::any_of(run.history().script().changes(), [&](const auto& timed) {
        return std::holds_alternative<OpenLevel>(timed.change) && timed.after_tick >= range.first &&
               timed.after_tick < range.last;
      });
  messages.tell(
      fmt::format("Saved {}, with its level and tuning beside it{}", path.string(),
                  shortened ? ". A test has one level, so it starts where the last one did" : ""),
      shortened ? Notice::Kind::warning : Notice::Kind::news);
}

}  // namespace

FileRequest Saver::tuning() {
  const Origin origin = bench_->document().draft().saved.origin;
  const Path presets = bench_->user_folder ? bench_->user_folder->presets() : Path();
  return {.title = "Save the tuning",
          .explanation = "Tunings in My presets show in the Preset menu.",
          .suggestion = origin.built_in() ? new_toml_in(presets, "my-" + origin.name) : origin.path,
          .suggests_own_file = !origin.built_in(),
          .extensions = {".toml"},
          .in_the_way = [this](auto& path) { return bench_->document().would_lose_content(path); },
          .act = writing([this, presets](Document& document, const Path& path) {
            const bool is_preset =
                !presets.empty() && full_path(path.parent_path()) == full_path(presets);
            if (is_preset) make_folder(presets);
            document.save_tuning(path);
            warn_of(document.draft().saved.warnings, bench_->messages);
          })};
}

FileRequest Saver::level() {
  const Origin origin = bench_->document().level().origin;
  const bool is_copy = origin.built_in() || is_map(origin.path);
  const std::string stem = (origin.built_in() ? "my-" : "") + Path(origin.name).stem().string();
  return {.title = "Save the level",
          .explanation =
              is_map(origin.path) ? "As a level file of its own. The map stays as it is." : "",
          .suggestion = is_copy ? new_toml_in(origin.path.parent_path(), stem) : origin.path,
          .suggests_own_file = !is_copy,
          .extensions = {".toml"},
          .in_the_way =
              [this](const Path& path) {
                return !is_map(path) && bench_->document().level_would_lose_content(path);
              },
          .act = writing([this](Document& document, const Path& path) {
            document.save_level(path);
            warn_of(document.levels().open().saved.warnings, bench_->messages);
          })};
}

FileRequest Saver::replay() {
  return {.title = "Save a replay",
          .explanation = "The whole run as it was played, in one file that needs nothing else.",
          .suggestion = unused_path_for_level(".replay"),
          .extensions = {".replay"},
          .in_the_way = path_exists,
          .act = writing([this](Document&, const Path& path) {
            save_file(path, write_replay(bench_->run().history().replay()));
          })};
}

FileRequest Saver::test() {
  return {.title = "Save as test",
          .explanation = fmt::format(
              "A tape that expects {} to go as it was played. Its level and tuning are saved "
              "beside it.",
              bench_->run().marked() ? "the marked range" : "the run up to the shown tick"),
          .suggestion = unused_path_for_level(".tape"),
          .extensions = {".tape"},
          .in_the_way =
              [](auto& tape) { return std::ranges::any_of(test_bundle_paths(tape), path_exists); },
          .act = writing([this](Document&, const Path& path) {
            save_test(path, bench_->run(), bench_->messages);
          })};
}

FileRequest Saver::exported(std::string bytes, std::string_view extension) {
  return {.title = "Save the export",
          .suggestion = Path("tuning").concat(extension),
          .extensions = {extension},
          .in_the_way = path_exists,
          .act = [this, bytes = std::move(bytes)](const Path& path) {
            if (!bench_->messages.attempt([&] { save_file(path, bytes); })) return false;
            bench_->messages.tell("Saved " + path.string());
            return true;
          }};
}

bool Saver::means_level() const {
  const Document& document = bench_->document();
  return bench_->mode().editing() ||
         (document.levels().open().modified() && !document.draft().modified());
}

std::function<bool(const Path&)> Saver::writing(std::function<void(Document&, const Path&)> write) {
  return [this, write = std::move(write)](const Path& path) {
    return bench_->attempt([&](Document& document) {
      write(document, path);
      bench_->messages.withdraw(full_path(path).string());
      if (!bench_->notice()) bench_->messages.tell("Saved " + path.string());
      used_files_->push_back(path);
    });
  };
}

Path Saver::unused_path_for_level(std::string_view extension) const {
  return unused_path({}, Path(bench_->document().level().origin.name).stem().string(), extension);
}

}  // namespace jumplab
