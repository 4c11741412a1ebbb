#pragma once

#include "os/folder_lock.hpp"
#include "progress/chronicle.hpp"
#include "progress/profile.hpp"
#include "progress/records.hpp"
#include "progress/settings.hpp"
#include "progress/workshop.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace backstep::store {

struct Saved {
    progress::Settings settings;
    std::optional<progress::Profile> profile;
    std::optional<progress::Game> game;
    progress::Records records;
    progress::Workshop workshop;
    std::optional<progress::Chronicle> chronicle;
    std::optional<progress::Crawl> crawl;
    /// What the player should be told about the loading.
    std::vector<std::string> notices;
};

/// A file to be written. It holds a copy of its value, so another thread can do the work.
struct SaveFile {
    std::string name;
    std::function<std::string()> contents;
};

SaveFile file_for(const progress::Settings& settings);
SaveFile file_for(const progress::Profile& profile);
SaveFile file_for(const progress::Game& game);
SaveFile file_for(const progress::Workshop& workshop);
SaveFile file_for(const progress::Chronicle& chronicle);
SaveFile file_for(const progress::Crawl& crawl);
/// Only the page that holds `changed`, so that a win costs the same however many came before.
SaveFile file_for(const progress::Records& records, const progress::PuzzleId& changed);

/// The player's data folder. If writing there could destroy anything (another copy of the game has
/// it, a newer release wrote to it, a file cannot be read), it is read and then left alone.
class SaveFolder {
public:
    enum class Access : std::uint8_t { read_only, read_write };

    /// Locks and loads the folder. An empty path is a folder with nothing in it. A run that is
    /// loaded points into `content`.
    SaveFolder(std::filesystem::path folder, Access access, const descent::Content& content);

    /// Hands over what was loaded.
    Saved take_saved() { return std::move(saved_); }

    [[nodiscard]] bool is_writable() const { return is_writable_; }
    [[nodiscard]] const std::filesystem::path& path() const { return folder_; }

    /// Replaces a file and keeps the one before as its backup. Does nothing if the folder is not
    /// writable. Throws os::FileError.
    void write(const SaveFile& file) const;

private:
    using Reader = std::function<void(std::string_view)>;

    void lock();
    void load();
    void load_file(const std::string& name, const Reader& read);
    void set_aside_damaged_files();
    void stop_writing(const std::string& reason);

    std::filesystem::path folder_;
    const descent::Content& content_;
    bool is_writable_;
    std::optional<os::FolderLock> lock_;
    std::vector<std::filesystem::path> damaged_;
    Saved saved_;
};

} // namespace backstep::store
