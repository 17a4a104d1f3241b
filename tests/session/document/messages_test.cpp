#include "session/document/messages.h"

#include <gmock/gmock.h>

namespace jumplab {
namespace {

auto has_notices(auto... texts) {
  return testing::Property(&Messages::notices,
                           testing::ElementsAre(testing::Field(&Notice::text, texts)...));
}

TEST(AProblem, OutlastsLaterNewsAndOtherProblemsUntilTheNextAttempt) {
  Messages messages;
  messages.attempt([] { throw InputError({"a"}, "bad"); });
  messages.tell("old news");
  messages.warn_of({"odd"});
  messages.tell("news");
  EXPECT_THAT(messages, has_notices("a: bad", "odd", "news"));
  messages.age(std::chrono::minutes(1));
  EXPECT_THAT(messages, has_notices("a: bad", "odd"));
  messages.attempt([] {});
  EXPECT_THAT(messages, has_notices());
}

TEST(AWarning, GoesOnceToTheNewestListenerAlone) {
  Warnings outer;
  Messages messages;
  messages.attempt([] {
    warn({"a", 2}, "odd");
    warn({"a", 2}, "odd");
    succeeds([] { warn({}, "only a try"); });
  });
  warn({}, "later");
  EXPECT_THAT(messages, has_notices("a:2: odd"));
  EXPECT_THAT(outer.all(), testing::ElementsAre("later"));
}

}  // namespace
}  // namespace jumplab
