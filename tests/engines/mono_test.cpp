#include "engines/engine_run.h"
#include "engines/scenes.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class UnderMono : public testing::Test {
 protected:
  Outcome compile(const std::string& options = "") {
    return run_in(folder.path(),
                  {"sh", "-c", "mcs -warn:4 -warnaserror -checked -out:kit.exe *.cs " + options});
  }

  void build(const Kit& kit) {
    write_kit(kit, folder.path());
    const Outcome built = compile();
    ASSERT_EQ(built.status, 0) << built.out;
  }

  TempFolder folder;
};

TEST_F(UnderMono, TheControllerMatchesTheLabOnScenesThatUseEveryEvent) {
  const std::vector<KitCase> scenes = generated_scenes(scene_count());
  EXPECT_THAT(events_missing_from(scenes), testing::IsEmpty());
  build({Engine::csharp, {}, scenes});
  const Outcome tested = run_in(folder.path(), {"mono", "kit.exe"});
  EXPECT_EQ(tested.status, 0);
  EXPECT_THAT(tested.out, HasSubstr(all_cases_pass(scenes.size())));
}

TEST_F(UnderMono, TheSelfTestFailsOnceTheControllerIsChanged) {
  write_kit({Engine::csharp}, folder.path());
  run_in(folder.path(), {"sed", "-i", "s/RespawnDelay = 0.5/RespawnDelay = 0.4/", "Controller.cs"});
  ASSERT_EQ(compile().status, 0);
  const Outcome tested = run_in(folder.path(), {"mono", "kit.exe"});
  EXPECT_EQ(tested.status, 1);
  EXPECT_THAT(tested.out, HasSubstr("FAILED things-exact: they part at tick"));
}

TEST_F(UnderMono, ACaseIsPrintedUnderTheTuningThatIsThereNowInAnyLocale) {
  ASSERT_EQ(run_jumplab({"kit", "csharp", "--case", "demo", "demo", "-o", folder.path()}).status,
            0);
  ASSERT_EQ(compile().status, 0);
  run_jumplab({"export", "--to", "json", "--tuning", "celeste", "-o", folder / "tuning.json"});
  const Outcome port =
      run_in(folder.path(), {"env", "LC_ALL=de_DE.UTF-8", "mono", "kit.exe", "demo"});
  const Outcome lab = run_jumplab({"sim", "demo", "--tape", "demo", "--tuning", "celeste"});
  EXPECT_THAT(
      run_jumplab({"diff", folder.write("a.csv", lab.out), folder.write("b.csv", port.out)}).out,
      testing::StartsWith("equal for"));
}

TEST_F(UnderMono, AWrongValueIsNamed) {
  build({Engine::csharp});
  folder.write("tuning.json", R"({"run": {"speed": null}})");
  const Outcome outcome = run_in(folder.path(), {"mono", "kit.exe", "calibrate"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.out, HasSubstr("run.speed cannot be null"));
}

TEST_F(UnderMono, TheExampleRunsJumpsAndTakesItsCoins) {
  build({Engine::csharp});
  EXPECT_THAT(run_in(folder.path(), {"mono", "kit.exe", "--example"}).out,
              testing::AllOf(HasSubstr(": Jump"), HasSubstr(": Coin")));
}

// Unity itself is not to be had, so this shows only that the types fit its declarations.
TEST_F(UnderMono, TheUnityKitCompilesForTheEditorAndForAPlayerUnderBothInputSystems) {
  write_kit({Engine::unity}, folder.path());
  folder.write("UnityApi.cs", bytes_of(source_path("tests/engines/UnityApi.cs")));
  for (const std::string defines :
       {"UNITY_EDITOR,ENABLE_LEGACY_INPUT_MANAGER", "ENABLE_INPUT_SYSTEM"}) {
    const Outcome built = compile("-target:library -define:" + defines);
    EXPECT_EQ(built.status, 0) << built.out;
  }
}

}  // namespace
}  // namespace jumplab
