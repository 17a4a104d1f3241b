#include "session/project/shared_feel.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/formats/level_file.h"
#include "files/formats/tuning_file.h"
#include "files/text/input_limits.h"
#include "session/project/project_file.h"

namespace jumplab {
namespace {

// Returns the name that it got.
FileRef embed(std::string name, std::string text, Project& project) {
  std::ranges::replace_if(
      name, [](unsigned char byte) { return byte < ' ' || byte == '\\' || byte == '\x7F'; }, '_');
  name = trimmed(name);
  while (name.empty() || project.files.contains(name)) name += "'";
  project.files[name].text = std::make_shared<const std::string>(std::move(text));
  return {name};
}

}  // namespace

std::string write_shared_feel(const LoadedLevel& level, const NamedTuning& a,
                              const std::optional<NamedTuning>& b, const Project& look) {
  Project project;
  project.playtest = true;
  project.viewport = look.viewport;
  project.presentation = look.presentation;
  project.tuning = embed(a.name, write_tuning({a.tuning}), project);
  if (b) project.tuning_b = embed(b->name, write_tuning({b->tuning}), project);

  Level alone = level.level();
  alone.tuning = alone.next = {};
  project.levels = {embed(Path(level.origin.name()).stem().string(), write_level(alone), project)};

  std::string text = "# Drop this file on Jump Lab to play it.\n" + write_project(project);
  if (text.size() > max_file_bytes) {
    throw InputError(
        {}, fmt::format("it would be over the limit of {} MB a file", max_file_bytes >> 20U));
  }
  return text;
}

}  // namespace jumplab
