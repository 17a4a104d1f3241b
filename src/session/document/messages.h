#pragma once

#include <functional>
#include <string>
#include <vector>

#include "files/text/input_error.h"
#include "session/run/tick_clock.h"

namespace jumplab {

// A line for the user about what just happened.
struct Notice {
  enum class Kind { news, warning, error };

  Kind kind = Kind::news;
  std::string text;
  Duration age{};
};

// Something only the user can decide. Play goes on while it waits.
struct Question {
  struct Answer {
    std::string label;
    std::function<void()> act;
  };

  std::string subject;  // A newer question on the same subject replaces it.
  std::string text;
  std::vector<Answer> answers;
};

// What the workbench has to say to the user.
class Messages {
 public:
  // The oldest first. News takes the place of earlier news, and goes by itself. A problem stays
  // until it is dismissed or the user attempts something else.
  const std::vector<Notice>& notices() const { return notices_; }
  const Notice* latest(Notice::Kind kind) const;
  bool has_problem() const {
    return latest(Notice::Kind::warning) != nullptr || latest(Notice::Kind::error) != nullptr;
  }
  void tell(std::string text, Notice::Kind kind = Notice::Kind::news);
  void warn_of(const std::vector<std::string>& warnings);
  // From all that is said from now on.
  void leave_out(std::string folder) { left_out_ = std::move(folder); }
  void dismiss_notices() { notices_.clear(); }
  // For a problem that is over.
  void take_back(const std::string& text) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
  }
  void age(Duration elapsed);

  // Bad input in `action` becomes a notice, and so do its warnings. Returns whether there was no
  // error.
  bool attempt(const std::function<void()>& action);
  // No attempt within `steps` dismisses what has been said before it.
  void as_one(const std::function<void()>& steps);

  // The oldest that is waiting.
  const Question* question() const { return questions_.empty() ? nullptr : &questions_.front(); }
  void ask(Question question);
  // Ahead of those that wait, since it is about what the user has just done.
  void ask_at_once(Question question);
  void withdraw(const std::string& subject);
  void answer(std::size_t index);

 private:
  std::vector<Notice> notices_;
  std::string left_out_;
  bool in_steps_ = false;
  std::vector<Question> questions_;
};

}  // namespace jumplab
