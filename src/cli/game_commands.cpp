#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

#include "analysis/rooms/room_verdict.h"
#include "cli/command_line.h"
#include "files/formats/tape_file.h"
#include "files/maps/import.h"
#include "files/reports/check_report.h"
#include "files/reports/difficulty_report.h"
#include "files/reports/margins_report.h"
#include "files/storage/map_loader.h"
#include "files/storage/room_loader.h"
#include "files/storage/save_file.h"
#include "files/text/numbers.h"
#include "files/text/words.h"
#include "session/project/project_loader.h"
#include "session/project/project_saver.h"
#include "window/scene/crowd_look.h"
#include "window/scene/picture.h"
#include "window/scene/reach_look.h"

// The commands that go through every room of a game.

namespace jumplab {
namespace {

// What is to be judged.
struct Subject {
  std::vector<Reference> levels;
  std::optional<LoadedTuning> tuning;  // Else each level's own.
  RoomRules rules;
  std::vector<ImportChoices::Named> project_roles;
  std::string project;  // Empty if there is none.

  // A report goes to other computers, so it names a project's files as the project does.
  CheckedRoom listed(const Room& room) const {
    CheckedRoom entry{room.name, room.origin.source(), room.placed(), room.ignored, {}, room.art};
    if (project.empty()) return entry;
    entry.source = named_from(project, room.origin).name;
    const std::string folder = (full_path(project).parent_path() / "").string();
    for (std::string& text : entry.room.missing) text = without(text, folder);
    return entry;
  }
};

Subject subject_of_project(const Path& path, const ImportChoices& options) {
  const LoadedProject loaded = load_project(path);

  Subject subject{
      {}, loaded.tuning, loaded.project.rules, loaded.project.all_maps.named, path.string()};
  for (const LoadedProject::Member& member : loaded.members) {
    Reference level = loaded.reference_to(member);
    level.import.level.clear();  // That one is only where the window starts.
    level.import = level.import.overridden_by(options);
    level.import.is_shared = true;
    subject.levels.push_back(std::move(level));
  }
  return subject;
}

Subject subject_of_files(const std::vector<std::string>& names, ImportChoices options) {
  Subject subject;
  options.is_shared = names.size() > 1;
  for (const std::string& name : names) {
    if (is_folder(name) && !find_built_in(AssetKind::level, name)) {
      throw InputError({name},
                       "is a folder; `jumplab init` writes a project for it, which can be checked");
    }
    if (is_project(name)) throw InputError({name}, "is a project, and is checked by itself");
    subject.levels.push_back({.name = name, .import = with_remembered(options, name)});
  }
  return subject;
}

Subject subject_of(const Arguments& arguments, const SetupRequest& request) {
  const std::vector<std::string>& names = arguments.files;
  Subject subject = names.size() == 1 && is_project(names.front())
                        ? subject_of_project(names.front(), request.import)
                        : subject_of_files(names, request.import);
  if (request.tuning) subject.tuning = load_tuning({*request.tuning});
  if (arguments.min_window) {
    subject.rules.min_window = static_cast<Ticks>(
        parse_whole(*arguments.min_window, RoomRules::window_range, {"--min-window"}));
  }
  subject.rules.all_coins = subject.rules.all_coins || arguments.all_coins;
  return subject;
}

// A long room gets more detail than it has space for, so that a reader can zoom in.
std::string room_picture(const CheckedRoom& room, ImageStore& images,
                         const std::function<void(Canvas&)>& marks) {
  constexpr Vec2 on_the_page{400, 320};
  const Level& level = room.room.level();
  const double scale = std::clamp(12 * level.size.x / level.tile / on_the_page.x, 1.0, 6.0);

  std::optional<ArtLook> art;
  if (room.art) art.emplace(room.art, level, images);
  if (art && !art->note().empty()) warn({room.source}, art->note());
  return svg_of(picture_of(room.room.terrain, art ? &*art : nullptr,
                           Box::between({}, on_the_page * scale), scale, marks)
                    .scene);
}

// What a project names is an input too.
void check_page_destination(Arguments arguments, const Subject& subject) {
  for (const Reference& level : subject.levels) arguments.files.push_back(level.name);
  if (subject.tuning) arguments.files.push_back(subject.tuning->origin.source());
  check_output(arguments, arguments.html, "--html");
}

std::vector<Room> rooms_to_judge(const Subject& subject, const ImportChoices& options) {
  std::vector<LoadedRooms> files;
  files.reserve(subject.levels.size());
  for (const Reference& level : subject.levels) files.push_back(load_rooms(level));
  std::set<std::string> names;
  for (const LoadedRooms& file : files) names.insert(file.names.begin(), file.names.end());
  check_names(options.named, names, "");
  check_names(subject.project_roles, names, subject.project, "roles.");
  std::vector<Room> rooms;
  for (const LoadedRooms& file : files) {
    rooms.insert(rooms.end(), file.rooms.begin(), file.rooms.end());
  }
  const auto room_names = texts_of<std::string_view>(rooms, &Room::name);
  for (const std::string& name : subject.rules.skip_rooms) {
    if (std::ranges::count(room_names, name) > 0 || !options.level.empty()) continue;
    throw InputError(
        {subject.project, 0, "skip_rooms"},
        fmt::format("no room is named {}; {}", in_quotes(name), suggestion(name, room_names)));
  }
  std::erase_if(rooms, [&](const Room& room) { return subject.rules.skips(room.name); });
  if (rooms.empty()) {
    throw InputError({subject.project, 0, "skip_rooms"}, "leaves no room to judge");
  }
  return rooms;
}

// One for each layout. `tuning_name` gets what they are judged with.
std::vector<RoomsQuestion> questions_about(const std::vector<Room>& rooms, const Subject& subject,
                                           const SetupRequest& request, std::string& tuning_name) {
  std::vector<RoomsQuestion> questions;
  std::set<std::string> names;
  for (const Room& room : rooms) {
    if (std::ranges::count(questions, room.layout, &RoomsQuestion::layout) > 0) continue;
    LoadedTuning tuning =
        subject.tuning ? *subject.tuning : load_tuning_for({room.origin, room.placed().terrain});
    for (const Setting& setting : request.settings) setting.apply_to(tuning.file.tuning);
    names.insert(tuning.origin.name());
    questions.push_back({room.layout, tuning.file.tuning, request.seed.value_or(default_seed),
                         std::nullopt, subject.rules});
  }
  tuning_name = names.size() == 1 ? *names.begin() : "each level's own tuning";
  return questions;
}

void say_first_low_gap(const std::vector<Room>& rooms, const std::vector<RoomsQuestion>& questions,
                       const Console& console) {
  for (const Room& room : rooms) {
    if (room.origin.map() == nullptr) continue;
    const Tuning& tuning =
        std::ranges::find(questions, room.layout, &RoomsQuestion::layout)->tuning;
    if (const auto note = low_gap_note(room.level(), tuning)) {
      return console.say(room.name + ": " + *note);
    }
  }
}

// Calls `work(index)` for each index under `count`, on up to so many threads.
void share_out(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t index = next++; index < count; index = next++) work(index);
  };
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < std::min<std::size_t>(threads, count)) {
    helpers.push_back(std::async(std::launch::async, take_turns));
  }
  take_turns();
  for (std::future<void>& helper : helpers) helper.get();
}

