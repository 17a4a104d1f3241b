#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "support/paths.h"

namespace jumplab {

// A child process, which is ended with this object. Its output goes to a file.
class Process {
 public:
  explicit Process(const std::vector<std::string>& command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t id() const { return id_; }
  int wait();                  // Returns the exit status.
  std::string output() const;  // Both streams, so far.

 private:
  TempFolder folder_;
  pid_t id_ = 0;
  std::optional<int> status_;
};

// Runs it to its end, and throws if it fails.
double peak_megabytes_of(std::vector<std::string> command);

// An X server of this test's own, which DISPLAY names while it lives. XDG_CONFIG_HOME names a
// folder of its own too, so that no test meets the user's settings.
class VirtualDisplay {
 public:
  VirtualDisplay();

  Path config_folder() const { return folder_.path(); }

 private:
  TempFolder folder_;
  Process server_;
};

// Throws if it fails. Returns what it printed.
std::string xdotool(const std::string& words);

}  // namespace jumplab
