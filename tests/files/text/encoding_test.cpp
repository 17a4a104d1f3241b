#include "files/text/encoding.h"

#include <gmock/gmock.h>

#include "support/rig.h"

namespace jumplab {
namespace {

std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit & 0xFFU);
    bytes += big_endian ? high : low;
    bytes += big_endian ? low : high;
  }
  return bytes;
}

TEST(Encoding, ReadsUtf16InEitherOrderWithOrWithoutAMark) {
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(decode_text(as_utf16(u"\uFEFFa é€😀\r\n", big_endian), ""), "a é€😀\n");
    EXPECT_EQ(decode_text(as_utf16(u"a é€😀\r\n", big_endian), ""), "a é€😀\n");
  }
}

TEST(Encoding, DropsTheMarkAndEvensOutLineEndsAndSpaces) {
  EXPECT_EQ(decode_text("\uFEFFa\r\nb\rc\u00A0é\n", ""), "a\nb\nc é\n");
}

TEST(Encoding, ReadsWhatIsNotUtf8AsWindows1252) {
  EXPECT_EQ(decode_text("# caf\xE9 \x80\x9F", ""), "# café €Ÿ");
}

TEST(Encoding, RefusesWhatIsNotText) {
  EXPECT_EQ(error_of([] { decode_text(std::string("PK\3\4\0\0", 6), "f"); }),
            "f: is not a text file");
  EXPECT_THAT(error_of([] { decode_text(as_utf16(u"ab", false).substr(0, 3), "f"); }),
              testing::HasSubstr("cut off"));
}

}  // namespace
}  // namespace jumplab
