#include "files/formats/tape_file.h"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "files/formats/level_file.h"
#include "files/formats/tuning_file.h"
#include "files/text/numbers.h"
#include "files/text/words.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

constexpr Range any_number{-1e15, 1e15};

enum class Keyword {
  format,
  level,
  tuning,
  seed,
  set,
  restart,
  expect,
  place,
  add_balls,
  remove_ball,
  clear_balls,
  grab,
  release,
  physics
};
constexpr auto keywords = std::to_array<std::string_view>(
    {"format", "level", "tuning", "seed", "set", "restart", "expect", "place", "add_balls",
     "remove_ball", "clear_balls", "grab", "release", "physics"});

// All that can follow a count of ticks, but for a stick.
Names controls() {
  static const std::vector<std::string> words = [] {
    std::vector<std::string> all{"left", "right", "up", "down"};
    for (const std::string_view form : {"{}", "tap={}", "held={}"}) {
      if (form.starts_with("tap")) all.emplace_back("tap");
      for (const ButtonInfo& button : button_table) {
        all.push_back(fmt::format(fmt::runtime(form), button.name));
      }
    }
    return all;
  }();
  static const std::vector<std::string_view> views(words.begin(), words.end());
  return views;
}

std::optional<Axis> stick_axis(std::string_view word) {
  if (same_word(word.substr(0, 2), "x=")) return Axis::x;
  if (same_word(word.substr(0, 2), "y=")) return Axis::y;
  return std::nullopt;
}

Input read_input(LineScanner& line, const Input& before) {
  Input input;
  std::vector<std::string_view> given;
  while (!line.at_end()) {
    const std::string_view word = line.word("a button");
    if (const auto axis = stick_axis(word)) {
      input.move[*axis] =
          parse_number(word.substr(2), {-1, 1}, line.place().with_key(word.substr(0, 1)));
    } else {
      given.push_back(controls()[parse_word(word, controls(), "button", line.place())]);
    }
  }
  const auto has = [&](std::string_view word) { return std::ranges::count(given, word) > 0; };
  const auto axis = [&](double tilt, std::string_view less, std::string_view more) {
    return std::clamp(tilt + (has(more) ? 1 : 0) - (has(less) ? 1 : 0), -1.0, 1.0);
  };
  input.move = {axis(input.move.x, "left", "right"), axis(input.move.y, "up", "down")};
  for (const ButtonInfo& button : button_table) {
    const std::string name(button.name);
    button.in(input) = {has(name) || has("held=" + name),
                        (has(name) && !button.in(before).held) || has("tap=" + name)};
  }
  input.jump.pressed |= has("tap");
  return input;
}

Event read_event(LineScanner& line) {
  return static_cast<Event>(
      parse_word(line.word("the event's name"), names_of<Event>, "event", line.place()));
}

// `text` starts with the relation. The number may follow it with no space.
ExpectBound read_bound(Column column, std::string_view text, LineScanner& line) {
  const std::string_view relation = text.substr(0, text.find_first_not_of("<>=!"));
  text.remove_prefix(relation.size());
  const std::optional<std::size_t> index = find_word(relation, relation_names);
  if (!index) {
    line.fail(in_quotes(relation) + " is no comparison; write <, <=, > or >=, or only the number");
  }
  return {column, static_cast<Relation>(*index),
          parse_number(text.empty() ? line.word("a number") : text, any_number, line.place())};
}

Expectation read_expectation(LineScanner& line) {
  constexpr std::string_view signs = "<>=!";
  const std::string_view first = line.word("a column or \"event\", as in: expect x 547 0.01");
  if (same_word(first, "no")) {
    if (!same_word(line.word("\"event\" and its name"), "event")) {
      line.fail("write it as in: expect no event hurt");
    }
    return ExpectNoEvent{read_event(line)};
  }
  const std::string_view subject = first.substr(0, first.find_first_of(signs));
  const auto column =
      same_word(subject, "event")
          ? Column::events
          : static_cast<Column>(parse_word(subject, column_names, "trace column", line.place()));
  if (column == Column::events) return read_event(line);

  const std::string_view value =
      subject == first ? line.word("the value to expect") : first.substr(subject.size());
  if (column == Column::pit) {
    const auto stage = parse_word(value, pit_stage_names, "pit stage", line.place());
    return static_cast<PitStage>(stage);
  }
  if (value.find_first_of(signs) == 0) return read_bound(column, value, line);
  ExpectNumber expected{column, parse_number(value, any_number, line.place())};
  if (!line.at_end()) {
    expected.tolerance = parse_number(line.word("a tolerance"), {0, any_number.max}, line.place());
  }
  return expected;
}

