#include <fmt/format.h>
#include <gmock/gmock.h>

#include "analysis/feel/measure.h"
#include "files/formats/setting_text.h"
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

TEST(MeasureCommand, PrintsJsonInTheTuningsOwnPixels) {
  const TempFolder folder;
  const std::string json =
      folder.write("a.json", run_jumplab({"measure", "--tuning", "celeste", "--json"}).out);
  EXPECT_EQ(output_of({"python3", "-c",
                       "import json, sys; m = json.load(open(sys.argv[1])); "
                       "print(round(m['jump_height'], 2), m['coyote_ticks'])",
                       json}),
            "26.75 5\n");
  EXPECT_THAT(run_jumplab({"measure", "--set", "jump.gravity=0"}).out, HasSubstr("never"));
}

TEST(FitCommand, SavesATuningThatMeasuresSoAndKeepsTheFilesComments) {
  const TempFolder folder;
  const std::string path = folder.write("a.toml", "[jump]\r\nspeed = 1 # mine\r\n");
  ASSERT_EQ(run_jumplab({"fit", "--height", "3tiles", "--time-to-apex", "0,35", "--distance", "160",
                         "-o", path})
                .status,
            0);
  const Figures found = measure(preset(path));
  EXPECT_NEAR(found[Figure::jump_height].value(), 96, 0.25);
  EXPECT_NEAR(found[Figure::time_to_apex].value(), 0.35, 1e-9);
  EXPECT_NEAR(found[Figure::jump_distance].value(), 160, 0.25);
  EXPECT_THAT(bytes_of(path), HasSubstr(" # mine\r\n"));
}

TEST(FitCommand, SaysWhatIsNearestToAnImpossibleTarget) {
  const Outcome outcome = run_jumplab({"fit", "--height", "64", "--tap-height", "100"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err,
              HasSubstr("tap_height cannot be 100.00 px (3.12 tiles); the nearest is 64.00 px"));
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(run_jumplab({"fit"}).status, 2);
  EXPECT_EQ(run_jumplab({"fit", "--height", "-1"}).status, 2);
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

Outcome diff_of(std::string_view a, std::string_view b, const std::string& tolerance = "1e-6") {
  const TempFolder folder;
  return run_jumplab(
      {"diff", folder.write("a.csv", a), folder.write("b.csv", b), "--tolerance", tolerance});
}

TEST(DiffCommand, NamesTheFirstTickThatDiffersBeyondTheTolerance) {
  const std::string_view a = "tick,x,y\n1,0,0\n2,1,0\n3,2,5\n";
  const std::string_view b = "tick,x,y\n1,0,0\n2,1.25,0\n3,2,6\n";
  EXPECT_EQ(diff_of(a, b).status, 1);
  EXPECT_THAT(diff_of(a, b).out, HasSubstr("tick 2:\n  x: 1 in"));
  EXPECT_THAT(diff_of(a, b, "0.5").out, HasSubstr("tick 3:\n  y: 5 in"));
  EXPECT_EQ(diff_of(a, b, "1").status, 0);
  EXPECT_THAT(diff_of(a, "tick,x\n1,0\n").out,
              testing::AllOf(HasSubstr("tick 2"), HasSubstr("b.csv has ended")));
  EXPECT_THAT(diff_of("tick,ball,x\n1,0,1\n1,1,1", "tick,ball,x\n1,0,1\n1,1,2").out,
              HasSubstr("tick 1, ball 1"));
}

TEST(DiffCommand, ReadsWhatSpreadsheetsAndOtherEnginesWrite) {
  const std::string_view ours = "tick,x,grounded,events\n1,1.125,1,jump boost\n2,3,0,\n";
  for (const char* theirs : {"\xEF\xBB\xBFX;Tick;Grounded\r\n1,125;1;True\r\n3;2;False\r\n;;\r\n",
                             "tick\tx\tevents\n1\t1.125\tboost jump\n2\t3\t\n",
                             "\"tick\",\"x\",\"note\"\n\n\"1\",\"1,125\",\"a, b\"\n2,3.0,c"}) {
    EXPECT_THAT(diff_of(ours, theirs).out, testing::StartsWith("equal for 2 rows")) << theirs;
  }
}

// The trace of a tape on classic, with each position changed as a faulty port would have it.
std::string ported_trace(const std::string& tuning, const std::function<Vec2(Vec2)>& change,
                         const std::string& lead = "5") {
  const TempFolder folder;
  const std::string tape = folder.write("a.tape", lead + "\n40 right\n50 jump\n40 left jump");
  const auto rows =
      split(run_jumplab({"sim", "classic", "--tuning", tuning, "--tape", tape}).out, '\n');
  std::string csv = "Some Engine v4.2 - the banner\n\ntick,x,y\n";
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const auto cells = split(rows[row], ',');
    const Vec2 at = change({std::stod(cells.at(1)), std::stod(cells.at(2))});
    csv += fmt::format("{},{},{}\n", row, at.x, at.y);
  }
  return csv;
}

TEST(DiffCommand, SuggestsACauseOnlyWhereThePatternIsClear) {
  const auto same = [](Vec2 at) { return at; };
  const auto said_of = [&](const std::string& port) {
    return diff_of(ported_trace("default", same), port).out;
  };
  EXPECT_THAT(said_of(ported_trace("original", same)), HasSubstr("the other integrator"));
  EXPECT_THAT(said_of(ported_trace("default",
                                   [](Vec2 at) {
                                     return Vec2{at.x, 400 - at.y};
                                   })),
              HasSubstr("y is flipped"));
  EXPECT_THAT(said_of(ported_trace("default",
                                   [](Vec2 at) {
                                     return at - Vec2{13, 34};
                                   })),
              HasSubstr("offset of -13, -34"));
  EXPECT_THAT(said_of(ported_trace("default", same, "6")), HasSubstr("lag in the second"));
  EXPECT_THAT(said_of(ported_trace("default", [](Vec2 at) { return at / 100; })),
              HasSubstr("100 times"));
  EXPECT_THAT(said_of(ported_trace("ice", same)), testing::Not(HasSubstr("cause")));
}

TEST(FitCommand, KeepsACopyOfAFileThatIsNoTuning) {
  const TempFolder folder;
  const std::string path = folder.write("a.toml", "jump.gravty = 1234");
  EXPECT_THAT(run_jumplab({"fit", "--height", "90", "-o", path}).err, HasSubstr("a copy is kept"));
  EXPECT_EQ(bytes_of(folder / "a.toml-001.bak"), "jump.gravty = 1234");
}

TEST(DiffCommand, RefusesWhatItCannotCompare) {
  const std::string_view good = "tick,x\n1,0\n";
  EXPECT_THAT(diff_of(good, "tick,x\n1,nan\n").err,
              HasSubstr("b.csv:2: x: nan is not a finite number"));
  EXPECT_THAT(diff_of(good, "tick,y\n1,0\n").err, HasSubstr("no column of values in common"));
  EXPECT_THAT(diff_of(good, "1,0\n").err, HasSubstr("must name the columns"));
  EXPECT_THAT(diff_of(good, "tick,x\n1,0,5\n").err, HasSubstr("decimal commas"));
  EXPECT_EQ(diff_of(good, "").status, 2);
}

}  // namespace

}  // namespace jumplab
