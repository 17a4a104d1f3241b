#include <fmt/format.h>

#include "cli/command_line.h"
#include "files/formats/replay_file.h"
#include "files/reports/trace_diff.h"
#include "files/reports/trace_text.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

enum class TraceKind { player, balls, none };
constexpr std::array<std::string_view, 3> trace_kinds{"player", "balls", "none"};

class TracePrinter {
 public:
  TracePrinter(TraceKind kind, const Console& console) : kind_(kind), console_(&console) {
    if (kind_ == TraceKind::player) append_player_header(csv_);
    if (kind_ == TraceKind::balls) append_ball_header(csv_);
  }

  void add_tick(const Simulation& simulation) {
    constexpr std::size_t batch = 1U << 16U;
    if (kind_ == TraceKind::player) append_player_row(csv_, trace_row(simulation));
    if (kind_ == TraceKind::balls) append_ball_rows(csv_, simulation.world());
    if (csv_.size() >= batch) flush();
  }

  void flush() {
    console_->print(csv_);
    csv_.clear();
  }

 private:
  TraceKind kind_;
  const Console* console_;
  std::string csv_;
};

ExitStatus print_replay(const Arguments& arguments, TraceKind kind, const Console& console) {
  const SetupRequest request = setup_request(arguments);
  if (request.tape || request.tuning || request.seed || !request.settings.empty() ||
      arguments.record || request.import != ImportChoices{}) {
    throw InputError(
        {*arguments.level},
        "a replay has its own level, tuning and inputs; only --ticks and --trace apply");
  }
  const Replay replay = load_replay(*arguments.level);

  const Script& script = replay.script;
  const TickNumber ticks = requested_ticks(arguments).value_or(script.last_tick());
  Simulation simulation(script.start());
  TracePrinter printer(kind, console);
  for (TickNumber tick = 1; tick <= ticks; ++tick) {
    for (const auto& timed : script.changes_after(tick - 1)) simulation.apply(timed.change);
    simulation.step(tick <= script.last_tick() ? script.input_at(tick) : Input{});
    printer.add_tick(simulation);
  }
  printer.flush();
  return ExitStatus::fine;
}

}  // namespace

ExitStatus sim_command(const Arguments& arguments, const Console& console) {
  const auto kind = static_cast<TraceKind>(
      parse_word(arguments.trace.value_or("player"), trace_kinds, "trace", {"--trace"}));
  if (arguments.level && is_replay(*arguments.level)) return print_replay(arguments, kind, console);
  const std::optional<TickNumber> requested = requested_ticks(arguments);
  check_output(arguments, arguments.record, "--record");
  const Setup setup = load_setup(setup_request(arguments));
  if (!requested && !arguments.tape) {
    throw InputError({}, "there is nothing to run; give --tape FILE or --ticks N");
  }

  say_import_notes(arguments, setup, console);
  if (arguments.tape && setup.tape.lines.empty()) {
    console.say(*arguments.tape + " has nothing to play");
  }
  Simulation simulation(setup.start());
  TapePlayer tape(setup.tape, simulation);
  std::optional<Replay> replay;
  if (arguments.record) replay = {Script(setup.start())};
  TracePrinter printer(kind, console);
  const TickNumber ticks = requested.value_or(setup.tape.ticks());
  const bool may_end_sooner = simulation.level().goal && !setup.tape.lines.empty();
  if (replay && !may_end_sooner) check_replay_length(ticks);
  while (simulation.world().tick < ticks && !simulation.world().goal_time) {
    const Input input = tape.next_input([&](const Change& change) {
      simulation.apply(change);
      if (replay) replay->script.add(change);
    });
    simulation.step(input);
    tape.observe(simulation);
    if (replay) {
      check_replay_length(simulation.world().tick);
      replay->script.add(input);
      replay->fingerprints.observe(simulation);
    }
    printer.add_tick(simulation);
  }
  printer.flush();
  if (replay) {
    replay->fingerprints.close(simulation);
    save_file(*arguments.record, write_replay(*replay), Purpose::output);
  }
  if (simulation.world().goal_time) tape.finish();
  const ExitStatus status = report_expectations(tape, console);
  return tape.unchecked() > 0 ? ExitStatus::check_failed : status;
}

ExitStatus report_expectations(TapePlayer& tape, const Console& console) {
  if (tape.ticks_left() == 0) tape.finish();
  for (const UnmetExpectation& unmet : tape.unmet()) {
    console.say(unmet_text(unmet, tape.tape().name));
  }
  if (tape.unchecked() > 0) {
    console.say(fmt::format(
        "{}: --ticks ended the run before {} of its expect lines, which were not checked",
        tape.tape().name, tape.unchecked()));
  }
  return tape.unmet().empty() ? ExitStatus::fine : ExitStatus::check_failed;
}

ExitStatus verify_command(const Arguments& arguments, const Console& console) {
  ExitStatus worst = ExitStatus::fine;
  for (const std::string& path : arguments.files) {
    try {
      const Replay replay = load_replay(path);
      const Verdict verdict = verify(replay);
      console.print(escaped_line(path) + ": " + verdict_text(verdict, replay) + "\n");
      if (!verdict.same()) worst = std::max(worst, ExitStatus::check_failed);
    } catch (const InputError& error) {
      console.say(error.what());
      worst = ExitStatus::bad_input;
    }
  }
  return worst;
}

ExitStatus diff_command(const Arguments& arguments, const Console& console) {
  const double tolerance = arguments.tolerance
                               ? parse_number(*arguments.tolerance, {0, 1e7}, {"--tolerance"})
                               : default_diff_tolerance;
  TraceReader a(read_text_file(arguments.files.at(0)), arguments.files.at(0));
  TraceReader b(read_text_file(arguments.files.at(1)), arguments.files.at(1));
  const TraceDiff diff = diff_traces(a, b, tolerance);
  console.print(arguments.json ? diff_json(diff) : diff_text(diff));
  return diff.parting ? ExitStatus::check_failed : ExitStatus::fine;
}

}  // namespace jumplab
