#include <fmt/format.h>
#include <gmock/gmock.h>

#include "files/formats/tuning_file.h"
#include "support/cli.h"
#include "support/process.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

std::string output_of(const std::vector<std::string>& command) {
  Process process(command);
  EXPECT_EQ(process.wait(), 0) << process.output();
  return process.output();
}

// Each test prints every constant as "key=value", and the lines are read back as settings.
class Exports : public testing::Test {
 protected:
  std::string exported(const std::string& language, const std::string& name) {
    EXPECT_EQ(run_jumplab({"export", "--tuning", "celeste", "--tile", "24", "--to", language, "-o",
                           folder / name})
                  .err,
              "");
    return folder / name;
  }
  static void expect_every_value(const std::string& printed) {
    Tuning read;
    const auto lines = split(printed, '\n');
    for (const std::string& line : lines) parse_setting(line, {}).apply_to(read);
    EXPECT_EQ(lines.size(), parameters().size());
    EXPECT_TRUE(read == preset("celeste").for_tile(24));
  }
  static std::string constant_for(const Parameter& parameter) {
    return fmt::format("{}_{}", parameter.group(), parameter.name());
  }

  TempFolder folder;
};

TEST_F(Exports, InCppCompileAndHoldEveryValue) {
  std::string source = R"(#include <cstdio>
#include "tuning.h"
void show(double value) { std::printf("%.17g", value); }
void show(int value) { std::printf("%d", value); }
void show(bool value) { std::printf(value ? "true" : "false"); }
void show(const char* value) { std::printf("%s", value); }
template <int N> void show(const tuning::CurvePoint (&points)[N]) {
  std::printf("[");
  for (auto point : points) std::printf("[%.17g, %.17g],", point.time, point.strength);
  std::printf("]");
}
int main() {
)";
  for (const Parameter& parameter : parameters()) {
    source += fmt::format(R"(std::printf("{}="); show(tuning::{}); std::puts("");)", parameter.key,
                          constant_for(parameter));
  }
  exported("cpp", "tuning.h");
  output_of({"c++", "-std=c++11", "-Wall", "-Werror", folder.write("main.cpp", source + "}"), "-o",
             folder / "main"});
  expect_every_value(output_of({folder / "main"}));
}

TEST_F(Exports, InPythonRunAndHoldEveryValue) {
  std::string source = bytes_of(exported("python", "tuning.py")) + "import json\n";
  EXPECT_THAT(source, HasSubstr("JUMP_GRAVITY: float = 2700.0  # px/s^2"));
  for (const Parameter& parameter : parameters()) {
    source += fmt::format("print('{}=' + json.dumps(globals()['{}'.upper()]))\n", parameter.key,
                          constant_for(parameter));
  }
  expect_every_value(output_of({"python3", folder.write("main.py", source)}));
}

TEST_F(Exports, InJsonAndTomlHoldEveryValue) {
  const char* const script =
      "import json, sys\ntuning = json.load(open(sys.argv[1]))\ndel tuning['format']\n"
      "for g in tuning:\n for k, v in tuning[g].items(): print(f'{g}.{k}={json.dumps(v)}')";
  expect_every_value(output_of({"python3", "-c", script, exported("json", "a.json")}));
  EXPECT_TRUE(preset(exported("toml", "a.toml")) == preset("celeste").for_tile(24));
}

TEST_F(Exports, UseEachLanguagesOwnNaming) {
  EXPECT_THAT(bytes_of(exported("gdscript", "a.gd")),
              HasSubstr("const RUN_AIR_ACCEL: float = 1950.0  # px/s^2\n"));
  EXPECT_THAT(bytes_of(exported("csharp", "a.cs")),
              HasSubstr("public const float RunAirAccel = 1950.0f;  // px/s^2\n"));
}

TEST_F(Exports, AreRefusedAsTomlThatWouldNotOpen) {
  EXPECT_THAT(
      run_jumplab({"export", "--to", "toml", "--tile", "512", "--set", "run.speed=2000"}).err,
      HasSubstr("run.speed: 32000 is out of range"));
}

TEST_F(Exports, DriveThePythonPortToTheSameTraces) {
  for (const std::string tuning : {"default", "original"}) {
    run_jumplab({"export", "--tuning", tuning, "--to", "json", "-o", folder / "tuning.json"});
    for (const char* name :
         {"wander_1", "wander_2", "coyote_last_tick", "coyote_too_late", "buffered_jump"}) {
      const std::string tape = source_path(fmt::format("tests/data/original/{}.tape", name));
      const Outcome diff = run_jumplab(
          {"diff",
           folder.write("port.csv", output_of({"python3", source_path("docs/port/player.py"),
                                               folder / "tuning.json", tape})),
           folder.write("lab.csv",
                        run_jumplab({"sim", "classic", "--tuning", tuning, "--tape", tape}).out)});
      EXPECT_EQ(diff.status, 0) << tuning << ", " << name << ": " << diff.out << diff.err;
    }
  }
}

TEST_F(Exports, ThatThePythonPortCannotPlayAreRefusedByName) {
  const auto refusal = [&](const std::string& tuning, const std::string& tape) {
    run_jumplab({"export", "--tuning", tuning, "--to", "json", "-o", folder / "tuning.json"});
    Process port({"python3", source_path("docs/port/player.py"), folder / "tuning.json",
                  folder.write("a.tape", tape)});
    return port.wait() == 0 ? "none" : port.output();
  };
  EXPECT_THAT(refusal("celeste", "5"), HasSubstr("jump.hold_time"));
  EXPECT_THAT(refusal("default", "format 1\nlevel \"gym\"\n5"),
              HasSubstr("a.tape:2: this port does not support 'level gym'"));
  EXPECT_THAT(refusal("default", "5 right x=0.5"), HasSubstr("does not support 'x=0.5'"));
  EXPECT_EQ(refusal("default", "format 1\nlevel \"classic\"\n5 jump\nexpect event jump"), "none");
}

}  // namespace
}  // namespace jumplab
