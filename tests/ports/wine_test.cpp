#include <gmock/gmock.h>

#include <csignal>
#include <regex>
#include <thread>

#include "support/app_driver.h"
#include "support/paths.h"
#include "support/process.h"

namespace jumplab {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

template <typename Check>
bool soon(Check check) {
  for (int tries = 0; tries < 1200 && !check(); ++tries) std::this_thread::sleep_for(50ms);
  return check();
}

// All share one Windows, whose user has an accent in their name. Each has a working folder with a
// space and an accent in its own.
class UnderWine : public testing::Test {
 protected:
  static void SetUpTestSuite() {
    display.emplace();
    unsetenv("SDL_VIDEODRIVER");
    setenv("WINEPREFIX", (display->config_folder() / "wine").c_str(), 1);
    setenv("WINEDLLOVERRIDES", "mscoree,mshtml=", 1);
    setenv("WINEDEBUG", "-all", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("USER", "Zoë", 1);
    Process({"wineboot", "--init"}).wait();
  }
  static void TearDownTestSuite() { display.reset(); }
  void TearDown() override {
    Process({"wineserver", "--kill"}).wait();
    Process({"wineserver", "--wait"}).wait();
  }

  static Path program(std::string_view name) { return source_path("build/windows") / name; }
  static UserFolder user() {
    return {display->config_folder() / "wine/drive_c/users/Zoë/AppData/Roaming/jumplab"};
  }

  Process start(std::string_view name, std::vector<std::string> words) const {
    words.insert(words.begin(), {"env", "--chdir", folder.path(), "wine", program(name)});
    return Process(words);
  }
  std::string output_of(const std::vector<std::string>& words, int status = 0) const {
    Process process = start("jumplab.exe", words);
    EXPECT_EQ(process.wait(), status) << process.output();
    return process.output();
  }
  // The title shows what is open and what is changed. A search fails if it meets one of the
  // windows that Wine makes only for a moment.
  static void await_window(const std::string& title) {
    ASSERT_TRUE(soon([&] {
      return Process({"xdotool", "search", "--onlyvisible", "--name", title, "windowmove", "0", "0",
                      "windowfocus"})
                 .wait() == 0;
    }));
  }
  static bool unsaved_work_has(std::string_view text) {
    return std::ranges::any_of(toml_files_in(user().recovery()), [&](const Path& file) {
      return bytes_of(file).find(text) != std::string::npos;
    });
  }
  // Found by opening the same window here, on a copy of what that one finds.
  static Vec2 place_of(std::string_view control) {
    const TempFolder copy;
    std::filesystem::copy(user().recovery(), copy / "recovery");
    return AppDriver({.level = "classic"}, {.window = {PixelSize{960, 600}},
                                            .workbench = {.user_folder = UserFolder{copy.path()}}})
        .find(control)
        .centre();
  }

  static inline std::optional<VirtualDisplay> display;
  TempFolder folder;
};

TEST_F(UnderWine, TheCommittedReplaysPlayAsRecorded) {
  std::vector<std::string> words{"verify"};
  for (const auto& file : std::filesystem::directory_iterator(source_path("tests/data/replays"))) {
    words.push_back(file.path());
  }
  EXPECT_THAT(output_of(words), HasSubstr("swarm.replay"));
}

TEST_F(UnderWine, OutputHasTheSameBytesAsHere) {
  for (const std::vector<std::string>& words : {std::vector<std::string>{"sim", "--tape", "tour"},
                                                {"measure", "--json"},
                                                {"reach", "demo", "--json"}}) {
    std::vector<std::string> here = words;
    here.insert(here.begin(), program_path());
    Process native(here);
    native.wait();
    const std::regex progress("jumplab: .*\n");  // It comes by the clock.
    EXPECT_EQ(std::regex_replace(output_of(words), progress, ""),
              std::regex_replace(native.output(), progress, ""));
  }
}

TEST_F(UnderWine, FilesWithAnyNameAreSavedReplacedAndNamedInErrors) {
  folder.write("héros 跳.toml", "# Mine\r\njump.gravity = 1800\r\n");
  output_of({"fit", "--tuning", "héros 跳.toml", "--height", "90", "-o", "héros 跳.toml"});
  output_of({"kit", "godot", "--tuning", "héros 跳.toml", "-o", "jeu é\\kit"});

  EXPECT_THAT(bytes_of(folder / "héros 跳.toml"),
              testing::AllOf(HasSubstr("# Mine\r\n"), Not(HasSubstr("1800"))));
  EXPECT_TRUE(is_plain_file(folder / "jeu é/kit/controller.gd"));
  EXPECT_THAT(output_of({"sim", "perdu é.toml"}, 2), HasSubstr("perdu é.toml: no such file"));
}

TEST_F(UnderWine, TheProgramsNeedOnlyWindowsAndHaveAnIconAndAManifest) {
  for (const auto& [name, subsystem] :
       {std::pair{"jumplab.exe", "Windows CUI"}, {"Jump Lab.exe", "Windows GUI"}}) {
    Process headers({"x86_64-w64-mingw32-objdump", "--private-headers", program(name)});
    headers.wait();
    EXPECT_THAT(headers.output(), HasSubstr(subsystem));
    EXPECT_THAT(headers.output(), Not(testing::ContainsRegex("DLL Name: (lib|SDL|zlib)")));

    Process resources({"wrestool", "--list", program(name)});
    resources.wait();
    EXPECT_THAT(resources.output(),
                testing::AllOf(HasSubstr("group_icon"), HasSubstr("--type=24")));
  }
}

TEST_F(UnderWine, TheWindowPlays) {
  const Process window = start("Jump Lab.exe", {"classic", "--size", "960x600"});
  await_window("Jump.Lab:.classic");
  xdotool("keydown Right sleep 1 key space sleep 1 keyup Right key ctrl+r sleep 1 key Return");
  ASSERT_TRUE(soon([&] { return is_plain_file(folder / "classic-001.replay"); }));

  Process trace({program_path(), "sim", folder / "classic-001.replay"});
  EXPECT_EQ(trace.wait(), 0);
  EXPECT_THAT(trace.output(), testing::AllOf(HasSubstr("jump"), HasSubstr(",250")));
}

TEST_F(UnderWine, TheWindowReloadsAndAfterACrashRestoresAndSaves) {
  const std::string tuning = folder.write("héros.toml", "jump.gravity = 1800\n");
  folder.write("a.tape", "set jump.speed 123\n1");
  Process first = start("Jump Lab.exe", {"classic", "--tuning", "héros.toml", "--tape", "a.tape"});
  ASSERT_TRUE(soon([&] { return unsaved_work_has("123"); }));

  folder.write("héros.toml", "jump.gravity = 1777.5\n");
  ASSERT_TRUE(soon([&] { return unsaved_work_has("1777.5"); }));
  kill(first.id(), SIGKILL);
  first.wait();

  const Vec2 restore = place_of("Restore button");
  const Process second = start("Jump Lab.exe", {"classic", "--size", "960x600"});
  await_window("Jump.Lab:.classic");
  xdotool(fmt::format("mousemove {:.0f} {:.0f} sleep 1 click 1", restore.x, restore.y));
  await_window("ros.toml\\*");
  xdotool("key ctrl+s");

  EXPECT_TRUE(soon([&] { return toml_files_in(user().recovery()).empty(); }));
  const Tuning saved = load_tuning({tuning}).file.tuning;
  EXPECT_EQ(saved.jump.speed, 123);
  EXPECT_EQ(saved.jump.gravity, 1777.5);
}

}  // namespace
}  // namespace jumplab
