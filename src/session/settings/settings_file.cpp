#include "session/settings/settings_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

#include "files/storage/save_file.h"
#include "files/text/numbers.h"
#include "files/toml/comments.h"
#include "files/toml/reader.h"
#include "files/toml/writer.h"

namespace jumplab {
namespace {

constexpr int settings_format = 1;

struct SwitchKey {
  std::string_view key;
  bool Preferences::*member;
};

constexpr auto switch_keys =
    std::to_array<SwitchKey>({{"maximised", &Preferences::maximised},
                              {"panels", &Preferences::panels},
                              {"rooms", &Preferences::rooms},
                              {"plots", &Preferences::plots},
                              {"interpolate", &Preferences::interpolate},
                              {"ghost_rejoins", &Preferences::ghost_rejoins}});

constexpr auto last_opened_keys =
    std::to_array<std::pair<std::string_view, std::string LastOpened::*>>(
        {{"last_project", &LastOpened::project},
         {"last_level", &LastOpened::level},
         {"last_tuning", &LastOpened::tuning},
         {"last_tuning_b", &LastOpened::tuning_b}});

std::vector<std::string_view> settings_keys() {
  std::vector<std::string_view> keys{
      "format",    "window_size",   "ui_scale",        "tab",         "overlay", "hidden_layers",
      "frame_cap", "open_sections", "folded_sections", "recent_files"};
  for (const SwitchKey& entry : switch_keys) keys.push_back(entry.key);
  for (const PresentationDial& dial : presentation_dials) keys.push_back(dial.key);
  for (const auto& entry : last_opened_keys) keys.push_back(entry.first);
  keys.insert(keys.end(), {"keys", "buttons"});
  return keys;
}

void read_overlay(const TomlTable& root, OverlaySettings& overlay) {
  if (const auto* enabled = root.find("overlay")) overlay.enabled = enabled->boolean();
  std::vector<std::string_view> names;
  names.reserve(layers.size());
  if (root.find("hidden_layers") != nullptr) overlay.hidden.reset();
  for (const LayerInfo& info : layers) names.push_back(info.label);
  for (const TomlValue& name : root.list("hidden_layers", "a list of names")) {
    overlay.choose(layers.at(name.one_of(names)).layer, false);
  }
}

// An action that is left out keeps its usual inputs, unless another has taken them.
template <typename Source, typename Read>
void read_binding_table(const TomlValue* stated, BindingTable<Source>& table, Read read_source) {
  if (stated == nullptr) return;
  const TomlTable actions(*stated);
  actions.allow_only(action_names);
  for (std::size_t action = 0; action < action_names.size(); ++action) {
    if (actions.find(action_names.at(action)) == nullptr) continue;
    const std::vector<TomlValue> items = actions.list(action_names.at(action), "a list");
    if (items.size() > table.most_for_an_action) {
      items.back().fail(fmt::format("can hold at most {}", table.most_for_an_action));
    }
    table.sources.at(action).clear();
    std::for_each(items.rbegin(), items.rend(), [&](const TomlValue& item) {
      table.bind(static_cast<Action>(action), read_source(item));
    });
  }
}

template <typename Source, typename Write>
std::string binding_table_text(std::string_view name, const BindingTable<Source>& table,
                               Write write_source) {
  std::string text = fmt::format("\n[{}]\n", name);
  for (std::size_t action = 0; action < action_names.size(); ++action) {
    std::vector<std::string> items;
    std::ranges::transform(table.sources.at(action), std::back_inserter(items), write_source);
    text += fmt::format("{} = [{}]\n", action_names.at(action), fmt::join(items, ", "));
  }
  return text;
}

std::string list_line(std::string_view key, const std::vector<std::string>& texts) {
  std::string line = fmt::format("{} = [", key);
  for (const std::string& text : texts) line += fmt::format("\n  {},", toml_string(text));
  return line + (texts.empty() ? "]\n" : "\n]\n");
}

std::vector<std::string> sections_that_are(bool open, const Preferences& preferences) {
  std::vector<std::string> titles;
  for (const auto& section : preferences.sections) {
    if (section.second == open) titles.push_back(section.first);
  }
  return titles;
}

}  // namespace

void read_dial(const PresentationDial& dial, const TomlTable& table, Presentation& presentation) {
  const TomlValue* const value = table.find(dial.key);
  if (value == nullptr) return;
  if (dial.on != nullptr) presentation.*dial.on = value->boolean();
  if (dial.number != nullptr) presentation.*dial.number = value->number(dial.range);
}

std::string dial_line(const PresentationDial& dial, const Presentation& presentation) {
  return dial.on != nullptr ? fmt::format("{} = {}\n", dial.key, presentation.*dial.on)
                            : fmt::format("{} = {}\n", dial.key, presentation.*dial.number);
}

Preferences read_settings_file(std::string text, const std::string& source) {
  const Place origin{source};
  const toml::table document = parse_toml(std::move(text), origin);
  const TomlTable root(TomlValue(document, origin, ""));
  root.check_format(settings_format);
  root.allow_only(settings_keys());

  Preferences read;
  for (const SwitchKey& entry : switch_keys) {
    if (const auto* value = root.find(entry.key)) read.*entry.member = value->boolean();
  }
  if (const auto* size = root.find("window_size")) {
    constexpr Range sides{1, 100'000};
    const auto items = size->tuple(2, "[width, height]");
    read.window_size = {items[0].number(sides), items[1].number(sides)};
  }
  if (const auto* scale = root.find("ui_scale")) {
    read.ui_scale = scale->number({ui_scales.front(), ui_scales.back()});
  }
  if (const auto* tab = root.find("tab")) read.tab = static_cast<Tab>(tab->one_of(tab_names));
  if (const auto* cap = root.find("frame_cap")) read.frame_cap = cap->whole({1, 1000});
  for (const auto& [key, member] : last_opened_keys) {
    if (const auto* name = root.find(key)) read.last_opened.*member = name->text();
  }
  read_overlay(root, read.overlay);
  for (const PresentationDial& dial : presentation_dials) read_dial(dial, root, read.presentation);
  read_binding_table(root.find("keys"), read.bindings.keys, [](const TomlValue& code) {
    return static_cast<Key>(code.whole({1, 511}));
  });
  read_binding_table(root.find("buttons"), read.bindings.buttons, [](const TomlValue& name) {
    return static_cast<PadButton>(name.one_of(pad_button_names));
  });
  for (const bool open : {true, false}) {
    for (const TomlValue& title :
         root.list(open ? "open_sections" : "folded_sections", "a list of titles")) {
      read.sections[title.text()] = open;
    }
  }
  for (const TomlValue& path : root.list("recent_files", "a list of paths")) {
    if (read.recent_files.size() == Preferences::most_recent_files) {
      path.fail(fmt::format("can hold at most {} paths", Preferences::most_recent_files));
    }
    read.recent_files.push_back(path.text());
  }
  return read;
}

std::string write_settings_file(const Preferences& preferences) {
  std::string text = fmt::format("format = {}\n", settings_format);
  if (const auto size = preferences.window_size) {
    text += fmt::format("window_size = [{}, {}]\n", size->x, size->y);
  }
  if (preferences.ui_scale) text += fmt::format("ui_scale = {}\n", *preferences.ui_scale);
  if (preferences.frame_cap) text += fmt::format("frame_cap = {}\n", *preferences.frame_cap);
  for (const SwitchKey& entry : switch_keys) {
    text += fmt::format("{} = {}\n", entry.key, preferences.*entry.member);
  }
  text += fmt::format("tab = \"{}\"\noverlay = {}\n",
                      tab_names.at(static_cast<std::size_t>(preferences.tab)),
                      preferences.overlay.enabled);
  for (const PresentationDial& dial : presentation_dials) {
    text += dial_line(dial, preferences.presentation);
  }
  for (const auto& [key, member] : last_opened_keys) {
    const std::string& name = preferences.last_opened.*member;
    if (!name.empty()) text += fmt::format("{} = {}\n", key, toml_string(name));
  }
  std::vector<std::string> hidden;
  for (const LayerInfo& info : layers) {
    if (!preferences.overlay.chosen(info.layer)) hidden.emplace_back(info.label);
  }
  return text + list_line("hidden_layers", hidden) +
         list_line("open_sections", sections_that_are(true, preferences)) +
         list_line("folded_sections", sections_that_are(false, preferences)) +
         list_line("recent_files", preferences.recent_files) +
         binding_table_text("keys", preferences.bindings.keys,
                            [](Key key) { return std::to_string(static_cast<int>(key)); }) +
         binding_table_text("buttons", preferences.bindings.buttons, [](PadButton button) {
           return toml_string(pad_button_names.at(static_cast<std::size_t>(button)));
         });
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
