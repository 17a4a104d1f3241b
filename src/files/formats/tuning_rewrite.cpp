#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files/formats/setting_text.h"
#include "files/formats/tuning_file.h"
#include "files/toml/comments.h"
#include "files/toml/reader.h"
#include "files/toml/text_editor.h"
#include "files/toml/writer.h"

namespace jumplab {
namespace {

void rewrite_group(TomlTextEditor& editor, const TomlTable& root, std::string_view group,
                   const Tuning& tuning, std::string& new_groups) {
  const TomlValue* const table = root.find(group);
  std::vector<std::string> missing;
  for (const Parameter& parameter : parameters()) {
    if (parameter.group() != group) continue;
    const Value value = parameter.get(tuning);
    const std::optional<TomlTable> stated =
        table != nullptr ? std::optional(TomlTable(*table)) : std::nullopt;
    const TomlValue* const old = stated ? stated->find(parameter.name()) : nullptr;
    if (old == nullptr) {
      missing.push_back(fmt::format("{} = {}", parameter.name(), value_text(parameter, value)));
    } else if (read_value(parameter, *old) != value) {
      editor.replace(*old, value_text(parameter, value));
    }
  }
  if (table != nullptr) return editor.add_to(*table, missing);
  new_groups += fmt::format("\n[{}]\n{}\n", group, fmt::join(missing, "\n"));
}

std::string rewritten(const std::string& earlier, const TuningFile& file) {
  const Place origin;
  const toml::table document = parse_toml(earlier, origin);
  const TomlTable root(TomlValue(document, origin, ""));
  TomlTextEditor editor(earlier);
  if (root.find("format") == nullptr) {
    editor.add_first_line(fmt::format("format = {}", tuning_format));
  }
  const TomlValue* const description = root.find("description");
  if (description != nullptr && description->text() != file.description) {
    editor.replace(*description, toml_string(file.description));
  } else if (description == nullptr && !file.description.empty()) {
    editor.add_first_line("description = " + toml_string(file.description));
  }
  std::string new_groups;
  for (const ParameterGroup& group : parameter_groups()) {
    rewrite_group(editor, root, group.name, file.tuning, new_groups);
  }
  editor.append(new_groups);
  return editor.result();
}

}  // namespace

std::string rewrite_tuning(std::string earlier, const TuningFile& file,
                           const PresetFinder& find_preset) {
  if (trimmed(earlier).empty()) return write_tuning(file);
  if (!earlier.ends_with('\n')) earlier += '\n';
  try {
    read_tuning(earlier, "", find_preset);
    std::string text = rewritten(earlier, file);
    if (read_tuning(text, "", find_preset) == file) return text;
  } catch (const InputError&) {
    // The values matter more than the layout.
  }
  return comments_in(earlier) + write_tuning(file);
}

}  // namespace jumplab