// The rooms that a command is about, and what to play them with.
struct GameInput {
  SetupRequest request;
  Subject subject;
  std::string name;
  std::optional<LoadedTuning> against;
  std::vector<Room> rooms;
  std::string tuning_name;
  std::vector<RoomsQuestion> questions;

  GameInput(const Arguments& arguments, const Console& console)
      : request(setup_request(arguments)),
        subject(subject_of(arguments, request)),
        name(subject.project.empty() ? fmt::to_string(fmt::join(arguments.files, ", "))
                                     : Path(subject.project).filename().string()) {
    check_page_destination(arguments, subject);
    for (const Reference& level : subject.levels) {
      if (subject.project.empty()) {
        say_if_remembered(arguments, Origin::File{level.name, level.import}, console);
      }
    }
    if (arguments.against) {
      against = load_tuning({.name = *arguments.against, .named_at = {"--against"}});
    }
    rooms = rooms_to_judge(subject, request.import);
    questions = questions_about(rooms, subject, request, tuning_name);
    if (!request.settings.empty()) {
      tuning_name += fmt::format(" ({})", fmt::join(arguments.settings, ", "));
    }
    say_first_low_gap(rooms, questions, console);
  }

  std::string name_against() const { return against ? against->origin.name() : ""; }
  std::size_t question_about(const Room& room) const {
    return static_cast<std::size_t>(
        std::ranges::find(questions, room.layout, &RoomsQuestion::layout) - questions.begin());
  }
};

