#pragma once

#include "window/ui/dialogs/file_chooser.h"

// What each file dialog asks, and does with the answer. The workbench must outlive them.
namespace jumplab {

FileRequest request_to_open(Workbench& bench);
FileRequest request_to_save_tuning(Workbench& bench);
FileRequest request_to_save_level(Workbench& bench);
FileRequest request_to_save_replay(Workbench& bench);
FileRequest request_to_save_test(Workbench& bench);
FileRequest request_to_save_export(Workbench& bench, std::string text, std::string_view extension);

}  // namespace jumplab
