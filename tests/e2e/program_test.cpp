#include <gmock/gmock.h>

#include <thread>

#include "support/process.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

// The built program, started in another folder than the checkout.
std::vector<std::string> program_in(const TempFolder& folder,
                                    const std::vector<std::string>& arguments) {
  std::vector<std::string> command{"env", "-C", folder.path(), "TMPDIR=" + folder.path().string(),
                                   program_path()};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

void remove_display() {
  for (const char* variable :
       {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"}) {
    unsetenv(variable);
  }
}

TEST(WithNoDisplay, NoArgumentsPlayATapeAndSaveAScreenshot) {
  remove_display();
  const TempFolder folder;
  Process program(program_in(folder, {}));
  EXPECT_EQ(program.wait(), 0);
  EXPECT_THAT(program.output(), testing::StartsWith("jumplab: there is no display"));
  EXPECT_THAT(program.output(), HasSubstr("jump "));
  EXPECT_THAT(program.output(), HasSubstr(folder / "jumplab-001.png"));
  EXPECT_THAT(bytes_of(folder / "jumplab-001.png"), testing::StartsWith("\x89PNG"));
}

TEST(WithNoDisplay, AnyArgumentExitsWithTwo) {
  remove_display();
  const TempFolder folder;
  Process program(program_in(folder, {"classic"}));
  EXPECT_EQ(program.wait(), 2);
  EXPECT_THAT(program.output(), HasSubstr("there is no display"));
}

TEST(WithADisplay, TheProgramOpensSavesAScreenshotAndQuits) {
  const VirtualDisplay display;
  const TempFolder folder;
  Process program(program_in(folder, {"pits"}));
  xdotool("search --sync --onlyvisible --name Jump.Lab:.pits windowfocus --sync key F12");
  for (int tries = 0; tries < 3000 && !path_exists(folder / "jumplab-001.png"); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  EXPECT_THAT(bytes_of(folder / "jumplab-001.png"), testing::StartsWith("\x89PNG"));
  xdotool("key ctrl+q");
  EXPECT_EQ(program.wait(), 0);
}

}  // namespace
}  // namespace jumplab
