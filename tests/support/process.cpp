#include "support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <thread>

#include "support/cli.h"

namespace jumplab {

Process::Process(const std::vector<std::string>& command) {
  std::vector<std::string> words = command;
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  const std::string output = folder_.write("output", "");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_APPEND, 0);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  const int error = posix_spawnp(&id_, argv.front(), &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " + command.front());
}

Process::~Process() {
  if (!status_) kill(id_, SIGTERM);
  wait();
}

int Process::wait() {
  if (!status_) {
    int status = 0;
    waitpid(id_, &status, 0);
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }
  return *status_;
}

std::string Process::output() const {
  return bytes_of(folder_ / "output");
}

// A child starts with its parent's peak, so the parent must be small: GNU time.
double peak_megabytes_of(std::vector<std::string> command) {
  const TempFolder folder;
  command.insert(command.begin(), {"time", "--format=%M", "--output", folder / "kilobytes"});
  Process process(command);
  if (process.wait() != 0) throw std::runtime_error(process.output());
  return std::stod(bytes_of(folder / "kilobytes")) / 1024;
}

// The server picks a free display, and writes its number once it is ready.
VirtualDisplay::VirtualDisplay()
    : server_({"sh", "-c",
               R"(exec Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1440x900x24 3>"$0")",
               folder_ / "number"}) {
  for (int tries = 0; !bytes_of(folder_ / "number").ends_with('\n'); ++tries) {
    if (tries == 3000) throw std::runtime_error("Xvfb did not start: " + server_.output());
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  setenv("DISPLAY", (":" + split(bytes_of(folder_ / "number"), '\n').front()).c_str(), 1);
  setenv("SDL_VIDEODRIVER", "x11", 1);
  setenv("XDG_CONFIG_HOME", config_folder().c_str(), 1);
}

std::string xdotool(const std::string& words) {
  Process process(split("timeout 30 xdotool " + words, ' '));
  if (process.wait() != 0) throw std::runtime_error("xdotool " + words + ": " + process.output());
  return process.output();
}

}  // namespace jumplab
