// What the page may ask of the program. assets/web/jumplab.d.ts describes each.

#include <emscripten/bind.h>

#include <sstream>

#include "cli/command_line.h"
#include "cli/ports/web/page_loop.h"
#include "files/storage/save_file.h"
#include "files/text/input_error.h"
#include "session/commands/kept_files.h"

namespace jumplab {
namespace {

using emscripten::val;

Session& session() {
  return PageLoop::running().app().session();
}

val run(const val& words) {
  std::ostringstream output;
  std::ostringstream messages;
  const ExitStatus status = run_command_line(emscripten::vecFromJSArray<std::string>(words),
                                             {output, messages, PageLoop::start});
  val result = val::object();
  result.set("status", static_cast<int>(status));
  result.set("output", output.str());
  result.set("messages", messages.str());
  return result;
}

val readable_extensions() {
  std::vector<std::string> all(map_part_extensions.begin(), map_part_extensions.end());
  all.insert(all.end(), image_extensions.begin(), image_extensions.end());
  for (const std::string_view extension : openable_extensions()) all.emplace_back(extension);
  all.emplace_back(".xml");
  return val::array(all);
}

void receive(const std::string& inbox) {
  PageLoop::running().app().wake();
  take_uploads(session(), inbox);
}

void keep_linked(const std::string& file, const std::string& path) {
  bring_in(file, path);
}

void settle() {
  PageLoop::running().settle();
}

void paste(const std::string& text) {
  PageLoop::running().paste(text);
}

void show_warning(const std::string& text) {
  PageLoop::running().app().warn(text);
}

bool can_leave(bool storage_works) {
  return session().make_safe_to_quit() &&
         (storage_works || !session().bench.document().has_unsaved_work());
}

val landmark(const std::string& name) {
  const std::optional<Box> box = PageLoop::running().app().ui().landmarks.find(name);
  return box ? val::array(std::vector{box->left, box->top, box->right, box->bottom}) : val::null();
}

}  // namespace

EMSCRIPTEN_BINDINGS(jumplab) {
  emscripten::constant("maxFileBytes", max_file_bytes);
  emscripten::function("run", run);
  emscripten::function("readableExtensions", readable_extensions);
  emscripten::function("receive", receive);
  emscripten::function("keepLinked", keep_linked);
  emscripten::function("settle", settle);
  emscripten::function("paste", paste);
  emscripten::function("warn", show_warning);
  emscripten::function("canLeave", can_leave);
  emscripten::function("landmark", landmark);
}

}  // namespace jumplab
