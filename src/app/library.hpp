#pragma once

#include "app/platform/save_writer.hpp"
#include "progress/workshop.hpp"
#include "store/assets.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace backstep::app {

struct Pack {
    /// One of the two below, or the name of a file in the data folder's packs/.
    std::string key;
    std::vector<Puzzle> puzzles;
};

// No file's name has a slash in it.
inline constexpr const char* gauntlet_key = "/gauntlet";
inline constexpr const char* own_pack_key = "/own";

std::string pack_name(const std::string& key);

/// The packs, the one that is open, and the editor's draft. Every change here is saved.
class Library {
public:
    Library(const store::Assets& assets, const store::SaveFolder& folder, SaveWriter& writer,
            progress::Workshop workshop);

    /// The keys of the packs that came from files, in order.
    [[nodiscard]] std::vector<std::string> added_packs() const;
    /// Keeps a copy under a file's name, numbered if another pack has it, and opens it. The
    /// clipboard's path is empty.
    void add(const std::filesystem::path& file, std::vector<Puzzle> puzzles);
    /// Throws os::BadInput, and then the open pack stays as it was.
    void open(const std::string& key);

    /// The Gauntlet, until another is opened.
    [[nodiscard]] const Pack& pack();
    /// The puzzle that the pack's screen has the focus on.
    std::size_t selected = 0;

    [[nodiscard]] const std::vector<Puzzle>& own_puzzles() const { return workshop_.puzzles; }
    [[nodiscard]] bool has_own_puzzle(const std::string& title) const;
    /// `stem` and the lowest number from `first` that makes a title not yet taken.
    [[nodiscard]] std::string free_title(const std::string& stem, std::size_t first) const;
    /// Adds the draft to the player's own pack, in place of any puzzle with the same title.
    void keep_draft(const std::string& title);
    /// These two are for when the player's own pack is the open one.
    void move_selected(int by);
    void remove_selected();
    /// Writes the player's own pack as text, and says where. Throws os::FileError.
    [[nodiscard]] std::filesystem::path export_own_pack() const;

    [[nodiscard]] const progress::DraftHistory& drafts() const { return drafts_; }
    /// Makes it the draft. One of the player's own making that was never saved goes to his own pack
    /// first, and then this returns its title there.
    std::optional<std::string> open_draft(const Puzzle& next);
    void change_draft(const Puzzle& draft, bool continues = false);
    void undo_draft();
    void redo_draft();
    progress::Brush brush = progress::Brush::goblin;

private:
    [[nodiscard]] std::filesystem::path copy_of(const std::string& key) const;
    [[nodiscard]] std::vector<Puzzle> read_added(const std::string& key) const;
    [[nodiscard]] bool may_replace(const std::string& key, const std::vector<Puzzle>& puzzles,
                                   bool is_pasted) const;
    void save_workshop();

    const store::Assets& assets_;
    const store::SaveFolder& folder_;
    SaveWriter& writer_;
    progress::Workshop workshop_;
    progress::DraftHistory drafts_;
    /// What `open_draft` was last given, which can be had again from where it came.
    Board opened_ = progress::empty_room;
    /// Those added in this run, which may not have reached the disk.
    std::map<std::string, std::vector<Puzzle>> added_;
    Pack pack_;
};

} // namespace backstep::app