Vec2 read_coordinates(LineScanner& line) {
  return {parse_number(line.word("x and y"), coordinate_range, line.place()),
          parse_number(line.word("y"), coordinate_range, line.place())};
}

std::size_t read_ball_number(LineScanner& line) {
  return static_cast<std::size_t>(
      parse_whole(line.word("a ball's number"), {0, max_balls}, line.place()));
}

PlacePlayer read_placing(LineScanner& line) {
  constexpr std::array<std::string_view, 1> respawn{"respawn"};
  const Vec2 at = read_coordinates(line);
  return {at, !line.at_end() && parse_word(line.word(""), respawn, "word", line.place()) == 0};
}

class TapeReader {
 public:
  explicit TapeReader(const std::string& source) { tape_.name = source; }

  void read(LineScanner& line) {
    if (tape_.lines.size() == max_tape_lines) {
      line.fail(fmt::format("the tape is over the limit of {} lines", max_tape_lines));
    }
    const std::string_view first = line.word("a count of ticks");
    if (std::string_view("0123456789+-.").find(unquoted(first).substr(0, 1)) != std::string::npos) {
      read_stretch(first, line);
    } else if (find_word(first, controls())) {
      line.fail(fmt::format("a line starts with its count of ticks, as in: 30 {}", first));
    } else {
      const auto keyword = parse_word(first, keywords, "word", line.place());
      line.set_key(keywords.at(keyword));
      read_keyword_line(static_cast<Keyword>(keyword), line);
    }
    line.expect_end();
  }

  Tape take() { return std::move(tape_); }

 private:
  void read_stretch(std::string_view count, LineScanner& line) {
    const TickNumber ticks = parse_whole(count, {0, max_run_ticks}, line.place().with_key("ticks"));
    ticks_ += ticks;
    if (ticks_ > max_run_ticks) {
      line.fail(fmt::format("the tape is over the limit of {} ticks", max_run_ticks));
    }
    const Input input = read_input(line, last_input_);
    if (ticks > 0) last_input_ = input;
    tape_.lines.push_back({line.place().line, Stretch{ticks, input}});
  }

  BallGroup read_added_balls(LineScanner& line) {
    const BallGroup group =
        parse_ball_group(line.rest("a table, as in: add_balls {at = [300, 80]}"), line.place());
    balls_added_ += group.count;
    if (balls_added_ > max_balls) {
      line.fail(fmt::format("the tape is over the limit of {} balls", max_balls));
    }
    return group;
  }

  void read_keyword_line(Keyword keyword, LineScanner& line) {
    const Place& place = line.place();
    const auto add = [&](auto content) { tape_.lines.push_back({place.line, std::move(content)}); };
    const auto header_value = [&](bool already_given, std::string_view wanted) {
      if (already_given) line.fail("is given twice");
      if (ticks_ > 0) line.fail("must come before the first tick");
      return unquoted(line.rest(wanted));
    };
    const auto ref = [&](const FileRef& earlier) {
      return FileRef{std::string(header_value(!earlier.empty(), "a name or path")), place.line};
    };
    switch (keyword) {
      case Keyword::format:
        return check_format(parse_whole(line.rest("a number"), format_range, place), tape_format,
                            place);
      case Keyword::level: tape_.level = ref(tape_.level); break;
      case Keyword::tuning: tape_.tuning = ref(tape_.tuning); break;
      case Keyword::seed:
        tape_.seed = parse_seed(header_value(tape_.seed.has_value(), "a number"), place);
        break;
      case Keyword::set:
        return add(Change{
            parse_setting(line.rest("a key and a value, as in: set jump.gravity 1500"), place)});
      case Keyword::restart: balls_added_ = 0; return add(Change{Restart{}});
      case Keyword::place: return add(Change{read_placing(line)});
      case Keyword::add_balls: return add(Change{read_added_balls(line)});
      case Keyword::remove_ball: return add(Change{RemoveBall{read_ball_number(line)}});
      case Keyword::clear_balls: balls_added_ = 0; return add(Change{ClearBalls{}});
      case Keyword::grab:
        return add(Change{MouseJoint{read_ball_number(line), read_coordinates(line)}});
      case Keyword::release: return add(Change{ReleaseBall{}});
      case Keyword::physics: return add(Change{parse_revision(line.rest("a number"), place)});
      case Keyword::expect: return add(read_expectation(line));
    }
  }

  Tape tape_;
  TickNumber ticks_ = 0;
  Input last_input_;
  int balls_added_ = 0;
};

