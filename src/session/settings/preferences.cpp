#include "session/settings/preferences.h"

#include <algorithm>
#include <utility>

#include "files/storage/save_file.h"
#include "files/toml/comments.h"
#include "files/toml/fields.h"

namespace jumplab {
namespace {

// `theirs`, with what has changed from `before` to `after`. Two windows keep each other's choices
// so.
Preferences with_changes(Preferences theirs, const Preferences& before, const Preferences& after) {
  const auto take = [&](auto... members) {
    ((theirs.*members = before.*members == after.*members ? theirs.*members : after.*members), ...);
  };
  take(&Preferences::window_size, &Preferences::maximised, &Preferences::ui_scale,
       &Preferences::panels, &Preferences::rooms, &Preferences::tab, &Preferences::plots,
       &Preferences::interpolate, &Preferences::frame_cap, &Preferences::ghost_rejoins,
       &Preferences::crowd, &Preferences::spread, &Preferences::bindings,
       &Preferences::last_opened);
  const auto take_dial = [&](auto member) {
    if (before.presentation.*member != after.presentation.*member) {
      theirs.presentation.*member = after.presentation.*member;
    }
  };
  for (const PresentationDial& dial : presentation_dials) {
    dial.on != nullptr ? take_dial(dial.on) : take_dial(dial.number);
  }

  if (before.overlay.enabled != after.overlay.enabled) {
    theirs.overlay.enabled = after.overlay.enabled;
  }
  for (const LayerInfo& info : layers) {
    const bool on = after.overlay.chosen(info.layer);
    if (on != before.overlay.chosen(info.layer)) theirs.overlay.choose(info.layer, on);
  }
  for (const auto& [title, open] : after.sections) {
    const auto old = before.sections.find(title);
    if (old == before.sections.end() || old->second != open) theirs.sections[title] = open;
  }
  if (before.recent_files != after.recent_files) {
    std::for_each(after.recent_files.rbegin(), after.recent_files.rend(),
                  [&](const std::string& path) { theirs.note_recent(path); });
  }
  return theirs;
}

constexpr int settings_format = 1;

TomlType<std::vector<std::string>> list_of_texts(std::string_view shape,
                                                 std::size_t most = toml_type::unlimited) {
  return list_of(toml_type::text(), shape, toml_type::ListLayout::a_line_each, most);
}

void describe_layers(TomlFields& file, OverlaySettings& overlay) {
  std::vector<std::string_view> names;
  std::vector<Layer> hidden;
  for (const LayerInfo& info : layers) {
    names.push_back(info.label);
    if (!overlay.chosen(info.layer)) hidden.push_back(info.layer);
  }
  file.field("hidden_layers", hidden,
             list_of(toml_type::word<Layer>(names), "a list of names",
                     toml_type::ListLayout::a_line_each));
  overlay.hidden.reset();
  for (const Layer layer : hidden) overlay.choose(layer, false);
}

void describe_sections(TomlFields& file, std::map<std::string, bool>& sections) {
  for (const bool open : {true, false}) {
    std::vector<std::string> titles;
    for (const auto& [title, is_open] : sections) {
      if (is_open == open) titles.push_back(title);
    }
    file.field(open ? "open_sections" : "folded_sections", titles,
               list_of_texts("a list of titles"));
    for (const std::string& title : titles) sections[title] = open;
  }
}

// An action that is left out keeps its usual inputs, unless another has taken them.
template <typename Source>
void describe_bindings(TomlFields& table, BindingTable<Source>& bindings,
                       const TomlType<Source>& type) {
  for (std::size_t action = 0; action < action_names.size(); ++action) {
    std::vector<Source> sources = std::exchange(bindings.sources.at(action), {});
    table.field(
        action_names.at(action), sources,
        list_of(type, "a list", toml_type::ListLayout::one_line, bindings.most_for_an_action));
    std::for_each(sources.rbegin(), sources.rend(),
                  [&](Source source) { bindings.bind(static_cast<Action>(action), source); });
  }
}

void describe_settings(TomlFields& file, Preferences& it) {
  using namespace toml_type;
  file.optional("window_size", it.window_size, size({1, 100'000}));
  file.optional("ui_scale", it.ui_scale, number({ui_scales.front(), ui_scales.back()}));
  file.optional("frame_cap", it.frame_cap, whole({1, 1000}));
  file.field("maximised", it.maximised, boolean());
  file.field("panels", it.panels, boolean());
  file.field("rooms", it.rooms, boolean());
  file.field("plots", it.plots, boolean());
  file.field("interpolate", it.interpolate, boolean());
  file.field("ghost_rejoins", it.ghost_rejoins, boolean());
  file.field("crowd", it.crowd, boolean());
  file.field("crowd_spread", it.spread, number(Skill::spread_range));
  file.field("tab", it.tab, word<Tab>(tab_names));
  file.field("overlay", it.overlay.enabled, boolean());
  for (const PresentationDial& dial : presentation_dials) {
    dial.on != nullptr ? file.field(dial.key, it.presentation.*dial.on, boolean())
                       : file.field(dial.key, it.presentation.*dial.number, number(dial.range));
  }
  file.unusual("last_project", it.last_opened.project, text());
  file.unusual("last_level", it.last_opened.level, text());
  file.unusual("last_tuning", it.last_opened.tuning, text());
  file.unusual("last_tuning_b", it.last_opened.tuning_b, text());
  describe_layers(file, it.overlay);
  describe_sections(file, it.sections);
  file.field("recent_files", it.recent_files,
             list_of_texts("a list of paths", Preferences::most_recent_files));

  const TomlType<Key> key_code{[](const TomlValue& code) {
                                 return static_cast<Key>(code.whole({1, 511}));
                               },
                               [](Key key) { return std::to_string(static_cast<int>(key)); }};
  file.table("keys",
             [&](TomlFields& table) { describe_bindings(table, it.bindings.keys, key_code); });
  file.table("buttons", [&](TomlFields& table) {
    describe_bindings(table, it.bindings.buttons, word<PadButton>(pad_button_names));
  });
}

}  // namespace

void Preferences::note_recent(const std::string& path) {
  std::erase(recent_files, path);
  recent_files.insert(recent_files.begin(), path);
  recent_files.resize(std::min(recent_files.size(), most_recent_files));
}

Preferences read_settings_file(std::string text, const std::string& source) {
  Preferences preferences;
  TomlFields::read_file(std::move(text), source, settings_format,
                        [&](TomlFields& file) { describe_settings(file, preferences); });
  return preferences;
}

std::string write_settings_file(Preferences preferences) {
  return TomlFields::write_file(settings_format,
                                [&](TomlFields& file) { describe_settings(file, preferences); });
}

Preferences load_settings(const Path& file) {
  return path_exists(file) ? read_settings_file(read_text_file(file), file.string())
                           : Preferences{};
}

void save_changed_settings(const Path& file, const Preferences& before, const Preferences& after) {
  const std::string old = path_exists(file) ? read_text_file(file) : "";
  const Preferences merged = with_changes(read_settings_file(old, file.string()), before, after);
  make_folder(file.parent_path());
  save_file(file, with_line_ends_of(file, with_comments_of(old, write_settings_file(merged))),
            Purpose::state);
}

}  // namespace jumplab
