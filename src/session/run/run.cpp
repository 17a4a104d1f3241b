#include "session/run/run.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace jumplab {
namespace {

constexpr double rewind_speed = 2;
constexpr double future_seconds = 4;

}  // namespace

std::optional<std::string> Breakpoints::check(const Simulation& simulation) {
  const PlayerReport& report = simulation.report().player;
  std::optional<std::string> met;
  if (!std::exchange(was_touching_, is_touching(simulation)) && was_touching_) {
    met = "a touch of the chosen solid";
  }
  report.events.for_each([&](Event event) {
    if (events.has(event)) met = name_of(event);
  });
  if (refused_press && std::ranges::any_of(report.diagnoses(), &PressDiagnosis::is_refusal)) {
    met = "a refused press";
  }
  if (head_bump && report.head_bump) met = "a head bump";
  const PitStage stage = simulation.player().pit.stage;
  if (slip && stage >= PitStage::slip && stage > simulation.world().previous_player.pit.stage) {
    met = name_of(stage);
  }
  return met;
}

bool Breakpoints::is_touching(const Simulation& simulation) const {
  return std::ranges::any_of(simulation.report().player.sweeps(), [&](const Sweep& sweep) {
    return sweep.contact && sweep.contact->id == obstacle;
  });
}

Run::Run(History history)
    : history_(std::move(history)), open_tuning_(history_.head().simulation.tuning()) {}

void Run::advance(Duration elapsed, FrameBudget& frame_budget) {
  if (rewinding_) return rewind(elapsed);
  if (paused_) return;
  clock_.add_frame(elapsed, simulation().tuning().world.tick_rate, speed_);
  frame_budget.begin_frame();
  int run = 0;
  for (; !paused_ && frame_budget.has_time() && clock_.take_tick(); ++run) {
    tick();
    cue_detector_.listen(simulation());
    if (auto met = breakpoints_.check(simulation()); met && breakpoints_.armed) {
      paused_ = true;
      paused_on_ = std::move(*met);
    }
    if (playback_ == Playback::watch && !in_past()) paused_ = true;
  }
  int dropped = 0;
  while (!paused_ && clock_.take_tick()) ++dropped;
  if (dropped > 0) clock_.fill();
  frame_budget.end_frame(elapsed, run, dropped);
}

void Run::run_ticks(TickNumber count) {
  for (TickNumber done = 0; done < count; ++done) tick();
  breakpoints_.start_from(simulation());
  paused_on_.clear();
  clock_.fill();
}

void Run::set_paused(bool paused) {
  if (paused == paused_) return;
  paused_ = paused;
  paused_on_.clear();
  if (paused) return;
  if (!in_past()) playback_ = Playback::live;
  if (playback_ == Playback::live) make_shown_tick_the_last();
  breakpoints_.start_from(simulation());
  clock_.fill();  // A pause shows the tick itself, so play must go on from there and not before it.
}

void Run::step_speed(int direction) {
  const auto index = std::ranges::lower_bound(run_speeds, speed_) - run_speeds.begin() + direction;
  if (index >= 0 && index < std::ssize(run_speeds)) {
    speed_ = run_speeds.at(static_cast<std::size_t>(index));
  }
}

void Run::set_rewinding(bool rewinding) {
  if (rewinding && !rewinding_) seek(shown().tick() - 1);
  if (rewinding != rewinding_) clock_ = {};
  rewinding_ = rewinding;
}

void Run::seek(TickNumber tick) {
  if (playback_ == Playback::loop) {
    past_.reset();  // It holds a tick that was never played.
    playback_ = Playback::watch;
  }
  paused_ = true;
  paused_on_.clear();
  show(tick);
  replay_ghost();
}

void Run::step_back() {
  const TickNumber before = shown().tick() - 1;
  if (playback_ != Playback::loop || before < loop_start_->tick()) return seek(before);
  set_paused(true);
  past_ = loop_start_;
  call_ghost_back();
  run_ticks(before - past_->tick());
}

void Run::seek_mark(int direction) {
  const TickNumber from = shown().tick();
  TickNumber nearest = direction > 0 ? history_.last_tick() : 0;
  for (const LogEntry& entry : history_.log().entries()) {
    const TickNumber tick = entry.seek_tick();
    if ((tick - from) * direction > 0 && (nearest - tick) * direction > 0) nearest = tick;
  }
  seek(nearest);
}

void Run::play_on() {
  if (playback_ == Playback::loop) keep_looped_ticks();
  seek(shown().tick());
  playback_ = Playback::live;
  set_paused(false);
}

