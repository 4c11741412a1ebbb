// The Calciumtrice sheets are not part of the project, so the game may have all, some or none.
#pragma once

#include "store/assets.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace backstep::app {

/// Where the sheets are, within the assets and within the data folder.
inline constexpr const char* calciumtrice_folder = "calciumtrice/";

std::vector<std::string> calciumtrice_manifests();

struct SheetCount {
    int present = 0;
    int wanted = 0;
};

SheetCount count_calciumtrice_sheets(const store::Assets& assets);

/// Copies a sheet into the data folder, knowing it by the first word of its name and by its size.
/// Throws a std::runtime_error that says why it is not one, or could not be kept.
void keep_calciumtrice_sheet(const std::filesystem::path& file,
                             const std::filesystem::path& data_folder);

} // namespace backstep::app
