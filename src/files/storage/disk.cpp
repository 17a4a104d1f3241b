#include "files/storage/disk.h"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <memory>
#include <random>

#include "files/storage/operating_system.h"

namespace jumplab::disk {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

void check(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

File checked(std::FILE* opened) {
  check(opened != nullptr);
  return File(opened);
}

File open_file(const Path& path, Access access) {
  return checked(open_stream(path, access));
}

void write_all(const File& file, std::string_view bytes) {
  check(std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
        std::fflush(file.get()) == 0);
}

// A new file beside the target, which goes away unless it is renamed.
struct Temporary {
  explicit Temporary(const Path& target)
      : path(target.parent_path() / fmt::format(".jumplab-{:08x}.tmp", std::random_device()())) {}
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;
  ~Temporary() {
    std::error_code ignored;
    fs::remove(path, ignored);
  }

  Path path;
};

// Returns false if a new file cannot stand in for the old one, but there is room for its bytes.
bool replace_by_renaming(const Path& target, std::string_view bytes) {
  const Temporary temporary(target);
  const bool is_new = !fs::exists(target);
  File file = open_file(temporary.path, Access::create);
  const bool stands_in =
      is_new || (fs::hard_link_count(target) == 1 && copy_owner(target, file.get()));
  if (!is_new) fs::permissions(temporary.path, fs::status(target).permissions());
  write_all(file, bytes);
  if (!stands_in) return false;

  check(sync_to_disk(file.get()));
  file.reset();
  fs::rename(temporary.path, target);
  sync_folder(target.parent_path());
  return true;
}

}  // namespace

// It also counts while it reads, because a pipe has no size to ask for.
std::optional<std::string> read(const Path& path, std::size_t most) {
  const File file = open_file(path, Access::read);
  const std::uintmax_t size = fs::is_regular_file(path) ? fs::file_size(path) : 0;
  if (size > most) return std::nullopt;

  std::string bytes;
  bytes.reserve(static_cast<std::size_t>(size));
  std::array<char, 1U << 16U> chunk{};
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get());
    check(std::ferror(file.get()) == 0);
    if (bytes.size() + count > most) return std::nullopt;
    bytes.append(chunk.data(), count);
  }
  return bytes;
}

Path follow_links(Path path) {
  constexpr int most_links = 40;  // A loop is then reported by whatever uses the path.
  std::error_code ignored;
  for (int link = 0; link < most_links && !names_descriptor(path) && fs::is_symlink(path, ignored);
       ++link) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path;
}

bool is_stream(const Path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored) || names_descriptor(follow_links(path));
}

void check_writable(const Path& path) {
  if (is_stream(path)) return;
  const Path target = fs::absolute(follow_links(path));
  if (fs::is_directory(target)) throw std::system_error(make_error_code(std::errc::is_a_directory));
  check(may_write(target.parent_path() / "") && (!fs::exists(target) || may_write(target)));
}

void write(const Path& path, std::string_view bytes) {
  check_writable(path);
  const Path target = fs::absolute(follow_links(path));
  if (names_descriptor(target)) return write_all(checked(open_descriptor(target)), bytes);
  if (is_stream(target)) return write_all(open_file(target, Access::replace), bytes);
  if (replace_by_renaming(target, bytes)) return;

  const File file = open_file(target, Access::replace);
  write_all(file, bytes);
  check(sync_to_disk(file.get()));
}

void copy(const Path& from, const Path& to) {
  const Temporary temporary(to);
  fs::copy_file(from, temporary.path);
  check(sync_to_disk(open_file(temporary.path, Access::append).get()));
  fs::rename(temporary.path, to);
  sync_folder(fs::absolute(to).parent_path());
}

}  // namespace jumplab::disk
