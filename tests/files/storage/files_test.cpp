#include "files/storage/files.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "files/storage/library.h"
#include "files/storage/save_file.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

// Makes writes fail part way, as a full disk does.
class FileSizeLimit {
 public:
  explicit FileSizeLimit(rlim_t bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &before_); }
  FileSizeLimit(const FileSizeLimit&) = delete;
  FileSizeLimit& operator=(const FileSizeLimit&) = delete;

 private:
  rlimit before_{};
};

TEST(Save, ReplacesAFileAndKeepsItsPermissions) {
  const TempFolder folder;
  const Path path = folder.write("a.toml", "old");
  fs::permissions(path, fs::perms::owner_all);
  save_file(path, "new", Purpose::state);
  EXPECT_EQ(bytes_of(path), "new");
  EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_all);
  EXPECT_EQ(folder.file_count(), 1U);
}

TEST(Save, GoesThroughALink) {
  const TempFolder folder;
  fs::create_symlink(folder.write("real.toml", "old"), folder / "link.toml");
  save_file(folder / "link.toml", "new", Purpose::state);
  EXPECT_EQ(bytes_of(folder / "real.toml"), "new");
}

TEST(Save, LeavesTheOldFileWholeWhenTheDiskFillsUp) {
  const TempFolder folder;
  const Path path = folder.write("a.toml", "old");
  const std::string message = error_of([&] {
    const FileSizeLimit limit(10);
    save_file(path, std::string(100, 'x'), Purpose::state);
  });
  EXPECT_THAT(message, HasSubstr("was not saved"));
  EXPECT_EQ(bytes_of(path), "old");
  EXPECT_EQ(folder.file_count(), 1U);
}

TEST(Save, ReportsAMissingFolderAndAFolderInTheWay) {
  const TempFolder folder;
  EXPECT_THAT(error_of([&] { save_file(folder / "no/a.toml", "", Purpose::state); }),
              HasSubstr("its folder does not exist"));
  EXPECT_THAT(error_of([&] { save_file(folder.path(), "", Purpose::state); }),
              HasSubstr("was not saved"));
}

TEST(Load, SurvivesAFileThatIsThereButCannotBeRead) {
  const TempFolder folder;
  const Reference unreadable{folder.path().string()};
  EXPECT_THAT(error_of([&] { load_level(unreadable); }), HasSubstr("cannot be read"));
  EXPECT_THAT(error_of([&] { load_tuning(unreadable); }), HasSubstr("cannot be read"));
  EXPECT_THAT(error_of([&] { load_tape(unreadable); }), HasSubstr("cannot be read"));
}

TEST(Read, RefusesAFolderAndAFileOverTheLimit) {
  const TempFolder folder;
  EXPECT_THAT(error_of([&] { read_text_file(folder.path()); }), HasSubstr("cannot be read"));
  const Path path = folder.write("big.toml", "");
  fs::resize_file(path, (64U << 20U) + 1);
  EXPECT_THAT(error_of([&] { read_text_file(path); }), HasSubstr("over the limit of 64 MB"));
}

}  // namespace
}  // namespace jumplab
