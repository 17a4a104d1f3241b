#include "files/maps/godot/resources.h"

#include <fmt/format.h>

#include "files/text/words.h"

namespace jumplab {
namespace {

constexpr std::string_view project_prefix = "res://";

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

const TextResource* Resources::file(const Node& ref) {
  const std::string text = path_text(ref);
  if (!text.ends_with(".tscn") && !text.ends_with(".tres")) return nullptr;
  const Path path = path_of(ref);
  if (const auto known = by_path_.find(path); known != by_path_.end()) return known->second;
  const std::optional<std::string> content = files_->read(path, ref.place());
  return by_path_[path] = content ? &add(*content, path.string()) : nullptr;
}

std::string Resources::path_text(const Node& ref) const {
  return is_external(ref) ? section_of(ref).header.text_of("path") : "";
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
