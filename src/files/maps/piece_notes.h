#pragma once

#include <fmt/format.h>

#include <map>
#include <vector>

#include "files/maps/map.h"

namespace jumplab {

// What could not be taken as it was: one note for each part and problem, which names the first
// piece that has it.
class PieceNotes {
 public:
  explicit PieceNotes(const Map& map) : map_(&map) {}

  // `problem` must outlive this. An empty one is none.
  void add(const Piece& piece, std::string_view problem) {
    if (problem.empty()) return;
    const auto [entry, is_new] = index_.try_emplace({piece.part, problem}, notes_.size());
    if (is_new) {
      notes_.emplace_back(
          fmt::format("{} in {} {}", piece.name, in_quotes(map_->parts[piece.part].layer), problem),
          0);
    }
    ++notes_[entry->second].second;
  }

  void append_to(std::vector<std::string>& lines) const {
    for (const auto& [text, times] : notes_) {
      lines.push_back(times > 1 ? fmt::format("{} (and {} more like it)", text, times - 1) : text);
    }
  }

 private:
  const Map* map_;
  std::map<std::pair<std::size_t, std::string_view>, std::size_t> index_;
  std::vector<std::pair<std::string, int>> notes_;  // With how often.
};

}  // namespace jumplab
