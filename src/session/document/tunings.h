#pragma once

#include <optional>
#include <vector>

#include "session/document/draft.h"

namespace jumplab {

enum class Slot { a, b };

constexpr Slot other_than(Slot slot) {
  return slot == Slot::a ? Slot::b : Slot::a;
}
constexpr std::string_view name_of(Slot slot) {
  return slot == Slot::a ? "A" : "B";
}

// The tunings that the user has at hand. No change to them drops unsaved work.
class Tunings {
 public:
  explicit Tunings(TuningDraft open) : open_(std::move(open)) {}

  Slot open_slot() const { return open_slot_; }
  const TuningDraft& open() const { return open_; }
  const std::optional<TuningDraft>& other() const { return other_; }  // While comparing.
  const TuningDraft* in(Slot slot) const;
  // Drafts with unsaved changes that another tuning has taken the place of.
  const std::vector<TuningDraft>& set_aside() const { return set_aside_; }
  bool any_unsaved() const;
  // What changes are counted against: the other slot, or else the open one as it was saved. None if
  // that is the same.
  std::optional<Tuning> baseline() const;
  // As in "B".
  std::string_view baseline_name() const {
    return other_ ? name_of(other_than(open_slot_)) : "the saved tuning";
  }
  // A file that is open in both slots belongs to A.
  bool has_own_file(Slot slot) const;

  void edit(Slot slot, const Tuning& tuning) {
    (slot == open_slot_ ? open_ : other_.value()).current = tuning;
  }
  void put(Slot slot, TuningDraft draft);
  void put_aside(TuningDraft draft);
  TuningDraft take_set_aside(std::size_t index);
  // An empty slot first gets a copy of the open one.
  void swap();
  void stop_comparing();

  // Every draft of that file now counts its changes from `on_disk`.
  void rebase(const LoadedTuning& on_disk);
  // So does the one in `slot`, if it came `from` there.
  void rebase(Slot slot, const Origin& from, const LoadedTuning& on_disk);

 private:
  TuningDraft open_;
  std::optional<TuningDraft> other_;
  Slot open_slot_ = Slot::a;
  std::vector<TuningDraft> set_aside_;
};

}  // namespace jumplab
