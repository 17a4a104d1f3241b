#include "session/document/tunings.h"

#include <algorithm>
#include <utility>

namespace jumplab {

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

bool Tunings::has_own_file(Slot slot) const {
  const Origin::File* const file = in(slot)->origin().file();
  return file != nullptr && (slot == Slot::a || !in(Slot::a)->origin().is_file(file->path));
}

void Tunings::put(Slot slot, TuningDraft draft) {
  std::erase_if(set_aside_, [&](const TuningDraft& kept) {
    return kept.current == draft.current && kept.origin() == draft.origin();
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
    if (draft.origin().is_file(on_disk.origin.source())) draft.saved = on_disk;
  };
  rebase_one(open_);
  if (other_) rebase_one(*other_);
  std::ranges::for_each(set_aside_, rebase_one);
  std::erase_if(set_aside_, [](const TuningDraft& draft) { return !draft.modified(); });
}

void Tunings::rebase(Slot slot, const Origin& from, const LoadedTuning& on_disk) {
  if (in(slot) != nullptr && in(slot)->origin() == from) {
    (slot == open_slot_ ? open_ : *other_).saved = on_disk;
  }
  rebase(on_disk);
}

}  // namespace jumplab
