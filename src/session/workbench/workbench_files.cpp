#include <fmt/format.h>

#include "files/formats/replay_file.h"
#include "files/storage/map_loader.h"
#include "files/storage/test_bundle.h"
#include "session/workbench/workbench.h"

namespace jumplab {

bool Workbench::open_level(const std::string& name) {
  Reference reference{name};
  const bool remembered = user_folder_ && is_map(name) && messages_.attempt([&] {
    reference.import = remembered_choices(*user_folder_, name).value_or(ImportChoices{});
  });
  // The level that was chosen last time may have been renamed.
  if (remembered && !reference.import.level.empty() && open_referred_level(reference)) return true;
  reference.import.level.clear();
  return open_referred_level(reference);
}

bool Workbench::open_map(const Path& path, const ImportChoices& choices) {
  if (!open_referred_level({.name = path.string(), .import = choices})) return false;
  Messages remembering;
  if (user_folder_ &&
      !remembering.attempt([&] { remember_choices(*user_folder_, path, choices); })) {
    messages_.tell(remembering.notice()->text, Notice::Kind::error);
  }
  return true;
}

bool Workbench::open_next_level() {
  return open_referred_level(document_.level().origin.refer_to(simulation().level().next, "next"));
}

bool Workbench::open_tuning(const std::string& name, std::optional<Slot> slot) {
  return messages_.attempt([&] {
    const std::size_t drafts = document_.tunings().set_aside().size();
    const LoadedTuning loaded = load_tuning({name});
    document_.choose_tuning(loaded, slot);
    follow_document();
    note_use(loaded.origin);
    if (document_.tunings().set_aside().size() > drafts) {
      messages_.tell("Your unsaved changes are kept at the foot of the Preset menu.");
    }
  });
}

bool Workbench::open_file(const Path& path) {
  // With a folder in front, a file cannot be taken for the built-in of the same name.
  const std::string name = (path.has_parent_path() ? path : "." / path).string();
  FileKind kind{};
  if (!messages_.attempt([&] { kind = kind_of_file(path); })) return false;
  if (kind == FileKind::level) return open_level(name);
  if (kind == FileKind::tuning) return open_tuning(name);
  return messages_.attempt([&] {
    if (kind == FileKind::tape) {
      play_tape(name);
    } else {
      const Setup setup = load_replay_setup(name);
      document_.choose_tuning(setup.tuning);
      document_.open_level(setup.level);
      show_replay(*setup.replay);
    }
    used_files_.push_back(path);
  });
}

bool Workbench::save_tuning(const Path& path) {
  return messages_.attempt([&] {
    if (user_folder_ && full_path(path.parent_path()) == full_path(user_folder_->presets())) {
      make_folder(user_folder_->presets());
    }
    document_.save_tuning(path);
    note_saved(path);
  });
}

bool Workbench::save_level(const Path& path) {
  return messages_.attempt([&] {
    document_.save_level(path);
    follow_document();
    note_saved(path);
  });
}

bool Workbench::save_replay(const Path& path) {
  return messages_.attempt([&] {
    save_file(path, write_replay(run_.history().replay()));
    note_saved(path);
  });
}

bool Workbench::save_test(const Path& path) {
  return messages_.attempt([&] {
    const TickRange range = run_.marked().value_or(TickRange{1, run_.shown().tick()});
    if (range.last < range.first) throw InputError({}, "nothing has been played yet");
    const std::optional<Excerpt> test = as_test(run_.history(), range);
    if (!test) throw InputError({}, "a test ends at the goal, and this range comes after it");
    save_test_bundle(path, *test);
    note_saved(path);
    const bool shortened =
        std::ranges::any_of(run_.history().script().changes(), [&](const auto& timed) {
          return std::holds_alternative<OpenLevel>(timed.change) &&
                 timed.after_tick >= range.first && timed.after_tick < range.last;
        });
    messages_.tell(
        fmt::format("Saved {}, with its level and tuning beside it{}", path.string(),
                    shortened ? ". A test has one level, so it starts where the last one did" : ""),
        shortened ? Notice::Kind::warning : Notice::Kind::news);
  });
}

bool Workbench::save_bytes(const Path& path, std::string_view bytes) {
  return messages_.attempt([&] {
    save_file(path, bytes);
    messages_.tell("Saved " + path.string());
  });
}

bool Workbench::tend_files(Duration elapsed) {
  const bool reloaded = reloader_.look(elapsed);
  if (reloaded) follow_document();
  if (autosaver_) autosaver_->tend(elapsed);
  return reloaded;
}

bool Workbench::make_safe_to_quit() {
  return (autosaver_ && autosaver_->keep_now()) || !document_.has_unsaved_work();
}

bool Workbench::open_referred_level(const Reference& reference) {
  return messages_.attempt([&] {
    const bool had_changes = document_.levels().open().modified();
    document_.open_level(load_level(reference));
    if (had_changes) messages_.tell("Your unsaved level is kept at the foot of the Level menu.");
    start_level(simulation().fresh_start().seed);
    note_use(document_.level().origin);
    const FileRef& made_for = simulation().level().tuning;
    if (!made_for.empty() && !document_.uses_level_tuning() &&
        made_for.name != document_.draft().saved.origin.name) {
      messages_.tell(fmt::format("This level was made for the tuning \"{}\". Yours stays open.",
                                 made_for.name));
    }
  });
}

void Workbench::note_use(const Origin& origin) {
  if (is_plain_file(origin.path)) used_files_.push_back(origin.path);
}

void Workbench::note_saved(const Path& path) {
  messages_.withdraw(full_path(path).string());
  messages_.tell("Saved " + path.string());
  used_files_.push_back(path);
}

void Workbench::play_tape(const Path& path) {
  const Setup setup = load_setup({.tape = path.string(), .fallback_level = document_.level()});
  editing_ = false;
  if (setup.tuning_chosen) document_.choose_tuning(setup.tuning);
  document_.open_level(setup.level);
  start_level(setup.seed);
  run_.play(setup.tape);
  run_.set_paused(false);
}

void Workbench::offer_run_back(const std::shared_ptr<Run>& run) {
  if (run->history().last_tick() == 0) return;
  const auto go_back = [this, run] {
    play_.end();
    run_ = std::move(*run);
    run_.controls().release_all();
    run_.set_paused(true);
    follow_run();
  };
  messages_.ask({"the earlier run",
                 fmt::format("The replay has taken the place of a run of {} ticks.",
                             run->history().last_tick()),
                 {{"Let it go", [] {}}, {"Back to that run", go_back}}});
}

void Workbench::show_replay(const Replay& replay) {
  editing_ = false;
  play_.end();
  Run recorded(History(replay.script, run_.history().budget()));
  offer_run_back(std::make_shared<Run>(std::exchange(run_, std::move(recorded))));
  run_.watch();
  run_.retune(document_.tuning());
  if (run_.history().replay().fingerprints == replay.fingerprints &&
      replay.revision == physics_revision) {
    return;
  }
  messages_.tell("This replay: " + verdict_text(verify(replay), replay), Notice::Kind::warning);
}

}  // namespace jumplab
