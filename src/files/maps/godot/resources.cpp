#include "files/maps/godot/resources.h"

#include <fmt/format.h>

#include "files/text/words.h"

namespace jumplab {
namespace {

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
  const TextResource::Section& last = own->sections().back();
  if (last.header.key != "resource") {
    throw InputError({own->source()}, "has no [resource] section, and may be cut off");
  }
  return {own->sections().front().header.text_of("type"), &last.body};
}

// Godot goes by the uid, so a path may be out of date after a move.
const TextResource* Resources::file(const Node& ref) {
  if (!is_external(ref)) return nullptr;
  const TextResource* const found = file_at(path_of(ref), ref);
  return found != nullptr ? found : file_by_uid(ref);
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

const Resources::Path& Resources::project_folder(const Node& needed_by) {
  for (Path folder = first_; !project_folder_ && folder.has_relative_path();) {
    folder = folder.parent_path();
    if (files_->read(folder / "project.godot", needed_by.place())) project_folder_ = folder;
  }
  if (!project_folder_) {
    needed_by.fail(
        fmt::format("{} cannot be found, since no folder above the scene holds a project.godot",
                    in_quotes(path_text(needed_by))));
  }
  return *project_folder_;
}

}  // namespace jumplab
