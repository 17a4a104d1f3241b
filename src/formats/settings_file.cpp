#include "formats/settings_file.h"

#include <fmt/format.h>

#include "formats/text/numbers.h"
#include "formats/toml/reader.h"
#include "formats/toml/writer.h"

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
                              {"plots", &Preferences::plots},
                              {"interpolate", &Preferences::interpolate},
                              {"ghost_rejoins", &Preferences::ghost_rejoins}});

std::vector<std::string_view> settings_keys() {
  std::vector<std::string_view> keys{
      "format",    "window_size",   "ui_scale",        "tab",         "overlay", "hidden_layers",
      "frame_cap", "open_sections", "folded_sections", "recent_files"};
  for (const SwitchKey& entry : switch_keys) keys.push_back(entry.key);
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
  read_overlay(root, read.overlay);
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
  std::vector<std::string> hidden;
  for (const LayerInfo& info : layers) {
    if (!preferences.overlay.chosen(info.layer)) hidden.emplace_back(info.label);
  }
  return text + list_line("hidden_layers", hidden) +
         list_line("open_sections", sections_that_are(true, preferences)) +
         list_line("folded_sections", sections_that_are(false, preferences)) +
         list_line("recent_files", preferences.recent_files);
}

}  // namespace jumplab
