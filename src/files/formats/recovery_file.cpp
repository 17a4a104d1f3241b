#include "files/formats/recovery_file.h"

#include "files/toml/fields.h"

namespace jumplab {
namespace {

constexpr int recovery_format = 1;

void describe_drafts(TomlFields& file, std::vector<RecoveredDraft>& drafts) {
  using namespace toml_type;
  file.tables("drafts", drafts, unlimited, [](TomlFields& table, RecoveredDraft& draft) {
    table.field("role", draft.role, word<DraftRole>(draft_role_names), R"("level")");
    table.field("open", draft.open, boolean(), "true");
    table.field("name", draft.name, text(), R"("")");
    table.field("path", draft.path, text(), R"("")");
    table.field("saved", draft.saved, lines(), R"("")");
    table.field("current", draft.current, lines(), R"("")");
  });
}

}  // namespace

std::vector<RecoveredDraft> read_recovery_file(std::string text, const std::string& source) {
  std::vector<RecoveredDraft> drafts;
  TomlFields::read_file(std::move(text), source, recovery_format,
                        [&](TomlFields& file) { describe_drafts(file, drafts); });
  return drafts;
}

std::string write_recovery_file(std::vector<RecoveredDraft> drafts) {
  return TomlFields::write_file(recovery_format,
                                [&](TomlFields& file) { describe_drafts(file, drafts); });
}

}  // namespace jumplab
