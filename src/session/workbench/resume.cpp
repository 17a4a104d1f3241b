#include "session/workbench/resume.h"

#include "session/workbench/session.h"

namespace jumplab {
namespace {

void note(const Origin& origin, std::string& name) {
  const bool is_on_disk = origin.file() != nullptr && is_plain_file(origin.file()->path);
  if (origin.is_built_in() || is_on_disk) name = origin.reference().name;
}

}  // namespace

LastOpened what_is_open(const Session& session, LastOpened before) {
  const Document& document = session.bench.document();
  const Tunings& tunings = document.tunings();

  const LoadedProject* const project = session.project.open();
  // A look at the demo or at someone's playtest is not one's own work.
  const ModeMachine& mode = session.bench.mode();
  const bool is_in_demo =
      (mode.in_game() || mode.game_waits()) && document.level().origin.file() == nullptr;
  if (project != nullptr ? project->project.playtest : is_in_demo) return before;

  const std::string project_path = project != nullptr ? full_path(project->path()).string() : "";
  LastOpened now = project_path == before.project ? std::move(before) : LastOpened{project_path};
  note(document.levels().open().origin(), now.level);
  if (project == nullptr && now.level == built_in_names(AssetKind::level).front()) {
    now.level.clear();
  }
  if (project != nullptr) return now;

  note(tunings.in(Slot::a)->origin(), now.tuning);
  if (!document.has_chosen_tuning()) now.tuning.clear();
  tunings.other() ? note(tunings.in(Slot::b)->origin(), now.tuning_b) : now.tuning_b.clear();
  return now;
}

void reopen(Session& session, const LastOpened& last) {
  Workbench& bench = session.bench;
  Opener& opener = session.opener;
  bool all_opened = true;
  const auto check = [&](bool opened) { all_opened = all_opened && opened; };
  bench.messages.as_one([&] {
    if (!last.project.empty()) check(opener.open_project(last.project));
    if (bench.mode().in_game()) return;
    if (!last.tuning.empty()) check(opener.open_tuning(last.tuning, Slot::a));
    if (!last.tuning_b.empty()) check(opener.open_tuning(last.tuning_b, Slot::b));
    if (!last.level.empty() && last.level != bench.document().level().origin.reference().name) {
      check(opener.open_level(last.level));
    }
  });
  if (!all_opened) bench.messages.tell("Not all of your last work opened.", Notice::Kind::warning);
  if (bench.mode().in_game()) return;

  // Neither undo nor the timeline leads back to the level that the window began with.
  bench.change([&](Document& document) {
    document.forget_steps();
    const Start start{document.level().terrain, document.tuning(),
                      bench.simulation().fresh_start().seed};
    bench.exchange_run(Run(History(start, bench.run().history().budget())));
  });
}

}  // namespace jumplab
