#include "files/formats/replay_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <iterator>

#include "analysis/history/excerpt.h"
#include "files/formats/level_file.h"
#include "files/formats/tape_file.h"
#include "files/text/input_error.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

constexpr int replay_format = 1;
constexpr std::string_view section_mark = "--- ";
constexpr std::size_t player_hash_digits = Fingerprints::player_bits / 4;
constexpr std::size_t ball_hash_digits = 16;

// Walks through a replay's sections. Each starts with a line such as "--- level".
class Sections {
 public:
  Sections(std::string_view text, std::string source) : rest_(text), source_(std::move(source)) {}

  bool next_is(std::string_view name) const {
    std::string_view text = rest_;
    return same_word(trimmed(take_line(text)), std::string(section_mark).append(name));
  }

  // The lines up to the next section, after enough empty ones that errors name the right line.
  std::string body() {
    std::string text(static_cast<std::size_t>(line_ - 1), '\n');
    for (; !rest_.empty() && !trimmed(rest_.substr(0, rest_.find('\n'))).starts_with(section_mark);
         ++line_) {
      text.append(take_line(rest_)).append(1, '\n');
    }
    return text;
  }

  std::string take(std::string_view name) {
    if (!next_is(name)) {
      throw InputError({source_, line_},
                       fmt::format("expected the line \"{}{}\" here", section_mark, name));
    }
    take_line(rest_);
    ++line_;
    return body();
  }

  void take_last(std::string_view name) {
    const auto refuse = [&](const Place& place) {
      throw InputError(place, fmt::format("nothing may follow \"{}{}\"; a file holds one replay",
                                          section_mark, name));
    };
    for_each_line(take(name), source_, [&](const LineScanner& line) { refuse(line.place()); });
    if (!rest_.empty()) refuse({source_, line_});
  }

 private:
  std::string_view rest_;
  std::string source_;
  int line_ = 1;
};

Revision read_replay_header(std::string_view text, const std::string& source) {
  enum Line : std::size_t { title, format, physics };
  constexpr std::array<std::string_view, 3> first_words{"jumplab", "format", "physics"};
  bool is_replay = false;
  std::optional<Revision> revision;
  for_each_line(text, source, [&](LineScanner& line) {
    const std::string_view word = line.word("");
    if (!is_replay && !same_word(word, first_words[title])) return;
    const std::size_t key = parse_word(word, first_words, "key", line.place());
    line.set_key(first_words.at(key));
    const std::string_view value = line.rest("a value");
    if (key == title) is_replay = same_word(value, "replay");
    if (key == format) {
      check_format(parse_whole(value, format_range, line.place()), replay_format, line.place());
    }
    if (key == physics) revision = parse_revision(value, line.place());
  });
  if (!is_replay) {
    throw InputError({source}, "is not a replay, whose first line is \"jumplab replay\"");
  }
  if (!revision) throw InputError({source}, "is cut off or damaged: it has no line \"physics\"");
  return *revision;
}

std::uint64_t read_hash(LineScanner& line, std::size_t digits) {
  const std::string_view word = line.word("a hash");
  std::uint64_t hash = 0;
  const auto result = std::from_chars(word.data(), word.data() + word.size(), hash, 16);
  if (word.size() != digits || result.ptr != word.data() + word.size()) {
    line.fail(fmt::format("a hash must be {} hexadecimal digits, not {}", digits, in_quotes(word)));
  }
  return hash;
}

Fingerprints read_hashes(std::string_view text, const std::string& source) {
  constexpr std::array<std::string_view, 2> kinds{"player", "balls"};
  Fingerprints prints;
  for_each_line(text, source, [&](LineScanner& line) {
    const bool of_player = parse_word(line.word(""), kinds, "kind of hash", line.place()) == 0;
    const TickNumber tick = parse_whole(line.word("a tick"), {1, max_run_ticks}, line.place());
    const bool in_order = of_player ? tick == std::ssize(prints.player) + 1
                                    : prints.balls.empty() || tick > prints.balls.back().tick;
    if (!in_order) {
      line.fail(fmt::format("the hashes are out of order or missing at tick {}", tick));
    }
    if (!of_player) prints.balls.push_back({tick, read_hash(line, ball_hash_digits)});
    while (of_player && !line.at_end()) {
      prints.player.push_back(static_cast<std::uint32_t>(read_hash(line, player_hash_digits)));
    }
    line.expect_end();
  });
  const TickNumber last_balls = prints.balls.empty() ? 0 : prints.balls.back().tick;
  if (last_balls != std::ssize(prints.player)) {
    throw InputError(
        {source}, "is damaged: the hashes of the player and of the balls end on different ticks");
  }
  return prints;
}

Excerpt read_stint(Sections& sections, const std::string& source, const PresetFinder& find_preset) {
  auto terrain = std::make_shared<const Terrain>(read_level(sections.take("level"), source));
  const Tuning tuning = read_tuning(sections.take("tuning"), source, find_preset).tuning;
  Tape tape = read_tape(sections.take("tape"), source);
  for (const FileRef& ref : {tape.level, tape.tuning}) {
    if (!ref.empty()) {
      throw InputError({source, ref.line},
                       "a replay holds its own level and tuning, and names no others");
    }
  }
  return {{std::move(terrain), tuning, tape.seed.value_or(default_seed)}, std::move(tape)};
}

