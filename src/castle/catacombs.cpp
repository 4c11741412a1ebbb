#include "castle/catacombs.hpp"

#include "castle/traps.hpp"

#include <algorithm>

namespace backstep::castle {
namespace {

/// The fewest pieces with which an idea is likely to be needed.
std::vector<Piece> pieces_for(Idea idea) {
    using enum Piece;
    switch (idea) {
    case Idea::feint:
    case Idea::stall: return {wolf, pillar};
    case Idea::jam: return {wolf, goblin};
    case Idea::spare: return {goblin, goblin, pit};
    case Idea::lure: return {wolf, goblin, pit};
    case Idea::bridge: return {goblin, goblin, pit, pit};
    case Idea::crush: return {barrel, wolf};
    case Idea::bowl: return {barrel, goblin, goblin};
    case Idea::plug: return {barrel, pit, goblin};
    case Idea::park: return {barrel, wolf};
    case Idea::shove: return {armoured, pit};
    case Idea::crossfire: return {slinger, goblin};
    case Idea::cover: return {slinger, pillar};
    case Idea::blast: return {imp, goblin};
    case Idea::chain: return {imp, imp, goblin};
    case Idea::fuse: return {imp, slinger};
    case Idea::breach: break;
    }
    return {imp, pillar, pillar, goblin};
}

} // namespace

int first_catacomb_with(Piece piece) {
    switch (piece) {
    case Piece::barrel: return 4;
    case Piece::armoured: return 7;
    case Piece::slinger: return 10;
    case Piece::imp: return 13;
    case Piece::king: return 16;
    case Piece::none:
    case Piece::pillar:
    case Piece::pit:
    case Piece::goblin:
    case Piece::wolf: break;
    }
    return 1;
}

CatacombDepth catacomb_depth(int level) {
    const int least_par = 6 + std::min(level * 2 / 5, 13);
    CatacombDepth depth{least_par, {}, least_par <= 14 ? 1'000'000 : 4'000'000, level > 3};
    std::copy_if(all_pieces.begin(), all_pieces.end(), std::back_inserter(depth.pieces),
                 [level](Piece piece) { return first_catacomb_with(piece) <= level; });
    return depth;
}

CatacombSearch::CatacombSearch(Random random, CatacombDepth depth)
    : depth_(std::move(depth)), random_(random), search_(search_for_new_idea()) {}

RoomSearch CatacombSearch::search_for_new_idea() {
    const auto is_known = [this](Piece piece) {
        return piece == Piece::goblin || piece == Piece::pillar ||
               std::count(depth_.pieces.begin(), depth_.pieces.end(), piece) > 0;
    };
    RoomPlan plan;
    do {
        idea_ = static_cast<Idea>(random_.between(1, static_cast<int>(idea_names.size()) - 1));
        plan.pieces = pieces_for(idea_);
    } while (!std::all_of(plan.pieces.begin(), plan.pieces.end(), is_known));
    plan.ideas = {idea_};
    plan.extras = plan.pieces;
    plan.extras.insert(plan.extras.end(), {Piece::goblin, Piece::pillar});
    if (const Piece guest = random_.pick(all_pieces); is_known(guest)) {
        plan.extras.push_back(guest);
    }
    plan.least_par = depth_.least_par;
    plan.most_par = plan.least_par + (plan.least_par < 14 ? 1 : 2);
    plan.most_pieces = 6 + plan.least_par / 4;
    plan.limit = 120 * static_cast<std::size_t>(plan.least_par);
    plan.further_shortfall = [has_trap = depth_.has_trap](const Position& board,
                                                          std::span<const Action> win) {
        constexpr int longest_tail = 5;
        return std::max(0, tail_of(board, win) - longest_tail) +
               (has_trap && outcome_of_greed(board) == Greed::wins ? 2 : 0);
    };
    return {std::move(plan), Random(random_.next())};
}

const std::optional<Level>& CatacombSearch::advance(int& budget) {
    // One board at a time, so that the size of the slices cannot change when an idea is given up.
    for (int spent = 1; budget > 0 && !search_.advance(spent); spent = 1) {
        budget -= 1 - spent;
        if (search_.work() > depth_.most_work) {
            earlier_work_ += search_.work();
            search_ = search_for_new_idea();
        }
    }
    int nothing = 0;
    return search_.advance(nothing);
}

int CatacombSearch::percent_done() const {
    const std::int64_t work = earlier_work_ + search_.work();
    return static_cast<int>(100 * work / (work + depth_.most_work / 2));
}

} // namespace backstep::castle
