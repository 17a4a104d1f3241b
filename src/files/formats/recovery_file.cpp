#include "files/formats/recovery_file.h"

#include <fmt/format.h>

#include "files/toml/reader.h"
#include "files/toml/writer.h"

namespace jumplab {
namespace {

constexpr int recovery_format = 1;

RecoveredDraft read_draft(const TomlValue& source) {
  const TomlTable table(source);
  table.allow_only(
      std::to_array<std::string_view>({"role", "open", "name", "path", "saved", "current"}));
  const auto text = [&](std::string_view key) { return table.require(key, "\"\"").text(); };
  return {static_cast<DraftRole>(table.require("role", "\"level\"").one_of(draft_role_names)),
          table.require("open", "true").boolean(),
          text("name"),
          text("path"),
          text("saved"),
          text("current")};
}

}  // namespace

std::vector<RecoveredDraft> read_recovery_file(std::string text, const std::string& source) {
  const Place origin{source};
  const toml::table document = parse_toml(std::move(text), origin);
  const TomlTable root(TomlValue(document, origin, ""));
  root.check_format(recovery_format);
  root.allow_only(std::to_array<std::string_view>({"format", "drafts"}));
  std::vector<RecoveredDraft> drafts;
  for (const TomlValue& item : root.list("drafts", "tables, each headed [[drafts]]")) {
    drafts.push_back(read_draft(item));
  }
  return drafts;
}

std::string write_recovery_file(const std::vector<RecoveredDraft>& drafts) {
  std::string text = fmt::format("format = {}\n", recovery_format);
  for (const RecoveredDraft& draft : drafts) {
    text += fmt::format(
        "\n[[drafts]]\nrole = \"{}\"\nopen = {}\nname = {}\npath = {}\nsaved = {}\ncurrent = {}\n",
        draft_role_names.at(static_cast<std::size_t>(draft.role)), draft.open,
        toml_string(draft.name), toml_string(draft.path), toml_lines(draft.saved),
        toml_lines(draft.current));
  }
  return text;
}

}  // namespace jumplab
