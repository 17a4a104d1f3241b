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

TEST(Encoding, ReadsUtf16InTheOrderThatItsMarkGives) {
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(decode_text(as_utf16(u"\uFEFFa é€😀\r\n", big_endian), ""), "a é€😀\n");
  }
}

TEST(Encoding, NamesUtf16WithNoMarkAsTheCause) {
  for (const bool big_endian : {false, true}) {
    EXPECT_EQ(error_of([&] { decode_text(as_utf16(u"a é€😀\r\n", big_endian), "f"); }),
              "f: looks like UTF-16 with no byte order mark; save it as UTF-8");
  }
}

TEST(Encoding, DropsTheMarkAndEvensOutLineEndsAndSpaces) {
  EXPECT_EQ(decode_text("\uFEFFa\r\nb\rc\u00A0é\n", ""), "a\nb\nc é\n");
}

TEST(Encoding, ReplacesBadBytesAloneAndNamesTheFirstLineWithOne) {
  Warnings warnings;
  EXPECT_EQ(decode_text("Größe ジャンプ\r# caf\xE9é\r\n\xFF=1\xF0\n", "f"),
            "Größe ジャンプ\n# caf\uFFFDé\n\uFFFD=1\uFFFD\n");
  EXPECT_THAT(warnings.all(), testing::ElementsAre(testing::StartsWith("f:2: is not UTF-8")));
}

TEST(Encoding, HasNoNoteForAReplacementCharacterThatWasThereBefore) {
  Warnings warnings;
  EXPECT_EQ(decode_text("\uFFFD", "f"), "\uFFFD");
  EXPECT_THAT(warnings.all(), testing::IsEmpty());
}

TEST(InQuotes, CutsLongTextBetweenCharacters) {
  const std::string start(59, 'a');
  EXPECT_EQ(in_quotes(start + "é"), '"' + start + "...\"");
  EXPECT_EQ(in_quotes(start + "\n"), '"' + start + "?\"");
}

TEST(Encoding, RefusesWhatIsNotText) {
  EXPECT_EQ(error_of([] { decode_text(std::string("PK\3\4\0\0", 6), "f"); }),
            "f: is not a text file");
  for (const std::size_t size : {3U, 6U}) {
    EXPECT_THAT(error_of([&] { decode_text(as_utf16(u"\uFEFFa😀", false).substr(0, size), "f"); }),
                testing::HasSubstr("cut off"));
  }
}

}  // namespace
}  // namespace jumplab
