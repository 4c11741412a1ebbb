// Which file of the data folder holds what.
#pragma once

#include "core/message.hpp"
#include "progress/merge.hpp"
#include "progress/settings.hpp"

#include <functional>
#include <optional>
#include <string>

namespace backstep::store {

struct Saved : progress::Career {
    progress::Settings settings;
    /// An error for each setting that was invalid and got its default value.
    std::vector<Message> bad_settings;
    std::optional<progress::WindowPlace> window;
};

/// Whether the data folder's file of that name is a save.
bool is_save_name(std::string_view name);
/// Adds what a save holds. A run points into `content`. Throws FormatError or NewerVersion.
void read_save(const std::string& name, std::string_view text, const descent::Content& content,
               Saved& saved);

/// It holds no progress, so two copies of the game may disagree about it.
inline constexpr const char* window_file = "window.json";
/// The folders within the data folder that the game writes to.
inline constexpr const char* packs_folder = "packs/";
inline constexpr const char* removed_packs_folder = "packs/removed/";
inline constexpr const char* exports_folder = "exports/";
inline constexpr const char* calciumtrice_folder = "calciumtrice/";

/// A file to be written. It holds a copy of its value, so another thread can do the work.
struct SaveFile {
    std::string name;
    std::function<std::string()> contents;
};

SaveFile file_for(const progress::Settings& settings);
SaveFile file_for(const progress::WindowPlace& place);
SaveFile file_for(const progress::Profile& profile);
SaveFile file_for(const progress::Game& game);
SaveFile file_for(const progress::Workshop& workshop);
SaveFile file_for(const progress::DescentRecords& records);
SaveFile file_for(const progress::SavedRun& saved_run);
/// The file with the page of records that holds `changed`. Writing only that page keeps saving fast
/// however many records there are.
SaveFile file_for(const progress::Records& records, const progress::PuzzleId& changed);
/// Every file that it takes.
std::vector<SaveFile> files_for(const progress::Career& career);

} // namespace backstep::store
