#include "files/maps/tiled/cell_data.h"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <array>
#include <charconv>
#include <cmath>

#include "files/text/words.h"

namespace jumplab {
namespace {

using Bytes = std::vector<unsigned char>;

// Both unpack at most one byte more than `size`, so a bomb goes off in a small room.
std::optional<Bytes> inflated(const Bytes& packed, std::size_t size) {
  constexpr int zlib_or_gzip = MAX_WBITS + 32;
  Bytes bytes(size + 1);
  z_stream stream{.next_in = packed.data(),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = bytes.data(),
                  .avail_out = static_cast<uInt>(bytes.size())};
  if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) return std::nullopt;
  const int result = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (result != Z_STREAM_END && stream.avail_out > 0) return std::nullopt;
  bytes.resize(bytes.size() - stream.avail_out);
  return bytes;
}

std::optional<Bytes> from_zstd(const Bytes& packed, std::size_t size) {
  Bytes bytes(size + 1);
  const std::size_t result =
      ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) return bytes;
  if (ZSTD_isError(result) != 0) return std::nullopt;
  bytes.resize(result);
  return bytes;
}

std::vector<std::uint32_t> from_bytes(const Node& data, const Node& style, std::size_t count) {
  constexpr auto methods = std::to_array<std::string_view>({"zlib", "gzip", "zstd"});
  const std::size_t size = 4 * count;
  std::optional<Bytes> bytes = from_base64(data);
  if (const std::string method = style.text_of("compression"); !method.empty()) {
    const bool is_zstd =
        methods.at(parse_word(method, methods, "compression", style.place())) == "zstd";
    bytes = (is_zstd ? from_zstd : inflated)(*bytes, size);
    if (!bytes) data.fail(fmt::format("is cut off or damaged: it does not unpack as {}", method));
  }
  if (bytes->size() > size) {
    data.fail(fmt::format("unpacks to more than the {} cells that its size allows", count));
  }
  std::vector<std::uint32_t> gids(bytes->size() / 4);
  for (std::size_t index = 0; index < 4 * gids.size(); ++index) {
    gids[index / 4] |= std::uint32_t{(*bytes)[index]} << (8 * (index % 4));
  }
  return gids;
}

std::vector<std::uint32_t> from_csv(const Node& data) {
  constexpr std::string_view between = ", \t\r\n";
  const std::string_view text = data.text;
  std::vector<std::uint32_t> gids;
  for (std::size_t at = text.find_first_not_of(between); at != std::string_view::npos;) {
    const auto result = std::from_chars(&text[at], text.data() + text.size(), gids.emplace_back());
    if (result.ec != std::errc{}) {
      data.fail("must hold tile ids, not " + in_quotes(text.substr(at, 12)));
    }
    at = text.find_first_not_of(between, static_cast<std::size_t>(result.ptr - text.data()));
  }
  return gids;
}

std::vector<std::uint32_t> from_numbers(const Node& data) {
  std::vector<std::uint32_t> gids;
  gids.reserve(data.numbers.size());
  for (const double number : data.numbers) {
    if (number < 0 || number > UINT32_MAX || number != std::floor(number)) {
      data.fail(
          fmt::format("must hold tile ids, which are whole numbers from 0 to {}", UINT32_MAX));
    }
    gids.push_back(static_cast<std::uint32_t>(number));
  }
  return gids;
}

}  // namespace

std::vector<std::uint32_t> read_cell_data(const Node& data, const Node& style, std::size_t count) {
  constexpr auto encodings = std::to_array<std::string_view>({"csv", "base64"});
  const std::string encoding = style.text_of("encoding");
  const bool is_base64 =
      !encoding.empty() && parse_word(encoding, encodings, "encoding", style.place()) == 1;
  std::vector<std::uint32_t> gids;
  if (!data.numbers.empty()) {
    gids = from_numbers(data);
  } else {
    gids = is_base64 ? from_bytes(data, style, count) : from_csv(data);
  }
  if (gids.size() != count) {
    data.fail(fmt::format("has {} cells, but its size calls for {}", gids.size(), count));
  }
  return gids;
}

}  // namespace jumplab