std::string axis_words(double tilt, std::string_view axis, std::string_view less,
                       std::string_view more) {
  if (tilt == 0) return "";
  if (std::abs(tilt) == 1) return fmt::format(" {}", tilt < 0 ? less : more);
  return fmt::format(" {}={}", axis, tilt);
}

// The plain word already means a press if the button was not held before.
std::string button_words(Button button, bool held_before, std::string_view name) {
  std::string words;
  if (button.held) {
    words = fmt::format(fmt::runtime(button.pressed || held_before ? " {}" : " held={}"), name);
  }
  if (button.pressed && (!button.held || held_before)) {
    words += name == "jump" ? " tap" : fmt::format(" tap={}", name);
  }
  return words;
}

std::string stretch_line(const Stretch& stretch, const Input& before) {
  const Input& input = stretch.input;
  std::string line = std::to_string(stretch.ticks) +
                     axis_words(input.move.x, "x", "left", "right") +
                     axis_words(input.move.y, "y", "up", "down");
  for (const ButtonInfo& button : button_table) {
    line += button_words(button.in(input), button.in(before).held, button.name);
  }
  return line;
}

std::string change_line(const Change& change) {
  return std::visit(
      Overloaded{
          [](const Setting& setting) {
            return fmt::format("set {} {}", setting.parameter->key, value_text(setting));
          },
          [](Restart) -> std::string { return "restart"; },
          [](const OpenLevel&) -> std::string { throw std::logic_error("a tape has one level"); },
          [](const PlacePlayer& place) {
            return fmt::format("place {} {}{}", place.at.x, place.at.y,
                               place.respawn_there ? " respawn" : "");
          },
          [](const BallGroup& group) { return "add_balls " + write_ball_group(group); },
          [](RemoveBall remove) { return fmt::format("remove_ball {}", remove.ball); },
          [](ClearBalls) -> std::string { return "clear_balls"; },
          [](const MouseJoint& hand) {
            return fmt::format("grab {} {} {}", hand.ball, hand.target.x, hand.target.y);
          },
          [](ReleaseBall) -> std::string { return "release"; },
          [](Revision revision) { return fmt::format("physics {}", static_cast<int>(revision)); }},
      change);
}

std::string expect_line(const Expectation& expectation) {
  return std::visit(
      Overloaded{[](const ExpectNumber& number) {
                   return fmt::format("expect {} {} {}",
                                      column_names.at(static_cast<std::size_t>(number.column)),
                                      number.value + 0.0, number.tolerance);
                 },
                 [](const ExpectBound& bound) {
                   return fmt::format("expect {} {} {}",
                                      column_names.at(static_cast<std::size_t>(bound.column)),
                                      relation_names.at(static_cast<std::size_t>(bound.relation)),
                                      bound.value + 0.0);
                 },
                 [](ExpectNoEvent absent) {
                   return fmt::format("expect no event {}", name_of(absent.event));
                 },
                 [](PitStage stage) { return fmt::format("expect pit {}", name_of(stage)); },
                 [](Event event) { return fmt::format("expect event {}", name_of(event)); }},
      expectation);
}

}  // namespace

Revision parse_revision(std::string_view text, const Place& place) {
  const std::int64_t number = parse_whole(text, {0, format_range.max}, place);
  check_format(number, static_cast<int>(Revision::current), place);
  return std::max(static_cast<Revision>(number), Revision::first);
}

Tape read_tape(std::string_view text, const std::string& source) {
  TapeReader reader(source);
  for_each_line(text, source, [&](LineScanner& line) { reader.read(line); });
  return reader.take();
}

std::string write_tape(const Tape& tape) {
  std::string text = fmt::format("format {}\n", tape_format);
  if (!tape.level.empty()) text += fmt::format("level \"{}\"\n", escaped_line(tape.level.name));
  if (!tape.tuning.empty()) text += fmt::format("tuning \"{}\"\n", escaped_line(tape.tuning.name));
  if (tape.seed) text += fmt::format("seed {}\n", static_cast<std::uint64_t>(*tape.seed));

  Input before;
  const auto stretch_line_in_turn = [&](const Stretch& stretch) {
    std::string line = stretch_line(stretch, before);
    if (stretch.ticks > 0) before = stretch.input;
    return line;
  };
  for (const TapeLine& line : tape.lines) {
    text += std::visit(
        Overloaded{stretch_line_in_turn, [](const Change& change) { return change_line(change); },
                   [](const Expectation& expectation) { return expect_line(expectation); }},
        line.content);
    text += '\n';
  }
  return text;
}

}  // namespace jumplab
