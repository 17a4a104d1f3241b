#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "files/maps/import_report.h"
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
  const std::optional<Notice>& notice() const { return notice_; }
  void tell(std::string text, Notice::Kind kind = Notice::Kind::news);
  void dismiss_notice() { notice_.reset(); }
  // News goes by itself.
  void age(Duration elapsed);

  // Bad input in `action` becomes a notice. Returns whether there was none.
  template <typename Action>
  bool attempt(Action&& action) {
    try {
      dismiss_notice();
      action();
      return true;
    } catch (const InputError& error) {
      tell(error.what(), Notice::Kind::error);
      return false;
    }
  }

  // The oldest that is waiting.
  const Question* question() const { return questions_.empty() ? nullptr : &questions_.front(); }
  void ask(Question question);
  // Ahead of those that wait, since it is about what the user has just done.
  void ask_at_once(Question question);
  void withdraw(const std::string& subject);
  void answer(std::size_t index);

 private:
  std::optional<Notice> notice_;
  std::vector<Question> questions_;
};

// For a file that has just been opened or saved. It takes the place of any other notice.
inline void warn_of(const Notes& notes, Messages& messages) {
  if (!notes.empty()) messages.tell(summary_of_notes(notes), Notice::Kind::warning);
}

}  // namespace jumplab
