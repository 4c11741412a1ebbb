#include "app/library.hpp"

#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/program.hpp"
#include "store/board_source.hpp"

#include <backstep/notation.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace backstep::app {
namespace {

const std::string packs_folder = "packs";

} // namespace

std::string pack_name(const std::string& key) {
    if (key == gauntlet_key || key == own_pack_key) {
        return key == gauntlet_key ? "The Gauntlet" : "My puzzles";
    }
    return key.substr(0, key.rfind('.'));
}

Library::Library(const store::Assets& assets, const store::SaveFolder& folder, SaveWriter& writer,
                 progress::Workshop workshop)
    : assets_(assets), folder_(folder), writer_(writer), workshop_(std::move(workshop)),
      drafts_(workshop_.draft) {}

std::vector<std::string> Library::added_packs() const {
    std::set<std::string> keys;
    for (const auto& [key, puzzles] : added_) {
        keys.insert(key);
    }
    if (!folder_.path().empty()) {
        std::error_code unreadable; // then it lists none
        for (const std::string& name : os::list_folder(folder_.path() / packs_folder, unreadable)) {
            if (name.ends_with(".txt")) {
                keys.insert(name);
            }
        }
    }
    return {keys.begin(), keys.end()};
}

std::filesystem::path Library::copy_of(const std::string& key) const {
    return folder_.path() / packs_folder / os::to_path(key).filename();
}

std::vector<Puzzle> Library::read_added(const std::string& key) const {
    const auto added = added_.find(key);
    return added != added_.end() ? added->second : store::read_pack_file(copy_of(key));
}

bool Library::may_replace(const std::string& key, const std::vector<Puzzle>& puzzles,
                          bool is_pasted) const {
    if (std::error_code unreadable;
        !added_.contains(key) && !std::filesystem::exists(copy_of(key), unreadable)) {
        return true;
    }
    std::set<std::string> boards;
    for (const Puzzle& puzzle : puzzles) {
        boards.insert(format_board(puzzle.board));
    }
    const auto stays = [&boards](const Puzzle& old) {
        return boards.contains(format_board(old.board));
    };
    try {
        const std::vector<Puzzle> old = read_added(key);
        // A file may be a new version of its namesake. What was pasted may have no other copy.
        return is_pasted ? std::all_of(old.begin(), old.end(), stays)
                         : std::any_of(old.begin(), old.end(), stays);
    } catch (const os::BadInput&) {
        return false;
    }
}

void Library::add(const std::filesystem::path& file, std::vector<Puzzle> puzzles) {
    const std::string name = file.empty() ? "Pasted pack" : os::to_text(file.stem());
    std::string key = name + ".txt";
    if (std::error_code absent; !std::filesystem::equivalent(file, copy_of(key), absent)) {
        for (int number = 2; !may_replace(key, puzzles, file.empty()); ++number) {
            key = name + " " + std::to_string(number) + ".txt";
        }
        writer_.write({packs_folder + "/" + key, [puzzles] { return format_pack(puzzles); }});
    }
    added_[key] = std::move(puzzles);
    pack_ = {};
    open(key);
}

void Library::open(const std::string& key) {
    Pack pack{key};
    if (key == gauntlet_key) {
        assets_.load("packs/gauntlet.txt", [&pack](std::string_view text) {
            pack.puzzles = store::read_pack_text("it", text);
        });
    } else if (key == own_pack_key) {
        pack.puzzles = workshop_.puzzles;
    } else {
        pack.puzzles = read_added(key);
    }
    selected = key == pack_.key && selected < pack.puzzles.size() ? selected : 0;
    pack_ = std::move(pack);
}

const Pack& Library::pack() {
    if (pack_.key.empty()) {
        open(gauntlet_key);
    }
    return pack_;
}

bool Library::has_own_puzzle(const std::string& title) const {
    return std::any_of(own_puzzles().begin(), own_puzzles().end(),
                       [&title](const Puzzle& puzzle) { return puzzle.title == title; });
}

std::string Library::free_title(const std::string& stem, std::size_t first) const {
    while (has_own_puzzle(stem + " " + std::to_string(first))) {
        ++first;
    }
    return stem + " " + std::to_string(first);
}

void Library::keep_draft(const std::string& title) {
    drafts_.change({title, drafts_.current().board});
    std::vector<Puzzle>& puzzles = workshop_.puzzles;
    const auto namesake =
        std::find_if(puzzles.begin(), puzzles.end(),
                     [&title](const Puzzle& kept) { return kept.title == title; });
    if (namesake == puzzles.end()) {
        puzzles.push_back(drafts_.current());
    } else {
        *namesake = drafts_.current();
    }
    save_workshop();
}

void Library::move_selected(int by) {
    const std::size_t to = selected + static_cast<std::size_t>(by); // below zero wraps past the end
    if (to < workshop_.puzzles.size()) {
        std::swap(workshop_.puzzles[std::exchange(selected, to)], workshop_.puzzles[to]);
        save_workshop();
    }
}

void Library::remove_selected() {
    workshop_.puzzles.erase(workshop_.puzzles.begin() + static_cast<std::ptrdiff_t>(selected));
    selected -= selected > 0 && selected == workshop_.puzzles.size() ? 1 : 0;
    save_workshop();
}

std::filesystem::path Library::export_own_pack() const {
    // A new file each time, since the player may have added to the last one.
    const std::filesystem::path folder = folder_.path() / "exports";
    std::filesystem::path file = folder / "My puzzles.txt";
    for (int number = 2; os::is_present(file); ++number) {
        file = folder / ("My puzzles " + std::to_string(number) + ".txt");
    }
    os::make_folder(folder);
    os::replace_file(file, format_pack(workshop_.puzzles));
    return file;
}

std::optional<std::string> Library::open_draft(const Puzzle& next) {
    const Board old = drafts_.current().board;
    const bool is_kept = std::any_of(own_puzzles().begin(), own_puzzles().end(),
                                     [&old](const Puzzle& kept) { return kept.board == old; });
    std::optional<std::string> title;
    if (!is_kept && !old.goblins.empty() && old != opened_ && old != next.board) {
        title = free_title("Draft", 1);
        workshop_.puzzles.push_back({*title, old});
    }
    opened_ = next.board;
    change_draft(next);
    return title;
}

void Library::change_draft(const Puzzle& draft, bool continues) {
    drafts_.change(draft, continues);
    save_workshop();
}

void Library::undo_draft() {
    drafts_.undo();
    save_workshop();
}

void Library::redo_draft() {
    drafts_.redo();
    save_workshop();
}

void Library::save_workshop() {
    workshop_.draft = drafts_.current();
    writer_.write(store::file_for(workshop_));
    if (pack_.key == own_pack_key) {
        pack_.puzzles = workshop_.puzzles;
    }
}

} // namespace backstep::app
