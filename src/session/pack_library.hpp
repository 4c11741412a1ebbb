#pragma once

#include "core/pack.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace backstep::store {
class Assets;
}

namespace backstep::session {

class EditorSession;
class SaveWriter;

// A pack is known by a key: one of these, or the name of its file in the data folder's packs/.
inline constexpr const char* gauntlet_key = "/gauntlet";
inline constexpr const char* own_pack_key = "/own";

std::string pack_name(const std::string& key);
/// What to show for a puzzle's title. Only the Gauntlet's are translated.
std::string title_in_pack(const std::string& key, const std::string& title, std::size_t index);

/// The packs, and the one that is open. A pack is never overwritten in a way that loses puzzles.
class PackLibrary {
public:
    PackLibrary(const store::Assets& assets, const EditorSession& editor, SaveWriter& writer)
        : assets_(assets), editor_(editor), writer_(writer) {}

    /// Each reads the data folder, and gives keys in order.
    [[nodiscard]] std::vector<std::string> list_added() const;
    [[nodiscard]] std::vector<std::string> list_removed() const;

    /// Saves the puzzles as a pack named after `file`, with a number if the name is taken, and
    /// opens it. `file` is empty for puzzles from the clipboard.
    void add(const std::filesystem::path& file, std::vector<Puzzle> puzzles);
    /// The same, unless a pack has every one of them already.
    void add_unless_held(const std::string& name, const std::vector<Puzzle>& puzzles);
    /// Reads a pack without opening it. Throws os::BadInput.
    [[nodiscard]] std::vector<Puzzle> read(const std::string& key) const;
    /// Throws os::BadInput, and then the open pack stays as it was.
    void open(const std::string& key);

    // Each returns the pack's new key, numbered if need be. They throw os::FileError.
    std::string rename(const std::string& key, const std::string& name);
    std::string remove(const std::string& key);
    std::string bring_back(const std::string& removed_key);

    /// The key and the puzzles of the open pack. Both are empty if there is none.
    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] const std::vector<Puzzle>& puzzles() const;

    /// The puzzle that the pack's screen has the focus on.
    std::size_t selected = 0;
    /// The added pack that is being renamed or removed.
    std::string managed_key;

private:
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const;
    [[nodiscard]] std::filesystem::path path_of(const std::string& name) const;
    [[nodiscard]] std::vector<Puzzle> read_added(const std::string& key) const;
    [[nodiscard]] bool is_taken(const std::string& folder, const std::string& key) const;
    /// Nothing if it cannot be read.
    [[nodiscard]] std::optional<std::vector<Puzzle>> try_to_read(const std::string& key) const;
    [[nodiscard]] std::string free_key(const std::string& folder, const std::string& name) const;
    /// Returns the new pack's key.
    std::string add_as(const std::string& wanted, const std::vector<Puzzle>& puzzles);
    void move(const std::string& from, const std::string& to);

    const store::Assets& assets_;
    const EditorSession& editor_;
    SaveWriter& writer_;
    /// The packs added since the game started, which may not have been written to disk.
    std::map<std::string, std::vector<Puzzle>> added_;
    std::string key_;
    std::vector<Puzzle> puzzles_;
};

} // namespace backstep::session
