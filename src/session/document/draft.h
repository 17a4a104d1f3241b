#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "files/storage/library.h"
#include "session/project/project_loader.h"

namespace jumplab {

// What the life of a file needs to know of its kind. A `Loaded` has an `origin`, the `sources` that
// it was read from, and a value.
template <typename T>
struct Codec;

// A tuning, a level or a project that is being worked on.
template <typename T>
struct Draft {
  using Loaded = typename Codec<T>::Loaded;

  Loaded saved;  // As it was opened or last saved.
  T current;

  static Draft of(const Loaded& loaded) { return {loaded, Codec<T>::value_of(loaded)}; }
  const Origin& origin() const { return saved.origin; }
  const T& saved_value() const { return Codec<T>::value_of(saved); }
  bool modified() const { return current != saved_value(); }

  // Whether that is its own file, and no other program has changed what it says.
  bool is_saved_in(const Path& path) const {
    bool is_same = false;
    if (origin().is_file(path)) {
      succeeds([&] { is_same = Codec<T>::value_of(Codec<T>::load_again(*this)) == saved_value(); });
    }
    return is_same;
  }
};

using SharedLevel = std::shared_ptr<const Terrain>;
using TuningDraft = Draft<Tuning>;
using LevelDraft = Draft<SharedLevel>;
using ProjectDraft = Draft<Project>;

template <>
struct Codec<Tuning> {
  using Loaded = LoadedTuning;
  static const Tuning& value_of(const Loaded& loaded) { return loaded.file.tuning; }
  // What its file holds now.
  static Loaded load_again(const TuningDraft& draft);
  // For the recovery file that `source` names.
  static std::string write(const Tuning& tuning);
  static Loaded read(const std::string& text, const Origin& origin, const std::string& source);
};

// The saved one is null if nothing is left of what it was.
template <>
struct Codec<SharedLevel> {
  using Loaded = LoadedLevel;
  static const SharedLevel& value_of(const Loaded& loaded) { return loaded.terrain; }
  static Loaded load_again(const LevelDraft& draft);
  static std::string write(const SharedLevel& level);
  static Loaded read(const std::string& text, const Origin& origin, const std::string& source);
};

template <>
struct Codec<Project> {
  using Loaded = LoadedProject;
  static const Project& value_of(const Loaded& loaded) { return loaded.project; }
  static Loaded load_again(const ProjectDraft& draft);
  static std::string write(const Project& project);
  static Loaded read(const std::string& text, const Origin& origin, const std::string& source);
};

// Whose change counts, where both the user and another program have made one.
enum class Winner { theirs, mine };

// With the values that have changed on disk since the draft was opened.
Tuning merged_with(const TuningDraft& draft, const Tuning& theirs, Winner winner);
// The first few, as in "jump.speed, run.speed and 3 more".
std::string keys_that_differ(const Tuning& a, const Tuning& b);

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

// Every level that the window has had open. Going back in time may return to any of them.
class Levels {
 public:
  explicit Levels(const LoadedLevel& first) { add(LevelDraft::of(first)); }

  const LevelDraft& open() const { return drafts_[open_index_]; }
  std::size_t open_index() const { return open_index_; }
  const std::vector<LevelDraft>& all() const { return drafts_; }

  // Whether that is the open level, before or after any edit.
  bool open_had(const SharedLevel& terrain) const;

  // Each makes its level the open one.
  void add(LevelDraft draft);
  void select(std::size_t index) { open_index_ = index; }
  void select_owner_of(const SharedLevel& terrain);

  void edit(SharedLevel terrain);
  void rebase(LoadedLevel on_disk) { drafts_[open_index_].saved = std::move(on_disk); }

 private:
  struct Version {
    std::weak_ptr<const Terrain> terrain;
    std::size_t owner = 0;
  };

  std::vector<LevelDraft> drafts_;
  std::vector<Version> versions_;
  std::size_t open_index_ = 0;
};

}  // namespace jumplab
