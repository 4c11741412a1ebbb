#include "progress/profile.hpp"

#include "core/classic.hpp"

#include <algorithm>

namespace backstep::progress {
namespace {

template <typename Item>
void append_within(std::vector<Item>& items, const Item& item, std::size_t most) {
    items.push_back(item);
    if (items.size() > most) {
        items.erase(items.begin());
    }
}

} // namespace

Game deal(ClassicRun& run) {
    Level level = classic_level(run.next_seed++);
    while (std::find(run.recent.begin(), run.recent.end(), level.board) != run.recent.end()) {
        level = classic_level(run.next_seed++);
    }
    append_within(run.recent, level.board, ClassicRun::memory);
    return {{Mode::classic, run.first_seed, ++run.dealt}, std::move(level)};
}

void shelve(Profile& profile, const Game& game) {
    discard_shelved(profile, game.id);
    const bool was_begun = game.aided || !game.history.moves().empty();
    // A Classic level cannot be dealt again, so even an untouched one is kept, if it is the latest.
    const PuzzleId latest{Mode::classic, profile.classic.first_seed, profile.classic.dealt};
    if (!game.is_won() && (game.id.mode == Mode::classic ? game.id == latest : was_begun)) {
        append_within(profile.shelf, game, Profile::shelf_size);
    }
}

void discard_shelved(Profile& profile, const PuzzleId& id) {
    std::erase_if(profile.shelf, [&id](const Game& game) { return game.id == id; });
}

const Game* find_shelved(const Profile& profile, const PuzzleId& id) {
    const auto found = std::find_if(profile.shelf.begin(), profile.shelf.end(),
                                    [&id](const Game& game) { return game.id == id; });
    return found == profile.shelf.end() ? nullptr : &*found;
}

} // namespace backstep::progress