void Run::watch() {
  seek(in_past() ? shown().tick() : 0);
  playback_ = Playback::watch;
  set_paused(false);
}

void Run::loop() {
  if (!marked_ || marked_->last <= history_.first_tick()) return;
  seek(marked_->first - 1);
  loop_start_ = past_;
  playback_ = Playback::loop;
  set_paused(false);
}

void Run::mark(std::optional<TickRange> range) {
  const bool was_looping = playback_ == Playback::loop;
  if (was_looping) seek(shown().tick());
  if (range) {
    range = TickRange{std::max(range->first, history_.first_tick() + 1),
                      std::min(range->last, history_.last_tick())};
  }
  marked_ = range && range->first <= range->last ? range : std::nullopt;
  if (was_looping) loop();
}

void Run::mark_start() {
  const TickNumber first = std::min(shown().tick() + 1, history_.last_tick());
  mark(TickRange{first, marked_ && marked_->last >= first ? marked_->last : history_.last_tick()});
}

void Run::mark_end() {
  const TickNumber last = shown().tick();
  mark(TickRange{marked_ && marked_->first <= last ? marked_->first : 1, last});
}

void Run::apply(const Change& change) {
  make_shown_tick_the_last();
  if (!tape_) use_current_physics();
  const int teleports = simulation().world().teleports;
  history_.apply(change);
  if (std::holds_alternative<OpenLevel>(change)) breakpoints_.obstacle.reset();
  open_tuning_ = history_.head().simulation.tuning();
  if (ghost_ && simulation().world().teleports != teleports) ghost_->rejoin(simulation());
}

void Run::retune(const Tuning& tuning) {
  open_tuning_ = tuning;
  if (playback_ == Playback::live && !in_past()) make_shown_tick_the_last();
}

void Run::bring_back_dropped() {
  if (dropped_.empty()) return;
  const Dropped earlier = std::move(dropped_.back());
  dropped_.pop_back();
  dropped_.push_front({history_.script(), std::min(earlier.after, history_.last_tick())});
  past_.reset();
  tape_.reset();
  marked_.reset();
  playback_ = Playback::watch;
  history_ = History(earlier.script, history_.budget());
  seek(earlier.after);
}

// Small corrections are many, and must not push out a long stretch of play.
void Run::keep_dropped_ticks() {
  constexpr std::size_t most_kept = 8;
  if (dropped_.size() == most_kept) {
    dropped_.erase(std::ranges::min_element(dropped_, {}, &Dropped::length));
  }
  dropped_.push_back({history_.script(), shown().tick()});
  drop_count_ = dropped_.back().length();
}

void Run::play(Tape tape) {
  if (!in_past()) use_current_physics();
  tape_.emplace(std::move(tape), simulation());
}

std::optional<TapePlayer> Run::take_finished_tape() {
  if (!tape_ || tape_->ticks_left() > 0) return std::nullopt;
  tape_->finish();
  return std::exchange(tape_, std::nullopt);
}

std::optional<FuturePath> Run::future() const {
  if (playback_ == Playback::loop) {
    return future_path(history_, loop_start_->simulation, open_tuning_, marked_->last);
  }
  if (!paused_ || !in_past()) return std::nullopt;
  return future_path(history_, simulation(), open_tuning_,
                     shown().tick() + simulation().stage().ticks(future_seconds));
}

void Run::set_ghost(const Tuning* tuning) {
  if (tuning == nullptr) return ghost_.reset();
  if (!ghost_ || ghost_->tuning() != *tuning) ghost_.emplace(simulation(), *tuning);
}

void Run::call_ghost_back() {
  if (ghost_) ghost_->rejoin(simulation());
}

// The ghost is not recorded, so after a seek it plays the last seconds again.
void Run::replay_ghost() {
  constexpr double seconds_replayed = 3;
  constexpr std::size_t most_balls = 300;  // More would make dragging the timeline slow.
  if (!ghost_ || simulation().balls().size() > most_balls) return call_ghost_back();
  Playhead playhead = history_.at(
      std::max<TickNumber>(shown().tick() - simulation().stage().ticks(seconds_replayed), 0));
  ghost_->rejoin(playhead.simulation);
  while (playhead.tick() < shown().tick()) {
    playhead.follow(history_.script());
    ghost_->follow(playhead.simulation, ghost_rejoins_);
  }
}

