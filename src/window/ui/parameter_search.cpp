#include "window/ui/parameter_search.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/feel/figure.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

bool has_every_word(const std::string& text, std::string_view words) {
  for (words = trimmed(words); !words.empty();) {
    const std::string_view word = words.substr(0, words.find(' '));
    if (text.find(word) == std::string::npos) return false;
    words = trimmed(words.substr(word.size()));
  }
  return true;
}

}  // namespace

std::vector<const Parameter*> search_parameters(std::string_view query) {
  const std::string words = lowered(query);
  std::vector<const Parameter*> found;
  for (const bool in_help : {false, true}) {
    for (const Parameter& parameter : parameters()) {
      const std::string text = fmt::format("{} {} {} {}", parameter.label, group_label(parameter),
                                           parameter.key, in_help ? parameter.help : "");
      if (has_every_word(lowered(text), words)) found.push_back(&parameter);
    }
    if (!found.empty()) break;
  }
  return found;
}

std::vector<const PresentationDial*> search_dials(std::string_view query) {
  std::vector<const PresentationDial*> found;
  for (const PresentationDial& dial : presentation_dials) {
    if (has_every_word(lowered(fmt::format("{} {} {}", dial.label, dial.group, dial.key)),
                       lowered(query))) {
      found.push_back(&dial);
    }
  }
  return found;
}

std::vector<Figure> search_figures(std::string_view query, View view) {
  std::vector<Figure> found;
  for (const FigureInfo& info : figures) {
    if (info.view == view &&
        has_every_word(lowered(fmt::format("{} {}", info.label, info.key)), lowered(query))) {
      found.push_back(info.figure);
    }
  }
  return found;
}

std::string_view group_label(const Parameter& parameter) {
  const auto groups = parameter_groups();
  return std::ranges::find(groups, parameter.group(), &ParameterGroup::name)->label;
}

}  // namespace jumplab