void judge_all(const GameInput& game, const Arguments& arguments, const Console& console,
               CheckReport& report) {
  const std::vector<Room>& rooms = game.rooms;
  std::vector<RoomsQuestion> questions = game.questions;
  for (RoomsQuestion& question : questions) {
    if (game.against) question.against = game.against->file.tuning;
  }
  const ReachOptions options = search_options(arguments);
  const SearchLimits limits{options.tick_budget};
  std::vector<RoomJudge> judges(questions.size());
  std::vector<std::vector<RoomVerdict>> verdicts(questions.size());
  std::vector<Progression> progressions(questions.size());
  share_out(questions.size(), options.threads, [&](std::size_t index) {
    verdicts[index] = judges[index].judge(questions[index], limits).finish();
    progressions[index] = judges[index].progression(limits).finish();
  });
  for (std::size_t index = 0; index < questions.size(); ++index) {
    const std::shared_ptr<const Layout>& layout = questions[index].layout;
    if (layout->terrain->flags().names().empty()) continue;
    const auto first = std::ranges::find(rooms, layout, &Room::layout) - rooms.begin();
    report.games.push_back(
        {layout, report.rooms[static_cast<std::size_t>(first)].source, progressions[index]});
  }

  std::mutex saying;
  std::size_t done = 0;
  share_out(rooms.size(), options.threads, [&](std::size_t index) {
    const Room& room = rooms[index];
    const std::size_t asked = game.question_about(room);
    RoomVerdict& verdict = report.rooms[index].verdict;
    verdict = judges[asked]
                  .explain(room.index, verdicts[asked][room.index], !arguments.quick, limits)
                  .finish();
    const std::scoped_lock lock(saying);
    console.say(fmt::format("{} of {}: {} is {}", ++done, rooms.size(), room.name, verdict.name()));
  });
}

using Crowds = std::vector<std::optional<Difficulty>>;  // For each room.

// With the tuning that `retune` makes of each layout's. With none, that layout is not played.
Crowds play_all(const GameInput& game, const CrowdOptions& crowd, const ReachOptions& options,
                const std::function<std::optional<Tuning>(const RoomsQuestion&)>& retune,
                const std::function<void(const Room&)>& on_played = {}) {
  const SearchLimits limits{options.tick_budget};
  std::vector<std::shared_ptr<const Courses>> courses(game.questions.size());
  share_out(courses.size(), options.threads, [&](std::size_t index) {
    RoomsQuestion question = game.questions[index];
    const std::optional<Tuning> tuning = retune(question);
    if (!tuning) return;
    question.tuning = *tuning;
    courses[index] = Courses::of(question, nullptr, limits).finish();
  });
  Crowds crowds(game.rooms.size());
  std::mutex saying;
  share_out(crowds.size(), options.threads, [&](std::size_t index) {
    const Room& room = game.rooms[index];
    if (const auto& known = courses[game.question_about(room)]) {
      crowds[index] = run_crowd(known, room.index, crowd, limits).finish();
    }
    const std::scoped_lock lock(saying);
    if (on_played) on_played(room);
  });
  return crowds;
}

void add_worth_of_assists(const GameInput& game, const ReachOptions& options,
                          DifficultyReport& report) {
  for (const Assist assist : assists) {
    const auto has_it = [&](const RoomsQuestion& question) {
      return std::ranges::count(assists_of(question.tuning, question.layout->terrain->level()),
                                assist) > 0;
    };
    Crowds crowds = play_all(game, report.options, options, [&](const RoomsQuestion& question) {
      return has_it(question) ? std::optional(without(assist, question.tuning)) : std::nullopt;
    });
    for (std::size_t index = 0; index < crowds.size(); ++index) {
      if (!has_it(game.questions[game.question_about(game.rooms[index])])) continue;
      report.rooms[index].assists.push_back({assist, std::move(crowds[index])});
    }
  }
}

// Each is named by the numbers of its room and its run, and `sim` needs the same level and options.
void save_tapes(const Path& folder, const DifficultyReport& report) {
  for (std::size_t room = 0; room < report.rooms.size(); ++room) {
    const std::optional<Difficulty>& found = report.rooms[room].now;
    for (std::size_t run = 0; found && run < found->recorded.size(); ++run) {
      Tape tape = found->tape_of(found->recorded[run]);
      tape.seed = report.options.seed;
      save_file(folder / fmt::format("room-{}-run-{}.tape", room + 1, run + 1), write_tape(tape),
                Purpose::output);
    }
  }
}

}  // namespace

