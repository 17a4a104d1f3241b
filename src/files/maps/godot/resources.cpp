#include "files/maps/godot/resources.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "files/text/input_error.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

class Parser {
 public:
  Parser(std::string_view text, const std::string* source)
      : rest_(text), source_(source), place_{*source, 1} {}

  std::vector<TextResource::Section> sections() {
    std::vector<TextResource::Section> sections;
    while (skip_blanks()) {
      if (rest_.starts_with("<<<<<<<")) fail("has a merge conflict that is not resolved");
      if (take('[')) {
        Node header = header_after_bracket();
        Node body = make(header.key);
        sections.push_back({std::move(header), std::move(body)});
      } else if (sections.empty()) {
        fail(rest_.starts_with("RS") ? "is binary; save it as text, as .tscn or .tres"
                                     : "is not a scene or a resource of Godot");
      } else {
        sections.back().body.children.push_back(assignment());
      }
    }
    return sections;
  }

 private:
  [[noreturn]] void fail(std::string_view problem) const { throw InputError(place_, problem); }

  [[noreturn]] void fail_here(std::string_view wanted) const {
    if (rest_.empty()) fail("is cut off: the file ends too early");
    fail(fmt::format("expected {}, not {}", wanted, in_quotes(rest_.substr(0, rest_.find('\n')))));
  }

  std::string_view advance(std::size_t count) {
    const std::string_view passed = rest_.substr(0, count);
    place_.line += static_cast<int>(std::ranges::count(passed, '\n'));
    rest_.remove_prefix(passed.size());
    return passed;
  }

  // Returns whether anything is left.
  bool skip_blanks() {
    advance(rest_.find_first_not_of(" \t\r\n"));
    while (rest_.starts_with(';')) {
      advance(rest_.find('\n'));
      advance(rest_.find_first_not_of(" \t\r\n"));
    }
    return !rest_.empty();
  }

  bool take(char mark) { return skip_blanks() && rest_.front() == mark && !advance(1).empty(); }

  void expect(char mark) {
    if (!take(mark)) fail_here(in_quotes({&mark, 1}));
  }

  Node make(std::string key) {
    if (++count_ > Node::most_nodes) {
      fail(fmt::format("over the limit of {} values in a map", Node::most_nodes));
    }
    return {.key = std::move(key), .source = source_, .line = place_.line};
  }

  std::string_view word() {
    skip_blanks();
    const std::string_view found = advance(rest_.find_first_of(" \t\r\n,:=()[]{}\";"));
    if (found.empty()) fail_here("a value");
    return found;
  }

  // Only names and paths are used, so an escape need only not end the string.
  std::string string_after_quote() {
    std::string text;
    while (true) {
      text += advance(rest_.find_first_of("\"\\"));
      if (rest_.empty()) fail_here("a quote");
      if (advance(1) == "\"") return text;
      const std::string_view escaped = advance(1);
      text += escaped == "n" ? "\n" : escaped;
    }
  }

  Node header_after_bracket() {
    Node header = make(std::string(word()));
    while (!take(']')) header.children.push_back(assignment());
    return header;
  }

  Node assignment() {
    std::string key = take('"') ? string_after_quote()
                                : std::string(trimmed(advance(rest_.find_first_of("=\n"))));
    if (!rest_.empty() && !trimmed(rest_.substr(0, 16)).starts_with('=')) {
      fail(fmt::format("expected \"=\" after {}", in_quotes(key)));
    }
    expect('=');
    return value(std::move(key), 0);
  }

  bool number_follows() {
    constexpr std::string_view starts = "0123456789-+.";
    return skip_blanks() && (starts.find(rest_.front()) != std::string_view::npos ||
                             rest_.starts_with("inf") || rest_.starts_with("nan"));
  }

  // Whatever uses one checks its range, so one that is not finite may pass here.
  double number() {
    constexpr double most = std::numeric_limits<double>::max();
    const std::string_view text = word();
    if (text.find_first_of("nN") != std::string_view::npos) {
      return std::numeric_limits<double>::infinity();
    }
    return parse_number(text, {-most, most}, place_);
  }

