#include "core/annealer.hpp"

#include "core/mutation.hpp"

#include <algorithm>
#include <bit>

namespace backstep {

std::size_t Annealer::HashBoard::operator()(const Board& board) const {
    const auto warrior = static_cast<std::uint64_t>(board.warrior.index());
    return static_cast<std::size_t>(
        Random((board.pillars.bits() << 28U) ^ board.goblins.bits() ^ (warrior << 40U)).next());
}

bool Annealer::try_a_change(Random& random, const Measure& measure) {
    const std::optional<Board> changed = mutate(board_, random);
    if (!changed || changed->goblins.size() > most_goblins_) {
        return false;
    }
    const auto [entry, is_new] = measured_.try_emplace(*changed);
    if (is_new) {
        entry->second = measure(*changed);
    }
    const int shortfall = entry->second;
    if (shortfall == hopeless) {
        return false;
    }
    // One point worse is kept one time in four, two points one time in eight, three one in 32.
    if (shortfall <= shortfall_ ||
        std::countr_zero(random.next()) * 2 / 3 >= shortfall - shortfall_) {
        board_ = *changed;
        shortfall_ = shortfall;
    }
    const bool is_best = shortfall < least_shortfall_;
    least_shortfall_ = std::min(least_shortfall_, shortfall);
    return is_best;
}

} // namespace backstep
