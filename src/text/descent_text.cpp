#include "text/descent_text.hpp"

#include "text/tr.hpp"

namespace backstep::text {

std::string refusal_text(descent::Reason reason) {
    using descent::Reason;
    switch (reason) {
    case Reason::bump: break;
    case Reason::price_would_kill: return tr("That price would kill you.");
    case Reason::not_hurt: return tr("You are not hurt.");
    case Reason::too_little_gold: return tr("You have too little gold.");
    case Reason::vault_shut_in_fight: return tr("It will not open while you are hunted.");
    case Reason::nothing_there: return tr("There is nothing there.");
    case Reason::must_choose: return tr("Choose one of the three first.");
    case Reason::run_is_over: return tr("The run is over.");
    case Reason::no_quiver: return tr("Your quiver has no room for a missile.");
    case Reason::no_missiles:
        return tr("You have no missiles. They return when a chamber is cleared.");
    case Reason::no_such_skill: return tr("You have no skill there yet.");
    case Reason::no_such_item: return tr("You have no such item.");
    case Reason::not_now: return tr("That cannot be done now.");
    case Reason::no_room: return tr("There is no room that way.");
    case Reason::needs_awake_foe: return tr("That needs a foe that is awake.");
    case Reason::nothing_to_refresh: return tr("Your skill points and missiles are full.");
    case Reason::boss_is_immune: return tr("That does nothing to so great a foe.");
    case Reason::already_adjacent: return tr("It is as near as it can be.");
    case Reason::beyond_point_limit:
        return tr("That costs more skill points than you can hold. Mind gives more.");
    case Reason::too_few_points:
        return tr("You have too few skill points. They return when a chamber is cleared.");
    case Reason::spell_would_kill: return tr("That spell would cost your life.");
    case Reason::no_foe_near: return tr("No foe is near enough.");
    case Reason::no_foe_ahead: return tr("No foe is in reach the way you face.");
    case Reason::not_in_vault: return tr("Only steps and strikes work in a vault.");
    case Reason::step_onto_foe: return tr("A step onto a foe would be your last.");
    case Reason::bag_is_full: return tr("Your bag is full.");
    }
    return "";
}

std::string attribute_name(descent::Stat attribute) {
    switch (attribute) {
    case descent::Stat::strength: return tr("Strength");
    case descent::Stat::dexterity: return tr("Dexterity");
    case descent::Stat::constitution: return tr("Constitution");
    default: return tr("Mind");
    }
}

std::string entry_name(const descent::Entry& entry) {
    return tr_data(entry.name);
}

std::string entry_description(const descent::Entry& entry) {
    return tr_data(entry.description);
}

} // namespace backstep::text