ExitStatus difficulty_command(const Arguments& arguments, const Console& console) {
  constexpr int most_tapes = 100;
  CrowdOptions crowd;
  if (arguments.skill) crowd.skill = parse_skill(*arguments.skill, {"--skill"});
  if (arguments.runs) {
    crowd.runs =
        static_cast<int>(parse_whole(*arguments.runs, CrowdOptions::runs_range, {"--runs"}));
  }
  if (arguments.tapes && !is_folder(*arguments.tapes)) {
    throw InputError({"--tapes"}, in_quotes(*arguments.tapes) + " is no folder; make it first");
  }
  const ReachOptions options = search_options(arguments);
  const GameInput game(arguments, console);
  crowd.seed = game.request.seed.value_or(default_seed);
  DifficultyReport report{game.name, game.tuning_name, game.name_against(), crowd};

  crowd.recorded = arguments.tapes ? most_tapes : 0;
  std::size_t done = 0;
  Crowds now = play_all(game, crowd, options, &RoomsQuestion::tuning, [&](const Room& room) {
    if (game.rooms.size() > 1) {
      console.say(fmt::format("{} of {}: {}", ++done, game.rooms.size(), room.name));
    }
  });
  Crowds against = play_all(game, report.options, options, [&](const RoomsQuestion&) {
    return game.against ? std::optional(game.against->file.tuning) : std::nullopt;
  });
  for (std::size_t index = 0; index < game.rooms.size(); ++index) {
    report.rooms.push_back(
        {game.subject.listed(game.rooms[index]), std::move(now[index]), std::move(against[index])});
  }
  if (arguments.assists) add_worth_of_assists(game, options, report);

  console.print((arguments.json ? difficulty_json : difficulty_text)(report));
  if (arguments.tapes) save_tapes(*arguments.tapes, report);
  if (arguments.html) {
    ImageStore images(read_image_file);
    const auto picture = [&](const PlayedRoom& room) {
      return room_picture(room.listed, images, [&](Canvas& canvas) {
        Canvas in_layout = canvas.from(room.listed.room.position * -1);
        if (room.now) draw_heat_map(in_layout, *room.now, room.listed.room.level().tile);
      });
    };
    save_file(*arguments.html, difficulty_page(report, picture), Purpose::output);
  }
  return ExitStatus::fine;
}

ExitStatus margins_command(const Arguments& arguments, const Console& console) {
  const ReachOptions options = search_options(arguments);
  const SearchLimits limits{options.tick_budget};
  const GameInput game(arguments, console);
  const Tuning& tuning = game.questions.front().tuning;
  std::set<Figure> wanted;
  for (const RoomsQuestion& question : game.questions) {
    if (question.tuning != tuning) {
      throw InputError({game.name},
                       "these levels have different tunings of their own; name one with --tuning");
    }
    std::ranges::copy(main_figures(tuning, question.layout->terrain->level().view),
                      std::inserter(wanted, wanted.end()));
  }

  const SafetyNet net = SafetyNet::under(game.questions, limits).finish();
  if (net.is_empty()) {
    console.say("no room is ok as it is, so there are no ranges; `jumplab check` says why");
    return ExitStatus::check_failed;
  }
  const auto name_of = [&](const RoomId& id) {
    const auto room = std::ranges::find_if(game.rooms, [&](const Room& one) {
      return RoomId{one.layout, one.index} == id;
    });
    return room != game.rooms.end() ? room->name : id.room().level().name;
  };
  const std::vector<Figure> listed(wanted.begin(), wanted.end());
  MarginsReport report{game.tuning_name, tuning.world, std::vector<Margin>(listed.size()),
                       net.left_out(), name_of};
  std::mutex saying;
  std::size_t done = 0;
  share_out(listed.size(), options.threads, [&](std::size_t index) {
    SafetyNet own = net;
    report.margins[index] =
        own.settled(own.rough_margin_of({listed[index]}, limits).finish(), limits).finish();
    const std::scoped_lock lock(saying);
    console.say(fmt::format("{} of {}: {}", ++done, listed.size(), info_of(listed[index]).key));
  });
  console.print((arguments.json ? margins_json : margins_text)(report));
  return ExitStatus::fine;
}

ExitStatus check_command(const Arguments& arguments, const Console& console) {
  const GameInput game(arguments, console);
  CheckReport report{game.name, game.tuning_name, game.name_against()};
  for (const Room& room : game.rooms) report.rooms.push_back(game.subject.listed(room));

  judge_all(game, arguments, console, report);
  console.print((arguments.json ? check_json : check_text)(report));
  if (arguments.html) {
    ImageStore images(read_image_file);
    const auto picture = [&](const CheckedRoom& room) {
      return room_picture(room, images, [&](Canvas& canvas) {
        for (const Fault& fault : room.verdict.faults) draw_fault(canvas, fault, room.room);
      });
    };
    save_file(*arguments.html, check_page(report, picture), Purpose::output);
  }
  const bool is_unsure = report.count(RoomVerdict::Kind::unknown) > 0 && !arguments.allow_unknown;
  if (is_unsure) {
    console.say(
        "a room that is unknown fails the check; see --allow-unknown, or skip_rooms in a project");
  }
  return report.count(RoomVerdict::Kind::broken) > 0 || is_unsure ? ExitStatus::check_failed
                                                                  : ExitStatus::fine;
}

}  // namespace jumplab
