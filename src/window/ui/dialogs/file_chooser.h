#pragma once

#include <map>
#include <string>
#include <string_view>

#include "files/storage/files.h"
#include "files/storage/save_file.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// What each listed file holds. Each is read once, when it first comes into view.
class KindLabels {
 public:
  std::string_view of(const Path& path) {
    const auto known = labels_.find(path);
    return known != labels_.end() ? known->second : labels_[path] = kind_label_of(path);
  }

 private:
  std::map<Path, std::string_view> labels_;
};

// Browses folders and recent files, or takes a typed path.
class FileChooser {
 public:
  explicit FileChooser(FileRequest request);

  // Returns whether it stays up.
  bool draw(UiContext& ui);

 private:
  bool saving() const { return static_cast<bool>(request_.in_the_way); }
  void go_to(const Path& folder);
  // These return whether the name was confirmed.
  bool draw_places(UiContext& ui);
  bool draw_entries(UiContext& ui);
  bool draw_name_field();
  void draw_hint(UiContext& ui) const;
  bool try_name(UiContext& ui);
  // Returns whether there is now a question that the user has not seen.
  bool ask_about(const Path& path);

  FileRequest request_;
  Path folder_;
  std::vector<FolderEntry> entries_;
  KindLabels kinds_;
  std::string name_;
  std::optional<Path> to_replace_;  // An existing file that the user has been asked about.
  std::string question_;
  bool wants_focus_ = true;
};

}  // namespace jumplab
