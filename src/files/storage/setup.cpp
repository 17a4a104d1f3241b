#include "files/storage/setup.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace jumplab {
namespace {

LoadedLevel choose_level(const SetupRequest& request, const LoadedTape& tape) {
  if (request.level || !tape.tape.level.empty()) {
    Reference reference =
        request.level ? Reference{*request.level} : tape.origin.refer_to(tape.tape.level, "level");
    reference.import = request.import;
    reference.embedded = request.embedded_level;
    return load_level(reference);
  }
  if (request.fallback_level) return *request.fallback_level;
  throw InputError({}, fmt::format("no level was given; name a level file or one of: {}",
                                   fmt::join(built_in_names(AssetKind::level), ", ")));
}

std::optional<Reference> chosen_tuning(const SetupRequest& request, const LoadedTape& tape) {
  if (request.tuning) {
    return Reference{.name = *request.tuning, .embedded = request.embedded_tuning};
  }
  if (!tape.tape.tuning.empty()) return tape.origin.refer_to(tape.tape.tuning, "tuning");
  return std::nullopt;
}

}  // namespace

Tuning Setup::tuning_with_settings() const {
  Tuning result = tuning.file.tuning;
  for (const Setting& setting : settings) setting.apply_to(result);
  return result;
}

Setup load_setup(const SetupRequest& request) {
  LoadedTape tape = request.tape ? load_tape({*request.tape}) : LoadedTape{};
  const std::optional<Reference> chosen = chosen_tuning(request, tape);
  Setup setup;
  setup.level = choose_level(request, tape);
  setup.tuning = chosen ? load_tuning(*chosen) : load_tuning_for(setup.level);
  setup.tuning_chosen = chosen.has_value();
  setup.settings = request.settings;
  setup.seed = request.seed.value_or(tape.tape.seed.value_or(default_seed));
  setup.tape = std::move(tape.tape);
  if (request.game_trace) setup.game_trace = load_game_trace(*request.game_trace);
  return setup;
}

Setup load_replay_setup(const Path& path) {
  Replay replay = load_replay(path);
  const Start start = replay.script.start();
  const Origin origin = Origin::Unsaved{path.stem().string()};
  Tuning last = start.tuning;
  for (const Script::TimedChange& timed : replay.script.changes()) {
    if (const auto* setting = std::get_if<Setting>(&timed.change)) setting->apply_to(last);
    if (const auto* open = std::get_if<OpenLevel>(&timed.change)) last = open->start->tuning;
  }
  return {.level = {origin, start.terrain},
          .tuning = {origin, {last}},
          .tuning_chosen = true,
          .seed = start.seed,
          .replay = std::move(replay)};
}

}  // namespace jumplab
