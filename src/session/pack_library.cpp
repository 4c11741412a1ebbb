#include "session/pack_library.hpp"

#include "core/position_notation.hpp"
#include "core/title.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/program.hpp"
#include "session/editor_session.hpp"
#include "session/save_writer.hpp"
#include "store/assets.hpp"
#include "store/board_source.hpp"
#include "store/pack_names.hpp"
#include "text/tr.hpp"

#include <algorithm>
#include <set>

namespace backstep::session {
namespace {

using store::packs_folder;
using store::removed_packs_folder;

std::string numbered_key(const std::string& name, int number) {
    return store::pack_file_name(number == 1 ? name : name + " " + std::to_string(number));
}

bool holds_all(const std::optional<std::vector<Puzzle>>& whole,
               const std::optional<std::vector<Puzzle>>& part) {
    if (!whole || !part) {
        return false;
    }
    std::set<std::string> titled_boards;
    for (const Puzzle& puzzle : *whole) {
        titled_boards.insert(format_position(puzzle.board) + puzzle.title);
    }
    return std::all_of(part->begin(), part->end(), [&titled_boards](const Puzzle& puzzle) {
        return titled_boards.contains(format_position(puzzle.board) + puzzle.title);
    });
}

} // namespace

std::string title_in_pack(const std::string& key, const std::string& title, std::size_t index) {
    if (title.empty()) {
        return tr("Puzzle {number}", {{"number", index + 1}});
    }
    return key == gauntlet_key ? tr_data(title) : title;
}

std::string pack_name(const std::string& key) {
    if (key == gauntlet_key || key == own_pack_key) {
        return key == gauntlet_key ? tr("The Gauntlet") : tr("My puzzles");
    }
    return store::pack_name_of(key);
}

std::filesystem::path PackLibrary::path_of(const std::string& name) const {
    return writer_.path().empty() ? std::filesystem::path() : writer_.path() / os::to_path(name);
}

std::vector<std::string> PackLibrary::list(const std::string& folder) const {
    std::error_code unreadable; // an unreadable folder is listed as empty
    std::vector<std::string> keys = os::list_folder(path_of(folder), unreadable);
    std::erase_if(keys, [](const std::string& name) { return !name.ends_with(".txt"); });
    std::sort(keys.begin(), keys.end());
    return keys;
}

std::vector<std::string> PackLibrary::list_added() const {
    const std::vector<std::string> written = list(packs_folder);
    std::set<std::string> keys(written.begin(), written.end());
    for (const auto& [key, puzzles] : added_) {
        keys.insert(key);
    }
    return {keys.begin(), keys.end()};
}

std::vector<std::string> PackLibrary::list_removed() const {
    return list(removed_packs_folder);
}

std::vector<Puzzle> PackLibrary::read_added(const std::string& key) const {
    const auto added = added_.find(key);
    // The key may come from a save, so it must not lead out of the folder.
    const std::filesystem::path file = path_of(packs_folder) / os::to_path(key).filename();
    return added != added_.end() ? added->second
                                 : store::read_pack_file(file, os::largest_own_file);
}

// Ask the file system, since only it knows whether "sam" and "Sam" are the same name.
bool PackLibrary::is_taken(const std::string& folder, const std::string& key) const {
    const bool is_built_in =
        pack_name(key) == pack_name(gauntlet_key) || pack_name(key) == pack_name(own_pack_key);
    return (folder == packs_folder && (is_built_in || added_.contains(key))) ||
           os::is_present(path_of(folder + key));
}

std::optional<std::vector<Puzzle>> PackLibrary::try_to_read(const std::string& key) const {
    try {
        return read_added(key);
    } catch (const os::BadInput&) {
        return std::nullopt;
    }
}

std::string PackLibrary::free_key(const std::string& folder, const std::string& name) const {
    writer_.wait_until_written();
    int number = 1;
    while (is_taken(folder, numbered_key(name, number))) {
        ++number;
    }
    return numbered_key(name, number);
}

std::string PackLibrary::add_as(const std::string& wanted, const std::vector<Puzzle>& puzzles) {
    std::string name = make_title(wanted, store::longest_pack_name);
    name = name.empty() ? tr("Pasted pack") : name;
    writer_.wait_until_written();
    std::string key;
    int number = 1;
    do {
        key = numbered_key(name, number++);
    } while (is_taken(packs_folder, key) && !holds_all(puzzles, try_to_read(key)));
    writer_.write({packs_folder + key, [puzzles] { return format_pack(puzzles); }});
    added_[key] = puzzles;
    return key;
}

void PackLibrary::add(const std::filesystem::path& file, std::vector<Puzzle> puzzles) {
    std::string key = os::to_text(file.filename());
    if (std::error_code absent; equivalent(file, path_of(packs_folder + key), absent)) {
        added_[key] = std::move(puzzles);
    } else {
        key = add_as(os::to_text(file.stem()), puzzles);
    }
    open(key);
}

void PackLibrary::add_unless_held(const std::string& name, const std::vector<Puzzle>& puzzles) {
    const std::vector<std::string> keys = list_added();
    if (std::none_of(keys.begin(), keys.end(), [&](const std::string& key) {
            return holds_all(try_to_read(key), puzzles);
        })) {
        add_as(name, puzzles);
    }
}

std::vector<Puzzle> PackLibrary::read(const std::string& key) const {
    if (key != gauntlet_key) {
        return key == own_pack_key ? editor_.own_puzzles() : read_added(key);
    }
    std::vector<Puzzle> puzzles;
    assets_.load("packs/gauntlet.txt", [&puzzles](std::string_view text) {
        puzzles = store::read_pack_text("gauntlet.txt", text);
    });
    return puzzles;
}

void PackLibrary::open(const std::string& key) {
    puzzles_ = read(key);
    const bool was_open = std::exchange(key_, key) == key;
    selected = was_open && selected < puzzles().size() ? selected : 0;
}

const std::vector<Puzzle>& PackLibrary::puzzles() const {
    return key_ == own_pack_key ? editor_.own_puzzles() : puzzles_;
}

void PackLibrary::move(const std::string& from, const std::string& to) {
    writer_.use_folder([&](store::SaveFolder& folder) { folder.move(from, to); });
    std::erase_if(added_, [&from](const auto& pack) { return packs_folder + pack.first == from; });
    if (packs_folder + key_ == from) {
        key_.clear();
        puzzles_.clear();
    }
}

std::string PackLibrary::rename(const std::string& key, const std::string& name) {
    const std::string tidy = make_title(name, store::longest_pack_name);
    if (tidy == pack_name(key)) {
        return key;
    }
    std::string new_key = free_key(packs_folder, tidy);
    move(packs_folder + key, packs_folder + new_key);
    return new_key;
}

std::string PackLibrary::remove(const std::string& key) {
    std::string new_key = free_key(removed_packs_folder, pack_name(key));
    move(packs_folder + key, removed_packs_folder + new_key);
    return new_key;
}

std::string PackLibrary::bring_back(const std::string& removed_key) {
    std::string key = free_key(packs_folder, pack_name(removed_key));
    move(removed_packs_folder + removed_key, packs_folder + key);
    return key;
}

} // namespace backstep::session
