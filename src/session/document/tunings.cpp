#include "session/document/tunings.h"

#include <algorithm>
#include <utility>

namespace jumplab {

std::string keys_that_differ(const Tuning& a, const Tuning& b) {
  constexpr int most_named = 3;
  std::string keys;
  int count = 0;
  for (const Parameter& parameter : parameters()) {
    if (parameter.get(a) == parameter.get(b) || ++count > most_named) continue;
    keys.append(keys.empty() ? "" : ", ").append(parameter.key);
  }
  return count > most_named ? keys + " and " + std::to_string(count - most_named) + " more" : keys;
}

const TuningDraft* Tunings::in(Slot slot) const {
  if (slot == open_slot_) return &open_;
  return other_ ? &*other_ : nullptr;
}

bool Tunings::any_unsaved() const {
  return open_.modified() || (other_ && other_->modified()) || !set_aside_.empty();
}

std::optional<Tuning> Tunings::baseline() const {
  const Tuning& tuning = other_ ? other_->current : open_.saved.file.tuning;
  return tuning == open_.current ? std::nullopt : std::optional(tuning);
}

bool Tunings::open_has_own_file() const {
  const Origin& origin = open_.saved.origin;
  return origin.file() != nullptr &&
         !(open_slot_ == Slot::b && other_ && other_->saved.origin.is_file(origin.file()->path));
}

void Tunings::put(Slot slot, TuningDraft draft) {
  std::erase_if(set_aside_, [&](const TuningDraft& kept) {
    return kept.current == draft.current && kept.saved.origin == draft.saved.origin;
  });
  if (slot == open_slot_) return put_aside(std::exchange(open_, std::move(draft)));
  if (auto old = std::exchange(other_, std::move(draft))) put_aside(std::move(*old));
}

void Tunings::put_aside(TuningDraft draft) {
  const auto holds_it = [&](const TuningDraft& kept) { return kept.current == draft.current; };
  const bool is_a_copy =
      holds_it(open_) || (other_ && holds_it(*other_)) || std::ranges::any_of(set_aside_, holds_it);
  if (draft.modified() && !is_a_copy) set_aside_.push_back(std::move(draft));
}

TuningDraft Tunings::take_set_aside(std::size_t index) {
  TuningDraft taken = std::move(set_aside_.at(index));
  set_aside_.erase(set_aside_.begin() + static_cast<std::ptrdiff_t>(index));
  return taken;
}

void Tunings::swap() {
  if (!other_) other_ = open_;
  std::swap(open_, *other_);
  open_slot_ = other_than(open_slot_);
}

void Tunings::stop_comparing() {
  open_slot_ = Slot::a;
  if (auto old = std::exchange(other_, std::nullopt)) put_aside(std::move(*old));
}

void Tunings::rebase(const LoadedTuning& on_disk) {
  const auto rebase_one = [&](TuningDraft& draft) {
    if (draft.saved.origin.is_file(on_disk.origin.source())) draft.saved = on_disk;
  };
  rebase_one(open_);
  if (other_) rebase_one(*other_);
  std::ranges::for_each(set_aside_, rebase_one);
  std::erase_if(set_aside_, [](const TuningDraft& draft) { return !draft.modified(); });
}

void Tunings::rebase(Slot slot, const Origin& from, const LoadedTuning& on_disk) {
  if (in(slot) != nullptr && in(slot)->saved.origin == from) {
    (slot == open_slot_ ? open_ : *other_).saved = on_disk;
  }
  rebase(on_disk);
}

}  // namespace jumplab