  // NOLINTNEXTLINE(misc-no-recursion): bounded.
  void add_items(Node& node, char closer, int depth) {
    while (!take(closer)) {
      if (closer != '}' && number_follows()) {
        node.numbers.push_back(number());
      } else {
        Node item = value(node.key, depth + 1);
        node.children.push_back(take(':') ? value(std::move(item.text), depth + 1)
                                          : std::move(item));
      }
      if (!take(',')) return expect(closer);
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): bounded.
  Node value(std::string key, int depth) {
    if (depth > max_nesting) fail(nested_too_deep());
    Node node = make(std::move(key));
    const bool is_marked_string = take('&') || take('^');
    if (take('"')) {
      node.text = string_after_quote();
    } else if (is_marked_string) {
      fail_here("a string");
    } else if (take('[')) {
      add_items(node, ']', depth);
    } else if (take('{')) {
      add_items(node, '}', depth);
    } else {
      node.text = word();
      // As in Array[int]([1, 2]).
      if (rest_.starts_with('[') && take('[')) {
        Node types = make("");
        add_items(types, ']', depth);
      }
      if (rest_.starts_with('(') && take('(')) add_items(node, ')', depth);
    }
    return node;
  }

  std::string_view rest_;
  const std::string* source_;
  Place place_;
  std::size_t count_ = 0;
};

constexpr std::string_view project_prefix = "res://";
constexpr std::string_view uid_prefix = "uid://";

bool is_external(const Node& ref) {
  return ref.text == "ExtResource";
}

std::string id_in(const Node& ref) {
  if (!is_external(ref) && ref.text != "SubResource") {
    ref.fail("must be an ExtResource or a SubResource");
  }
  if (!ref.numbers.empty()) return fmt::format("{}", ref.numbers.front());
  return ref.children.empty() ? "" : ref.children.front().text;
}

}  // namespace

TextResource::TextResource(std::string_view text, std::string source)
    : source_(std::make_unique<const std::string>(std::move(source))),
      sections_(Parser(text, source_.get()).sections()) {
  if (sections_.empty()) throw InputError({*source_}, "is empty");
  const Node& header = sections_.front().header;
  if (header.key != "gd_scene" && header.key != "gd_resource") {
    throw InputError({*source_}, "is not a scene or a resource of Godot");
  }
}

bool TextResource::is_from_godot3() const {
  return sections_.front().header.number_of("format", format_range, 3) < 3;
}

void TextResource::refuse_godot3() const {
  if (is_from_godot3()) {
    throw InputError({*source_}, "is from Godot 3; open and save the project in Godot 4");
  }
}

std::vector<Vec2> points_in(const Node* array) {
  if (array == nullptr) return {};
  if (array->numbers.size() > 2 * max_polygon_corners) {
    array->fail(fmt::format("over the limit of {} corners", max_polygon_corners));
  }
  if (array->numbers.size() % 2 != 0) array->fail("must be pairs of numbers");
  const Place place = array->place();
  std::vector<Vec2> points;
  for (std::size_t index = 0; index < array->numbers.size(); index += 2) {
    points.push_back({checked_number(array->numbers[index], coordinate_range, place),
                      checked_number(array->numbers[index + 1], coordinate_range, place)});
  }
  return points;
}

const TextResource& Resources::add(std::string_view text, const std::string& source) {
  File read{TextResource(text, source)};
  const std::string* const key = &read.text.source();
  File& file = by_source_.emplace(key, std::move(read)).first->second;
  for (const TextResource::Section& section : file.text.sections()) {
    if (section.header.key.ends_with("_resource")) {
      file.by_id[{section.header.key == "ext_resource", section.header.text_of("id")}] = &section;
    }
  }
  const Path path = std::filesystem::absolute(source).lexically_normal();
  if (first_.empty()) first_ = path;
  by_path_[path] = &file.text;
  return file.text;
}

