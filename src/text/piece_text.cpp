#include "text/piece_text.hpp"

#include "text/tr.hpp"

namespace backstep::text {
namespace {

struct NameAndSentence {
    const char* name;
    const char* sentence;
};

/// In the order of `all_pieces`.
constexpr std::array<NameAndSentence, all_pieces.size()> piece_words{{
    {tr_later("Pillar"), tr_later("A pillar blocks everyone.")},
    {tr_later("Barrel"),
     tr_later("A barrel blocks the way. Struck, it rolls and slays every foe in its path.")},
    {tr_later("Pit"), tr_later("A pit stops you. A foe that steps in is slain, and fills it.")},
    {tr_later("Goblin"), tr_later("A goblin takes one step toward you in each turn.")},
    {tr_later("Wolf"), tr_later("A wolf takes two steps in each turn.")},
    {tr_later("Armoured"),
     tr_later("A blow only breaks an armoured goblin's armour, and drives it back a tile.")},
    {tr_later("Slinger"),
     tr_later(
         "A slinger in your row or column throws a stone, unless a pillar or barrel is between.")},
    {tr_later("Imp"),
     tr_later("A slain imp explodes, and clears foes, pillars and barrels all round it.")},
    {tr_later("King"),
     tr_later("A blow only drives the king back a tile. This foe never steps into a pit.")},
}};

/// In the order of `Idea`.
constexpr std::array<NameAndSentence, castle::idea_names.size()> idea_words{{
    {tr_later("feint"), tr_later("At some point, stand still and swing at nothing.")},
    {tr_later("stall"), tr_later("Stand where a foe has no step to take.")},
    {tr_later("jam"), tr_later("Make one foe get in the way of another.")},
    {tr_later("spare"), tr_later("A kill will be on offer that you must pass up.")},
    {tr_later("lure"), tr_later("Lead a foe into a pit.")},
    {tr_later("bridge"), tr_later("You will need to walk over a pit, once it is filled.")},
    {tr_later("crush"), tr_later("Roll a barrel over a foe.")},
    {tr_later("bowl"), tr_later("Line up two foes or more for one barrel.")},
    {tr_later("plug"), tr_later("Roll a barrel into a pit.")},
    {tr_later("park"),
     tr_later("A barrel is wanted somewhere else, though it hits nothing on the way.")},
    {tr_later("shove"), tr_later("Strike a foe when it has a pit behind it.")},
    {tr_later("crossfire"), tr_later("Get a foe between you and a slinger.")},
    {tr_later("cover"), tr_later("Put a pillar or a barrel between you and a slinger.")},
    {tr_later("blast"), tr_later("Let an imp die when another foe is beside it.")},
    {tr_later("chain"), tr_later("Let one imp set off another.")},
    {tr_later("fuse"), tr_later("Set off an imp from afar, with a barrel or a stone.")},
    {tr_later("breach"), tr_later("Blow up a pillar, and go where it stood.")},
}};

static_assert(piece_words.back().name != nullptr, "every piece needs a name and a rule");

const NameAndSentence& words_for(Piece piece) {
    return piece_words[static_cast<std::size_t>(piece) - 1];
}

} // namespace

std::string piece_name(Piece piece) {
    return tr(words_for(piece).name);
}

std::string piece_rule(Piece piece) {
    return tr(words_for(piece).sentence);
}

std::string idea_name(castle::Idea idea) {
    return tr(idea_words[static_cast<std::size_t>(idea)].name);
}

std::string idea_hint(castle::Idea idea) {
    return tr(idea_words[static_cast<std::size_t>(idea)].sentence);
}

} // namespace backstep::text
