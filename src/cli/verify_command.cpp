#include "cli/commands.h"
#include "files/formats/replay_file.h"

namespace jumplab {

ExitStatus verify_command(const Arguments& arguments, const Console& console) {
  ExitStatus worst = ExitStatus::fine;
  for (const std::string& path : arguments.files) {
    try {
      const Replay replay = load_replay(path);
      const Verdict verdict = verify(replay);
      console.print(escaped_line(path) + ": " + verdict_text(verdict, replay) + "\n");
      if (!verdict.same()) worst = std::max(worst, ExitStatus::check_failed);
    } catch (const InputError& error) {
      console.say(error.what());
      worst = ExitStatus::bad_input;
    }
  }
  return worst;
}

}  // namespace jumplab