Resources::Resource Resources::resource(const Node& ref, std::string_view what) {
  const TextResource::Section& section = section_of(ref);
  if (!is_external(ref)) return {section.header.text_of("type"), &section.body};
  if (path_text(ref).ends_with(".res")) {
    ref.fail(fmt::format("the {} {} is binary; save it as a .tres file", what,
                         in_quotes(path_text(ref))));
  }
  const TextResource* const own = file(ref);
  if (own == nullptr) throw MissingFile(ref.place(), what, path_of(ref));
  own->refuse_godot3();
  const TextResource::Section& last = own->sections().back();
  if (last.header.key != "resource") {
    throw InputError({own->source()}, "has no [resource] section, and may be cut off");
  }
  return {own->sections().front().header.text_of("type"), &last.body};
}

// Godot goes by the uid, so a path may be out of date after a move, or name another file by now.
const TextResource* Resources::file(const Node& ref) {
  if (!is_external(ref)) return nullptr;
  const TextResource* const found = file_at(path_of(ref), ref);
  // With no project folder there is nowhere else to look.
  if (found != nullptr && (!project_folder_ || found->sections().front().header.text_of("uid") ==
                                                   section_of(ref).header.text_of("uid"))) {
    return found;
  }
  const TextResource* const moved = file_by_uid(ref);
  return moved != nullptr ? moved : found;
}

std::string Resources::path_text(const Node& ref) const {
  if (!is_external(ref)) return "";
  const Node& header = section_of(ref).header;
  return header.text_of(header.find("path") != nullptr ? "path" : "uid");
}

const TextResource* Resources::file_at(const Path& path, const Node& ref) {
  if (path.extension() != ".tscn" && path.extension() != ".tres") return nullptr;
  if (const auto known = by_path_.find(path); known != by_path_.end()) return known->second;
  const std::optional<std::string> content = files_->read(path, ref.place());
  return by_path_[path] = content ? &add(*content, path.string()) : nullptr;
}

const TextResource* Resources::file_by_uid(const Node& ref) {
  const Node& header = section_of(ref).header;
  const std::string uid = header.text_of(header.find("uid") != nullptr ? "uid" : "path");
  if (!uid.starts_with(uid_prefix)) return nullptr;
  if (!by_uid_) {
    by_uid_.emplace();
    for (const char* pattern : {"**/*.tscn", "**/*.tres"}) {
      for (const auto& [path, line] :
           files_->first_lines(project_folder(ref), pattern, ref.place())) {
        const std::size_t start = line.find(uid_prefix);
        if (start == std::string::npos) continue;
        by_uid_->emplace(line.substr(start, line.find('"', start) - start), path);
      }
    }
  }
  const auto found = by_uid_->find(uid);
  return found == by_uid_->end() ? nullptr : file_at(found->second, ref);
}

const TextResource::Section& Resources::section_of(const Node& ref) const {
  const File& file = by_source_.at(ref.source);
  const auto found = file.by_id.find({is_external(ref), id_in(ref)});
  if (found == file.by_id.end()) {
    ref.fail(fmt::format("the file has no resource with the id {}", in_quotes(id_in(ref))));
  }
  return *found->second;
}

Resources::Path Resources::path_of(const Node& ref) {
  const std::string text = path_text(ref);
  if (text.starts_with(project_prefix)) {
    return (project_folder(ref) / Path(text.substr(project_prefix.size())).relative_path())
        .lexically_normal();
  }
  return (std::filesystem::absolute(*ref.source).parent_path() / text).lexically_normal();
}

std::optional<std::string> Resources::project_settings() {
  if (std::exchange(has_sought_project_, true)) return project_settings_;
  for (Path folder = first_; !project_settings_ && folder.has_relative_path();) {
    folder = folder.parent_path();
    project_settings_ = files_->read(folder / "project.godot", {first_.string()});
    if (project_settings_) project_folder_ = folder;
  }
  return project_settings_;
}

const Resources::Path& Resources::project_folder(const Node& needed_by) {
  if (!has_sought_project_) project_settings();
  if (!project_folder_) {
    needed_by.fail(
        fmt::format("{} cannot be found, since no folder above the scene holds a project.godot",
                    in_quotes(path_text(needed_by))));
  }
  return *project_folder_;
}

}  // namespace jumplab
