#pragma once

#include "session/achievements.hpp"
#include "session/descent_session.hpp"
#include "session/editor_session.hpp"
#include "session/language_in_use.hpp"
#include "session/overrides.hpp"
#include "session/pack_library.hpp"
#include "session/puzzle_session.hpp"
#include "session/save_writer.hpp"

namespace backstep::session {

struct SessionOptions {
    std::filesystem::path data_folder;
    store::SaveFolder::Access access = store::SaveFolder::Access::read_write;
    /// Seeds the Journey, Classic and Descent if the player has no saved progress.
    std::uint64_t new_seed = 0;
    Pacing pacing = Pacing::threads;
    Overrides overrides;
    /// In order of preference.
    std::vector<std::string> system_locales;
};

/// All of the player's progress while the game runs. It saves whatever has changed.
class Session {
public:
    Session(const SessionOptions& options, const store::Assets& assets, Notices& notices);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] PuzzleSession& puzzles() { return puzzles_; }
    [[nodiscard]] EditorSession& editor() { return editor_; }
    [[nodiscard]] PackLibrary& packs() { return packs_; }
    [[nodiscard]] DescentSession& descent() { return descent_; }
    [[nodiscard]] const Achievements& achievements() const { return achievements_; }
    [[nodiscard]] progress::Settings& settings() { return settings_; }
    [[nodiscard]] LanguageInUse& language() { return language_; }
    [[nodiscard]] std::optional<progress::WindowPlace>& window() { return window_; }

    /// Call this after each input. `tick` and the destructor do so too.
    void save_changes();
    void wait_until_saved();
    /// Call this 60 times a second.
    void tick();
    /// The player's changes are not reaching the disk, and the player did not ask for that.
    [[nodiscard]] bool is_unsaved() const;
    /// The data folder has newer progress, from an import or from another copy of the game that has
    /// closed. A new Session will have it.
    [[nodiscard]] bool is_outdated() const { return is_outdated_; }
    /// Writes a file to exports/, with a number if the name is taken. Throws os::FileError.
    std::filesystem::path keep_export(const std::string& stem, const std::string& extension,
                                      const std::string& contents);
    /// Writes a file in the data folder at once. Throws os::FileError.
    void keep_file(const std::string& name, const std::string& contents) {
        writer_.write_now(name, contents);
    }

    /// All that has been played and drawn, and the added packs, as the text of one file. Throws
    /// os::BadInput if a pack cannot be read.
    [[nodiscard]] std::string export_progress() const;
    /// Adds such a file to what is here, after which this Session is outdated. Throws
    /// std::runtime_error or std::invalid_argument, and then has lost nothing.
    void import_progress(std::string_view bytes);

private:
    [[nodiscard]] progress::Career career() const;
    void take_over_folder();

    std::unique_ptr<const descent::Content> content_; // outlasts the runs that point into it
    store::SaveFolder folder_;
    /// Keeps the settings and the window's place as last saved. Its other fields are moved out.
    store::Saved saved_;
    Overrides overrides_;
    progress::Settings settings_;
    LanguageInUse language_; // before anything that may give a notice
    SaveWriter writer_;
    std::optional<progress::WindowPlace> window_;
    PuzzleSession puzzles_;
    EditorSession editor_;
    PackLibrary packs_;
    DescentSession descent_;
    Achievements achievements_;
    Notices& notices_;
    int ticks_ = 0;
    bool is_outdated_ = false;
};

} // namespace backstep::session