// What the loop has shown so far takes the place of what was played.
void Run::keep_looped_ticks() {
  const Script script = history_.script();
  const TickNumber last = shown().tick();
  seek(loop_start_->tick());
  make_shown_tick_the_last();
  for (TickNumber tick = history_.last_tick(); tick < last; ++tick) {
    for (const Script::TimedChange& timed : script.changes_after(tick)) {
      if (!std::holds_alternative<Setting>(timed.change)) history_.apply(timed.change);
    }
    make_shown_tick_the_last();
    history_.step(script.input_at(tick + 1));
  }
}

void Run::tick() {
  tick_shown();
  if (ghost_) ghost_->follow(simulation(), ghost_rejoins_);
}

void Run::tick_shown() {
  if (!in_past()) return tick_live();
  // Presses made while watching are not saved up.
  controls_.take_input(simulation().stage(), simulation().player());
  if (playback_ != Playback::loop) return show(shown().tick() + 1);
  if (past_->tick() >= marked_->last) past_ = loop_start_;
  past_->follow(history_.script(), &open_tuning_);
}

void Run::tick_live() {
  if (playback_ != Playback::live) make_shown_tick_the_last();
  const Input keys = controls_.take_input(simulation().stage(), simulation().player());
  if (!tape_ || tape_->ticks_left() == 0) {
    use_current_physics();
    return history_.step(keys);
  }
  history_.step(tape_->next_input([&](const Change& change) { apply(change); }));
  tape_->observe(simulation());
}

// Old rules are for what was recorded under them, and end when the user takes over.
void Run::use_current_physics() {
  if (simulation().stage().rules.revision != Revision::current) history_.apply(Revision::current);
}

void Run::rewind(Duration elapsed) {
  clock_.add_frame(elapsed, simulation().tuning().world.tick_rate, rewind_speed * speed_);
  TickNumber ticks = 0;
  while (clock_.take_tick()) ++ticks;
  seek(shown().tick() - ticks);
}

void Run::show(TickNumber tick) {
  tick = std::max(tick, history_.first_tick());
  if (tick >= history_.last_tick()) {
    past_.reset();
    retune(Tuning(open_tuning_));
  } else if (past_ && tick == past_->tick() + 1) {
    past_->follow(history_.script());
  } else if (!past_ || tick != past_->tick()) {
    past_ = history_.at(tick, past_ ? &*past_ : nullptr);
  }
}

// Play goes on from the shown tick: what came after it goes, and how the open tuning differs is
// recorded.
void Run::make_shown_tick_the_last() {
  if (in_past()) {
    keep_dropped_ticks();
    history_.cut_after(past_->tick());
    past_.reset();
    tape_.reset();
    if (marked_ && marked_->last > history_.last_tick()) marked_.reset();
  }
  playback_ = Playback::live;
  for (const Parameter& parameter : parameters()) {
    Value value = parameter.get(open_tuning_);
    if (value != parameter.get(history_.head().simulation.tuning())) {
      history_.apply(Setting{&parameter, std::move(value)});
    }
  }
}

std::string slowdown_text(const Run& run, const FrameBudget& frame_budget) {
  if (run.paused() || frame_budget.share_dropped() < 0.1) return "";
  return fmt::format("Ticks cannot keep up, so the game runs at {:.0f}% of its speed",
                     100 * (1 - frame_budget.share_dropped()));
}

std::string run_status(const Run& run, const ShortcutNames& keys) {
  using enum CommandId;
  const std::string plays_or_steps = fmt::format("{} plays  ·  {} and {} step", keys.of(pause),
                                                 keys.of(step_back), keys.of(step_forward));
  if (run.rewinding()) return "Rewinding";
  if (!run.paused_on().empty()) return "Paused on " + run.paused_on() + "  ·  " + plays_or_steps;
  if (run.playback() == Playback::loop) {
    return run.paused() ? fmt::format("Loop paused  ·  {} loops on  ·  {} takes over  ·  {} stops",
                                      keys.of(pause), keys.of(play_on), keys.of(loop))
                        : fmt::format("Looping the marked inputs with your tuning  ·  {} stops",
                                      keys.of(loop));
  }
  if (run.playback() == Playback::watch && !run.paused()) {
    return fmt::format("Watching the recording  ·  {} pauses  ·  {} takes over", keys.of(pause),
                       keys.of(play_on));
  }
  if (!run.paused()) return "";
  if (!run.in_past()) {
    return fmt::format("Paused  ·  {}  ·  {} rewinds", plays_or_steps, keys.of(rewind));
  }
  return fmt::format(
      "Dots: as played  ·  Green: with your tuning  ·  {} {}", keys.of(pause),
      run.playback() == Playback::watch ? "watches on" : "plays on, dropping the rest");
}

}  // namespace jumplab