void append_to(Script& script, const Tape& tape) {
  for (const TapeLine& line : tape.lines) {
    if (const auto* stretch = std::get_if<Stretch>(&line.content)) {
      script.add(stretch->input, stretch->ticks);
    }
    if (const auto* change = std::get_if<Change>(&line.content)) script.add(*change);
    if (std::holds_alternative<Expectation>(line.content)) {
      throw InputError({tape.name, line.number, "expect"},
                       "has no place in a replay, whose hashes check every tick");
    }
    if (script.last_tick() > max_run_ticks) {
      throw InputError({tape.name, line.number},
                       fmt::format("the replay is over the limit of {} ticks", max_run_ticks));
    }
  }
}

InputError too_large(std::size_t limit, std::string_view unit) {
  return {
      {},
      fmt::format("the replay was not saved: it would be over the limit of {} {}", limit, unit)};
}

void append_hashes(std::string& text, const Fingerprints& prints) {
  constexpr std::size_t per_line = 12;
  const auto out = std::back_inserter(text);
  for (std::size_t index = 0; index < prints.player.size() && text.size() <= max_file_bytes;
       ++index) {
    if (index % per_line == 0) fmt::format_to(out, "player {}", index + 1);
    const bool ends_line = index % per_line == per_line - 1 || index + 1 == prints.player.size();
    fmt::format_to(out, " {:0{}x}{}", prints.player[index], player_hash_digits,
                   ends_line ? "\n" : "");
  }
  for (const auto& balls : prints.balls) {
    fmt::format_to(out, "balls {} {:0{}x}\n", balls.tick, balls.hash, ball_hash_digits);
  }
}

}  // namespace

Replay read_replay(std::string_view text, const std::string& source,
                   const PresetFinder& find_preset) {
  Sections sections(text, source);
  const Revision revision = read_replay_header(sections.body(), source);
  std::string_view whole = trimmed(text);
  while (trimmed(whole.substr(whole.rfind('\n') + 1)).starts_with('#') &&
         whole.find('\n') != std::string_view::npos) {
    whole = trimmed(whole.substr(0, whole.rfind('\n')));
  }
  if (!same_word(trimmed(whole.substr(whole.rfind('\n') + 1)), "--- end")) {
    throw InputError({source}, "is cut off: its last line must be \"--- end\"");
  }

  Excerpt first = read_stint(sections, source, find_preset);
  first.start.revision = revision;
  Script script(first.start);
  append_to(script, first.tape);
  while (sections.next_is("level")) {
    const Excerpt next = read_stint(sections, source, find_preset);
    script.add(OpenLevel{std::make_shared<const Start>(next.start)});
    append_to(script, next.tape);
  }
  Fingerprints prints = read_hashes(sections.take("hashes"), source);
  sections.take_last("end");
  return {std::move(script), std::move(prints)};
}

void check_replay_length(TickNumber ticks) {
  if (ticks > max_replay_ticks) throw too_large(max_replay_ticks, "ticks");
}

std::string write_replay(const Replay& replay) {
  check_replay_length(replay.script.last_tick());
  std::string text = fmt::format("jumplab replay\nformat {}\nphysics {}\n", replay_format,
                                 static_cast<int>(replay.script.start().revision));
  for (Excerpt& stint : split_by_level(replay.script)) {
    if (stint.tape.lines.size() > max_tape_lines) throw too_large(max_tape_lines, "lines a tape");
    stint.tape.seed = stint.start.seed;
    text += fmt::format("\n--- level\n{}\n--- tuning\n{}\n--- tape\n{}",
                        write_level(stint.start.terrain->level()),
                        write_tuning({stint.start.tuning}), write_tape(stint.tape));
  }
  text += "\n--- hashes\n";
  append_hashes(text, replay.fingerprints);
  text += "\n--- end\n";
  if (text.size() > max_file_bytes) throw too_large(max_file_bytes >> 20U, "MB a file");
  return text;
}

std::string verdict_text(const Verdict& verdict, const Replay& replay) {
  std::vector<std::string> findings;
  if (verdict.same()) {
    findings.push_back(fmt::format("plays as recorded, for {} ticks", replay.script.last_tick()));
  }
  if (verdict.balls_differ_in) {
    findings.push_back(fmt::format("the balls first differ between tick {} and tick {}",
                                   verdict.balls_differ_in->first, verdict.balls_differ_in->last));
  }
  if (verdict.player_differs_at) {
    findings.push_back(
        fmt::format("the player first differs at tick {}", *verdict.player_differs_at));
  }
  if (replay.script.last_tick() != std::ssize(replay.fingerprints.player)) {
    findings.push_back(fmt::format("its inputs last {} ticks, but {} were recorded",
                                   replay.script.last_tick(), replay.fingerprints.player.size()));
  }
  return fmt::format("{}", fmt::join(findings, "; "));
}

}  // namespace jumplab
