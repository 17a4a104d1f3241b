#pragma once

#include <memory>
#include <string>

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
  // Names what both have changed. It is empty if taking theirs loses nothing.
  static std::string clashes(const TuningDraft& draft, const Tuning& theirs);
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
  static std::string clashes(const LevelDraft& draft, const SharedLevel& theirs);
  static std::string write(const SharedLevel& level);
  static Loaded read(const std::string& text, const Origin& origin, const std::string& source);
};

template <>
struct Codec<Project> {
  using Loaded = LoadedProject;
  static const Project& value_of(const Loaded& loaded) { return loaded.project; }
  static Loaded load_again(const ProjectDraft& draft);
  static std::string clashes(const ProjectDraft& draft, const Project& theirs);
  static std::string write(const Project& project);
  static Loaded read(const std::string& text, const Origin& origin, const std::string& source);
};

// Whose change counts, where both the user and another program have made one.
enum class Winner { theirs, mine };

// With the values that have changed on disk since the draft was opened.
Tuning merged_with(const TuningDraft& draft, const Tuning& theirs, Winner winner);
// The first few, as in "jump.speed, run.speed and 3 more".
std::string keys_that_differ(const Tuning& a, const Tuning& b);

}  // namespace jumplab
