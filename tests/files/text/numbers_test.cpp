#include "files/text/numbers.h"

#include <gmock/gmock.h>

#include "support/for_all.h"
#include "support/rig.h"

namespace jumplab {
namespace {

constexpr Range wide{-1e300, 1e300};

TEST(ANumber, ReadsBackFromItsTextWithTheSameBits) {
  for_all(1000, [] {
    const double digits = draw::number_between("digits", -10, 10);
    const double number = digits * std::pow(10, draw::number_between("exponent", -290, 290));
    ASSERT_EQ(parse_number(exact_text(number), wide, {}), number);
  });
}

TEST(ANumber, MayHaveEitherSignAndNoDigitOnOneSideOfItsPoint) {
  EXPECT_EQ(parse_number("+.5", wide, {}), 0.5);
  EXPECT_EQ(parse_number("−5.", wide, {}), -5);
}

TEST(ANumber, IsRefusedUnlessAllItsTextIsOneAndFinite) {
  for (const char* text : {"", "-", "+-1", "1 2", "1e", "0x10", "1.2.3", "1e999", "inf", "nan"}) {
    EXPECT_THAT(error_of([&] { parse_number(text, wide, {}); }), testing::HasSubstr("must be"))
        << text;
  }
}

}  // namespace
}  // namespace jumplab
