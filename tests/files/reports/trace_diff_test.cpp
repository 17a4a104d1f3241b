#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "analysis/trace/tape_player.h"
#include "files/formats/tape_file.h"
#include "files/reports/trace_text.h"
#include "files/storage/library.h"
#include "files/text/json.h"
#include "physics/geometry/geometry.h"
#include "support/cli.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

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
  EXPECT_THAT(said_of(ported_trace("ice", same)),
              testing::AllOf(HasSubstr("they part at"), testing::Not(HasSubstr("cause"))));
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

// `columns` are the first so many of the trace.
std::string trace_of_a_port(const Tuning& tuning, const Tape& tape, std::size_t columns) {
  std::string csv;
  append_player_header(csv);
  for (const TraceRow& row :
       whole_trace({load_level({"classic"}).terrain, tuning}, tape, tape.ticks())) {
    append_player_row(csv, row);
  }
  std::string cut;
  for (const std::string& line : split(csv, '\n')) {
    cut += fmt::format(
        "{}\n", fmt::join(std::span<const std::string>(split(line, ',')).first(columns), ","));
  }
  return cut;
}

TEST(DiffCommand, NamesTheIntegratorWhenThatIsTheCauseAndNothingWhenItIsNot) {
  int parted = 0;
  for (const char* name : {"wander_1", "wander_2"}) {
    const Tape tape =
        load_tape({source_path(fmt::format("tests/data/original/{}.tape", name))}).tape;
    for (const std::size_t columns : {3U, 5U}) {
      for (const Tuning& tuning :
           {preset("default"), preset("celeste"), preset("floaty"), preset("smb1")}) {
        const auto said_of = [&](const Tuning& port) {
          return diff_of(trace_of_a_port(tuning, tape, 5), trace_of_a_port(port, tape, columns))
              .out;
        };
        Tuning other = tuning;
        other.world.integrator =
            tuning.world.integrator == Integrator::exact ? Integrator::euler : Integrator::exact;
        EXPECT_THAT(said_of(other), HasSubstr("the other integrator")) << name << columns;

        for (const char* key : {"jump.speed", "jump.gravity", "run.accel", "run.speed",
                                "run.air_accel", "player.width"}) {
          const Parameter& parameter = *find_parameter(key);
          other = tuning;
          parameter.set(other, std::get<double>(parameter.get(tuning)) * 1.024);
          const std::string said = said_of(other);
          parted += said.starts_with("they part") ? 1 : 0;
          EXPECT_THAT(said, testing::Not(HasSubstr("cause"))) << name << columns << key;
        }
      }
    }
  }
  EXPECT_GT(parted, 80);
}

TEST(DiffCommand, ShowsTheRowsBeforeThePartingAndTheLargestErrors) {
  const std::string_view a = "tick,x,events\n1,0,land\n2,1,\n3,2,jump\n4,3,\n";
  const std::string_view b = "tick,x,events\n1,0,land\n2,1,\n3,2.5,\n4,7,\n";
  EXPECT_THAT(diff_of(a, b).out, testing::EndsWith(R"(
the rows up to there:
          tick    x  events
  both       1    0    land
  both       2    1
  first      3    2    jump
  second     3  2.5

the largest error by column, in 4 rows:
  x: 4 at tick 4; differs in 2 rows
  events: differs in 1 row
)"));

  const TempFolder folder;
  const Outcome outcome =
      run_jumplab({"diff", folder.write("a.csv", a), folder.write("b.csv", b), "--json"});
  const JsonOutput json = JsonOutput::parse(outcome.out);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(json["same"], false);
  EXPECT_EQ(json["parting"]["tick"], 3);
  EXPECT_EQ(json["parting"]["rows"].back()["second"]["x"], 2.5);
  EXPECT_EQ(json["columns"]["x"]["largest_error"], 4);
}

TEST(DiffCommand, DoesNotTakeAHeavierFallOrALostRowForASlip) {
  const Tape tape = read_tape("10\n25 right jump\n40 right\n80 left", "tape");
  const auto trace_under = [&](std::string_view settings) {
    return trace_of_a_port(tuned(settings, preset("godot")), tape, 3);
  };
  const std::string ours = trace_under("jump.speed=600");
  EXPECT_THAT(diff_of(ours, trace_under("jump.speed=600; jump.fall_gravity_scale=2")).out,
              testing::AllOf(HasSubstr("they part"), testing::Not(HasSubstr("cause"))));
  EXPECT_THAT(diff_of(ours, "tick,x,y" + ours.substr(ours.find("\n2,"))).out,
              testing::Not(HasSubstr("cause")));
  EXPECT_THAT(diff_of("tick,x\n1,0\n2,5", "tick,x\n0,0\n1,5").out, HasSubstr("numbered one apart"));
  EXPECT_THAT(diff_of("tick,x\n1,0.33333333", "tick,x\n1,0.33").out,
              HasSubstr("add --tolerance 0.01"));
}

}  // namespace
}  // namespace jumplab
