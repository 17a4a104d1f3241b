#include "session/document/messages.h"

#include <algorithm>
#include <utility>

#include "files/maps/import.h"
#include "files/text/words.h"

namespace jumplab {

const Notice* Messages::latest(Notice::Kind kind) const {
  const auto found = std::ranges::find(notices_.rbegin(), notices_.rend(), kind, &Notice::kind);
  return found == notices_.rend() ? nullptr : &*found;
}

void Messages::tell(std::string text, Notice::Kind kind) {
  constexpr std::size_t most_notices = 4;
  text = without(std::move(text), left_out_);
  std::erase_if(notices_, [&](const Notice& earlier) {
    return earlier.kind == kind && (kind == Notice::Kind::news || earlier.text == text);
  });
  if (notices_.size() == most_notices) notices_.erase(notices_.begin());
  notices_.push_back({kind, std::move(text)});
}

void Messages::warn_of(const std::vector<std::string>& warnings) {
  if (!warnings.empty()) tell(summary_of_notes(warnings), Notice::Kind::warning);
}

void Messages::age(Duration elapsed) {
  static constexpr Duration news_lifetime = std::chrono::seconds(4);
  for (Notice& notice : notices_) notice.age += elapsed;
  std::erase_if(notices_, [](const Notice& notice) {
    return notice.kind == Notice::Kind::news && notice.age > news_lifetime;
  });
}

bool Messages::attempt(const std::function<void()>& action) {
  if (!in_steps_) dismiss_notices();
  Warnings warnings;
  try {
    action();
  } catch (const InputError& error) {
    tell(error.what(), Notice::Kind::error);
    return false;
  }
  warn_of(warnings.all());
  return true;
}

void Messages::as_one(const std::function<void()>& steps) {
  const bool was_in_steps = std::exchange(in_steps_, true);
  steps();
  in_steps_ = was_in_steps;
}

void Messages::ask(Question question) {
  withdraw(question.subject);
  question.text = without(std::move(question.text), left_out_);
  questions_.push_back(std::move(question));
}

void Messages::ask_at_once(Question question) {
  withdraw(question.subject);
  question.text = without(std::move(question.text), left_out_);
  questions_.insert(questions_.begin(), std::move(question));
}

void Messages::withdraw(const std::string& subject) {
  std::erase_if(questions_, [&](const Question& question) { return question.subject == subject; });
}

void Messages::answer(std::size_t index) {
  const Question answered = std::move(questions_.at(0));
  questions_.erase(questions_.begin());
  attempt(answered.answers.at(index).act);
}

}  // namespace jumplab
