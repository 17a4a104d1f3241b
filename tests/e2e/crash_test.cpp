#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "files/storage/files.h"
#include "session/settings/preferences.h"
#include "session/workbench/session.h"
#include "support/process.h"

namespace jumplab {
namespace {

template <typename Check>
bool soon(Check check) {
  for (int tries = 0; tries < 3000 && !check(); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return check();
}

// A file size limit has the kernel kill the program in the very middle of its write.
TEST(Crash, DuringASaveLeavesTheOldFileWhole) {
  const TempFolder folder;
  const std::string path = folder.write("a.toml", "# old\n");
  for (const int bytes : {0, 1, 300, 900}) {
    Process program({"prlimit", "--core=0", fmt::format("--fsize={}", bytes), program_path(), "fit",
                     "--height", "90", "-o", path});
    EXPECT_EQ(program.wait(), -1) << "it was killed";
    EXPECT_EQ(bytes_of(path), "# old\n");
  }
}

TEST(Crash, ByKillNineLeavesWorkAndSettingsForTheNextStart) {
  const VirtualDisplay display;
  const UserFolder user{display.config_folder() / "jumplab"};
  const TempFolder folder;
  Process program(
      {program_path(), "classic", "--tape", folder.write("a.tape", "set jump.speed 123\n1")});
  xdotool("search --sync --onlyvisible --name Jump.Lab windowfocus --sync key h");
  ASSERT_TRUE(soon(
      [&] { return !toml_files_in(user.recovery()).empty() && path_exists(user.settings()); }));
  kill(program.id(), SIGKILL);
  program.wait();

  Session next(load_setup({.level = "classic"}), {.user_folder = user});
  next.opener.answer(0);
  EXPECT_EQ(next.bench.document().tuning().jump.speed, 123);
  EXPECT_FALSE(load_settings(user.settings()).overlay.enabled);
}

}  // namespace

}  // namespace jumplab
