#include "cli/ports/web/download.h"

#include <minizip/zip.h>

#include <ctime>

#include "cli/ports/web/host.h"
#include "files/storage/disk.h"
#include "files/text/input_error.h"

namespace jumplab {
namespace {

bool add_to_zip(zipFile zip, const std::string& name, const std::string& bytes) {
  constexpr uLong name_is_utf8 = 1U << 11U;
  constexpr int memory_level = 8;
  const std::time_t seconds = std::time(nullptr);
  const std::tm now = *std::localtime(&seconds);
  const zip_fileinfo info{
      {now.tm_sec, now.tm_min, now.tm_hour, now.tm_mday, now.tm_mon, now.tm_year}};
  return zipOpenNewFileInZip4(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                              Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, memory_level,
                              Z_DEFAULT_STRATEGY, nullptr, 0, 0, name_is_utf8) == ZIP_OK &&
         zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK;
}

void write_zip(const Path& archive, const std::vector<Path>& files, const Path& base) {
  zipFile zip = zipOpen(archive.c_str(), APPEND_STATUS_CREATE);
  const bool whole = std::ranges::all_of(files, [&](const Path& file) {
    const std::optional<std::string> bytes = disk::read(file, max_file_bytes);
    return bytes && add_to_zip(zip, full_path(file).lexically_relative(base).string(), *bytes);
  });
  if (zipClose(zip, nullptr) != ZIP_OK || !whole) {
    throw InputError({archive.filename().string()}, "could not be made");
  }
}

}  // namespace

void download(const Path& saved, const std::vector<Path>& files) {
  if (files.size() == 1) return host().call<void>("download", files.front().string());

  std::vector<Path> all = files;
  all.push_back(saved);
  const Path archive = Path("/tmp") / saved.filename().replace_extension(".zip");
  write_zip(archive, files, common_folder(all));
  host().call<void>("download", archive.string());
  std::filesystem::remove(archive);
}

}  // namespace jumplab
