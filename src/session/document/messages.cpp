#include "session/document/messages.h"

namespace jumplab {

void Messages::tell(std::string text, Notice::Kind kind) {
  notice_ = {kind, std::move(text)};
}

void Messages::age(Duration elapsed) {
  constexpr Duration news_lifetime = std::chrono::seconds(4);
  if (!notice_ || notice_->kind != Notice::Kind::news) return;
  notice_->age += elapsed;
  if (notice_->age > news_lifetime) dismiss_notice();
}

void Messages::ask(Question question) {
  withdraw(question.subject);
  questions_.push_back(std::move(question));
}

void Messages::ask_at_once(Question question) {
  withdraw(question.subject);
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
