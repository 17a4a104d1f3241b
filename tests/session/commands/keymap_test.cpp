#include "session/commands/keymap.h"

#include <gtest/gtest.h>
#include <utf8.h>

#include <set>

namespace jumplab {
namespace {

// In the order of the US keys A to Z, 1 to 0, and - = [ ] \ ; ' ` , . /. A blank is a dead key.
constexpr auto layouts = std::to_array<std::u32string_view>({
    U"ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890-=[]\\;'`,./",
    U"QBCDEFGHIJKL,NOPARSTUVZXYW1234567890)= $*Mù²;:!",
    U"ABCDEFGHIJKLMNOPQRSTUVWXZY1234567890ß ü+#öä ,.-",
    U"ABCSFTDHUNEIMKY;QPRGLVWXJZ1234567890-=[]\\O'`,./",
    U"AXJE.UIDCHTNMBRL'POYGK,QF;1234567890[]/=\\S-`WVZ",
    U"фисвуапршолдьтщзйкыегмцчня1234567890-=хъ\\жэёбю.",
});
enum Layout : std::size_t { us, azerty, german, colemak, dvorak, russian };

template <Layout Chosen>
std::string printed_on(Key key) {
  const std::size_t place = utf8::utf32to8(layouts[us]).find(printed_in_the_us(key));
  const std::u32string_view letter = layouts[Chosen].substr(place, 1);
  return letter == U" " ? "" : utf8::utf32to8(letter);
}

template <Layout Chosen>
Keymap keymap_of() {
  return {printed_on<Chosen>, Bindings().keys};
}

KeyEvent press(std::string_view us_key) {
  KeyEvent event{.key = Key::a, .down = true};
  while (printed_in_the_us(event.key) != us_key) {
    event.key = static_cast<Key>(static_cast<int>(event.key) + 1);
  }
  return event;
}

std::optional<CommandId> id_for(const Keymap& keymap, const KeyEvent& event, Scope scope = in_lab) {
  const Command* const found = keymap.command_for(event, scope);
  return found == nullptr ? std::nullopt : std::optional(found->id);
}

TEST(Shortcuts, GoByThePrintedCharacterAndElseByPosition) {
  EXPECT_EQ(id_for(keymap_of<dvorak>(), press("R")), CommandId::pause);
  EXPECT_EQ(id_for(keymap_of<russian>(), press("R")), CommandId::restart);
  EXPECT_EQ(id_for(keymap_of<azerty>(), press(".")), CommandId::step_forward);
  EXPECT_EQ(id_for(keymap_of<german>(), press("/")), CommandId::slower);
}

TEST(Shortcuts, AreNamedByTheUsersOwnKeys) {
  EXPECT_EQ(keymap_of<azerty>().names().at(CommandId::step_forward), ":");
  EXPECT_EQ(keymap_of<german>().names().at(CommandId::faster), "+");
  EXPECT_EQ(keymap_of<russian>().names().at(CommandId::save_as), "Ctrl+Shift+S");
  const Keymap keymap = keymap_of<us>();
  for (const auto& [id, name] : keymap.names()) EXPECT_EQ(name, command(id).shortcut.keys);
}

TEST(Shortcuts, TakeAltWhereTheirKeyMovesThePlayer) {
  const Keymap keymap = keymap_of<colemak>();
  KeyEvent down = press("S");
  EXPECT_EQ(id_for(keymap, down), std::nullopt);
  down.alt = true;
  EXPECT_EQ(id_for(keymap, down), CommandId::restart);
  EXPECT_EQ(keymap.names().at(CommandId::restart), "Alt+R");
}

TEST(Shortcuts, NeedExactlyTheirModifiers) {
  const Keymap keymap = keymap_of<us>();
  EXPECT_EQ(id_for(keymap, {.key = Key::keypad_enter, .down = true}), CommandId::play_on);
  EXPECT_EQ(id_for(keymap, {.key = Key::enter, .down = true, .control = true}), std::nullopt);
  EXPECT_EQ(id_for(keymap, {.key = Key::enter, .down = true, .shift = true}), std::nullopt);
  EXPECT_EQ(id_for(keymap, {.key = Key::enter, .down = true, .alt = true}), std::nullopt);
}

TEST(Shortcuts, RepeatOnlyWhereThatHelps) {
  const Keymap keymap = keymap_of<us>();
  EXPECT_EQ(id_for(keymap, {.key = Key::period, .down = true, .repeat = true}),
            CommandId::step_forward);
  EXPECT_EQ(id_for(keymap, {.key = Key::tab, .down = true, .repeat = true}), std::nullopt);
}

TEST(Shortcuts, MeanOneThingInEachMode) {
  const KeyEvent backspace{.key = Key::backspace, .down = true};
  EXPECT_EQ(id_for(keymap_of<us>(), backspace, in_lab), CommandId::rewind);
  EXPECT_EQ(id_for(keymap_of<us>(), backspace, in_editor), CommandId::erase);
  EXPECT_EQ(id_for(keymap_of<us>(), backspace, in_game), std::nullopt);
}

TEST(Shortcuts, CanEachBePressedOnAnyLayout) {
  for (const Keymap& keymap : {keymap_of<us>(), keymap_of<azerty>(), keymap_of<german>(),
                               keymap_of<colemak>(), keymap_of<dvorak>(), keymap_of<russian>()}) {
    for (const Scope scope : {in_lab, in_editor, in_game}) {
      std::set<std::optional<CommandId>> pressed;
      for (const Keymap::Entry& keys : keymap.entries()) {
        const bool plays =
            scope != in_editor && !keys.control && !keys.alt && Bindings().keys.action_of(keys.key);
        if (!plays) {
          pressed.insert(
              id_for(keymap, {keys.key, true, false, keys.control, keys.shift, keys.alt}, scope));
        }
      }
      for (const Command& row : commands()) {
        EXPECT_EQ(pressed.contains(row.id), (row.scopes & scope) != 0) << row.help;
      }
    }
  }
}

}  // namespace
}  // namespace jumplab
