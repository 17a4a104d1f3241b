#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <regex>
#include <set>

#include "support/cli.h"
#include "support/paths.h"

namespace jumplab {
namespace {

using Words = std::set<std::string>;

Words matches(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

std::string module_of(const std::string& path_in_src) {
  return *matches(path_in_src, "^(cli|\\w+/\\w+)").begin();
}

// Each module, with all that the page lets it use.
std::map<std::string, Words> documented_modules() {
  const std::string page = bytes_of(source_path("docs/architecture.md"));
  std::map<std::string, Words> modules;
  for (const std::string& line : split(page, '\n')) {
    std::smatch row;
    if (!std::regex_match(line, row, std::regex(R"(\| `(cli|\w+/\w+)` \|.*\|(.*)\|)"))) continue;
    Words usable{row[1]};
    for (const std::string& used : matches(row[2], "`(.+?)`")) {
      usable.insert(modules.at(used).begin(), modules.at(used).end());
    }
    modules[row[1]] = usable;
  }
  return modules;
}

// For each module, what its files include, with the quotes or brackets.
std::map<std::string, Words> includes_by_module() {
  std::map<std::string, Words> includes;
  for (const auto& file : std::filesystem::recursive_directory_iterator(source_path("src"))) {
    if (file.path().parent_path().parent_path().filename() == "ports") continue;
    if (file.path().extension() != ".h" && file.path().extension() != ".cpp") continue;
    Words& found =
        includes[module_of(file.path().lexically_relative(source_path("src")).generic_string())];
    for (const std::string& line : split(bytes_of(file), '\n')) {
      if (line.starts_with("#include ")) found.insert(split(line, ' ').at(1));
    }
  }
  return includes;
}

TEST(TheArchitecturePage, ListsEachModuleWithAllThatItUses) {
  const auto modules = documented_modules();
  const auto includes = includes_by_module();
  EXPECT_EQ(modules.size(), includes.size());
  for (const auto& [name, headers] : includes) {
    EXPECT_TRUE(is_folder(source_path("tests/" + name))) << name;
    for (const std::string& header : headers) {
      if (header.starts_with('<')) continue;
      EXPECT_THAT(modules.at(name), testing::Contains(module_of(header.substr(1)))) << name;
    }
  }
}

TEST(TheArchitecturePage, IsRightAboutWhoUsesLibraries) {
  using testing::ContainsRegex;
  using testing::Each;
  using testing::Not;
  for (const auto& [name, headers] : includes_by_module()) {
    if (name.starts_with("physics/")) {
      EXPECT_THAT(headers, Each(Not(ContainsRegex("<.*\\.")))) << name;
    }
    if (!name.starts_with("window/") || name == "window/scene") {
      EXPECT_THAT(headers, Each(Not(ContainsRegex("<(SDL|imgui)")))) << name;
    }
  }
}

TEST(TheArchitecturePage, NamesOnlyFilesThatAreThere) {
  const Words paths =
      matches(bytes_of(source_path("docs/architecture.md")), "`((src|tests|docs)/[^`]*)`");
  EXPECT_GT(paths.size(), 10);
  for (const std::string& path : paths) EXPECT_TRUE(path_exists(source_path(path))) << path;
}

}  // namespace
}  // namespace jumplab
