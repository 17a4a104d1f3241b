#include "cli/commands.h"
#include "files/formats/replay_file.h"

namespace jumplab {

ExitStatus verify_command(const Arguments& arguments, const Console& console) {
  ExitStatus worst = ExitStatus::fine;
  for (const std::string& path : arguments.files) {
    try {
      Notes notes;
      const Replay replay = load_replay(path, &notes);
      console.say_each(notes);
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
