#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "files/formats/tuning_file.h"
#include "files/storage/save_file.h"
#include "session/project/project_loader.h"
#include "support/cli.h"
#include "support/manual.h"
#include "support/paths.h"

namespace jumplab {
namespace {

void expect_generated(std::string_view page, const std::string& text) {
  if (std::getenv("JUMPLAB_UPDATE_DOCS") != nullptr) {
    save_file(source_path(page), text, Purpose::state);
  }
  EXPECT_EQ(bytes_of(source_path(page)), text)
      << "run with JUMPLAB_UPDATE_DOCS=1 to write it again";
}

TEST(Docs, ListEveryTuningKeyAsTheTableHasIt) {
  std::string text =
      "# Tuning keys\n\nThis page is generated from `src/physics/tuning/parameter_table.cpp`. "
      "Values in px "
      "follow the "
      "[tile size](files.md#tuning-toml).\n";
  for (const ParameterGroup& group : parameter_groups()) {
    text += fmt::format(
        "\n## {}\n\n| Key | Unit | Range | Default | What it does |\n|---|---|---|---|---|\n",
        group.label);
    for (const Parameter& parameter : parameters()) {
      if (parameter.group() != group.name) continue;
      text += fmt::format("| `{}` | {} | {} | `{}` | {} |\n", parameter.key, symbol(parameter.unit),
                          allowed_text(parameter), value_text(parameter, parameter.initial),
                          parameter.help);
    }
  }
  expect_generated("docs/tuning-keys.md", text);
}

TEST(Docs, ShowFilesThatWork) {
  const TempFolder folder;
  const auto toml = examples("docs/files.md", "toml");
  EXPECT_EQ(run_jumplab({"sim", folder.write("level.toml", toml.at(1)), "--tuning",
                         folder.write("tuning.toml", toml.at(0)), "--ticks", "60"})
                .err,
            "");
  EXPECT_EQ(run_jumplab(
                {"sim", "--tape", folder.write("a.tape", examples("docs/files.md", "tape").at(0))})
                .err,
            "");
}

TEST(Docs, ShowAProjectThatOpens) {
  const TempFolder folder;
  folder.write("mine.toml", "jump.speed = 700");
  for (const char* level : {"world.ldtk", "a.tmx", "my-level.toml"}) folder.write(level, "");
  Warnings warnings;
  const LoadedProject project =
      load_project(folder.write("game.jumplab", examples("docs/projects.md", "toml").at(0)));
  EXPECT_EQ(project.members.size(), 3U);
  EXPECT_TRUE(warnings.all().empty());
}

}  // namespace
}  // namespace jumplab
