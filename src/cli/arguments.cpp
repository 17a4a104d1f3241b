#include "cli/arguments.h"

#include "formats/setting_text.h"
#include "formats/text/numbers.h"

namespace jumplab {

SetupRequest setup_request(const Arguments& arguments) {
  SetupRequest request{arguments.level, arguments.tuning, arguments.tape};
  for (const std::string& setting : arguments.settings) {
    request.settings.push_back(parse_setting(setting, {"--set"}));
  }
  if (arguments.seed) request.seed = parse_seed(*arguments.seed, {"--seed"});
  return request;
}

std::optional<TickNumber> requested_ticks(const Arguments& arguments) {
  if (!arguments.ticks) return std::nullopt;
  return parse_whole(*arguments.ticks, {0, max_run_ticks}, {"--ticks"});
}

}  // namespace jumplab
