#include "session/document/autosaver.h"

#include <fmt/format.h>

#include "session/document/unsaved_work.h"

namespace jumplab {
namespace {

std::string age_text(const Path& file) {
  const auto age = std::filesystem::file_time_type::clock::now() - FileStamp::of(file).time;
  const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(age).count();
  if (minutes < 2) return "a moment ago";
  if (minutes < 120) return fmt::format("{} minutes ago", minutes);
  return minutes / 60 < 48 ? fmt::format("{} hours ago", minutes / 60)
                           : fmt::format("{} days ago", minutes / 60 / 24);
}

}  // namespace

Autosaver::Autosaver(const Path& folder, Document& document, Messages& messages)
    : document_(&document), messages_(&messages), file_(RecoveryFile::new_in(folder)) {
  for (RecoveryFile& left : RecoveryFile::left_in(folder)) {
    try {
      offer(std::make_shared<RecoveryFile>(std::move(left)));
    } catch (const InputError& error) {
      messages_->tell(
          fmt::format("Unsaved work from before was left where it is: {}", error.what()),
          Notice::Kind::warning);
    }
  }
}

void Autosaver::tend(Duration elapsed) {
  if (document_->revision() == tried_revision_) return;
  waited_ += elapsed;
  if (!document_->in_gesture() || waited_ >= std::chrono::seconds(1)) keep_now();
}

bool Autosaver::keep_now() {
  if (document_->revision() == tried_revision_ && !failed_) return true;
  tried_revision_ = document_->revision();
  waited_ = {};
  try {
    file_.keep(unsaved_work_in(*document_));
    failed_ = false;
  } catch (const InputError& error) {
    if (!failed_) {
      messages_->tell(fmt::format("Unsaved work would not survive a crash: {}", error.what()),
                      Notice::Kind::warning);
    }
    failed_ = true;
  }
  return !failed_;
}

// The question holds the file's lock, so that no other window offers it too.
void Autosaver::offer(const std::shared_ptr<RecoveryFile>& left) {
  const std::vector<RecoveredDraft> drafts = left->read();
  const auto take = [this, left, drafts] {
    restore(drafts, left->path().string(), *document_);
    if (keep_now()) left->keep({});
  };
  messages_->ask(
      {left->path().string(),
       fmt::format("You left unsaved changes {}, to {}.", age_text(left->path()),
                   describe_changes(drafts)),
       {{"Restore", take}, {"Not now", [] {}}, {"Discard", [left] { left->discard(); }}}});
}

}  // namespace jumplab
