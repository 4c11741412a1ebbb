#include "app/scenes/descent/wording.hpp"

#include "app/views/dungeon/dungeon_marks.hpp"
#include "descent/odds.hpp"
#include "descent/story.hpp"

namespace backstep::app {

using namespace descent;
using std::to_string;

namespace {

std::string odds_text(const Odds& odds) {
    const bool cannot_miss = odds.test == Test::sure || odds.test == Test::none;
    return (cannot_miss ? "sure" : percent(odds.chance())) + " for " + spread_text(odds.wounds());
}

void add_clause(std::string& text, const std::string& clause) {
    text.append(text.empty() ? "" : ", ").append(clause);
}

int count_chests(const Floor& floor) {
    int chests = 0;
    for (const Spot spot : whole_map) {
        chests += is_chest(floor.terrain(spot)) ? 1 : 0;
    }
    return chests;
}

Card look_at_monster(const Run& seen, const Monster& monster) {
    const MonsterKind& kind = *monster.kind;
    const int own_speed = seen.stats()[Stat::speed];
    const char* pace = kind.speed < own_speed
                           ? "slower than you"
                           : (kind.speed > own_speed ? "faster than you" : "as fast as you");
    std::string text = kind.description + "\n{icon.heart} " + to_string(monster.health) + "/" +
                       to_string(seen.might(monster).most_health) + " {icon.speed} " +
                       to_string(kind.speed) + ", " + pace;
    if (monster.points > 0) {
        text += ", and " + to_string(100 * monster.points / move_cost(kind.speed)) +
                "% of the way to its next move";
    }
    if (monster.is_ally) {
        return {capitalised(kind.name),
                text + "\nStays " + counted(turns_in(monster.time_left), "turn") + "."};
    }
    text += "\nYou hit: {icon.sword} " + odds_text(melee_odds(seen, monster)) + " {icon.missile} " +
            odds_text(missile_odds(seen, monster));
    if (const Attack* attack = monster.windup ? monster.windup->attack : monster.next_attack()) {
        text += "\nIts " + attack->name +
                " hits: " + odds_text(odds_against_hero(seen, monster, *attack));
        text += attack->is_marked() ? ", on marked tiles" : "";
    }
    std::string state = monster.is_awake ? "" : "asleep";
    for (std::size_t index = 0; index < status_names.size(); ++index) {
        if (const int time_left = monster.statuses.values[index]; time_left > 0) {
            add_clause(state,
                       std::string(status_names[index]) + " for " + to_string(turns_in(time_left)));
        }
    }
    if (monster.reload > 0) {
        add_clause(state, "reloading for " + to_string(turns_in(monster.reload)));
    }
    return {capitalised(kind.name) + (state.empty() ? "" : " (" + state + ")"), text};
}

Card look_at_terrain(const Run& seen, Spot spot) {
    const Terrain terrain = seen.floor.terrain(spot);
    switch (terrain) {
    case Terrain::unknown: return {"Darkness", "You have not seen this."};
    case Terrain::rock: return {"Wall", "Well built. You paid for it."};
    case Terrain::pillar: return {"Stone", "Stops steps and missiles, but not sight or bombs."};
    case Terrain::throne: return {"Throne", "Yours. He has added a cushion."};
    case Terrain::door:
    case Terrain::open_door: return {"Door", "It opens for anyone who steps on it."};
    case Terrain::gate: return {"Gate", "It falls shut when you enter a guarded chamber."};
    case Terrain::shut_gate: return {"Gate", "It opens when the chamber is cleared."};
    case Terrain::ladder: return {"Ladder", "Step on it to go down. There is no way back."};
    case Terrain::chest:
    case Terrain::rare_chest:
        return {terrain == Terrain::chest ? "Chest" : "Rare chest",
                "A lasting boon, for {icon.heart} " +
                    to_string(chest_terms(seen, terrain == Terrain::rare_chest).price) + "."};
    case Terrain::shrine: return {"Shrine", "It heals, for gold."};
    case Terrain::vault: return {"Vault", "A puzzle, with one attempt, for a free rare chest."};
    case Terrain::spent_vault: return {"Vault", "It will not open again."};
    default:
        return seen.floor.cells[spot].has_bones ? Card{"Bones", "No relation."}
                                                : Card{"Floor", "Nothing is here."};
    }
}

} // namespace

std::string floor_name(int depth) {
    return "Floor " + to_string(depth);
}

std::string place_name(int depth) {
    constexpr std::array names{"Keep", "Warren", "Court"};
    return depth > kings_floor ? "Depths" : names[static_cast<std::size_t>(style_at(depth))];
}

std::string spread_text(Spread spread) {
    return to_string(spread.least) +
           (spread.most > spread.least ? "-" + to_string(spread.most) : "");
}

std::string cost_text(const Skill& skill) {
    return skill.health_cost() > 0 ? to_string(skill.health_cost()) + " health"
                                   : counted(skill.points(), "point");
}

std::string describe(const Skill& skill) {
    std::string figures = skill.points() + skill.health_cost() > 0 ? cost_text(skill) : "";
    if (skill.ability->aim != Aim::self && skill.reach() > 1) {
        add_clause(figures, "reach " + to_string(skill.reach()));
    }
    if (skill.turns() > 0) {
        add_clause(figures, "lasts " + counted(skill.turns(), "turn"));
    }
    if (skill.extra_damage() > 0) {
        add_clause(figures, "+" + to_string(skill.extra_damage()) + " damage");
    }
    return skill.ability->description + (figures.empty() ? "" : " (" + figures + ")");
}

std::string describe_gain(const Skill& skill) {
    const Skill before{skill.ability, skill.rank - 1};
    const Ability::Gain& gain = skill.ability->gain;
    std::string text;
    for (const auto& [change, what] : {std::pair{skill.points() - before.points(), " to its cost"},
                                       {gain.turns, gain.turns == 1 ? " turn" : " turns"},
                                       {gain.reach, " reach"},
                                       {gain.damage, " damage"}}) {
        if (change != 0) {
            add_clause(text, (change > 0 ? "+" : "") + to_string(change) + what);
        }
    }
    return text + ".";
}

std::string describe(Stat attribute) {
    constexpr std::array<const char*, attributes.size()> uses{
        "Your blows hit more often.", "Blows miss you more often, and your missiles hit.",
        "2 health for each point.", "Spells hit, and every 2 points give a skill point."};
    return uses[static_cast<std::size_t>(attribute)];
}

std::string announcement_of(const Events& events) {
    std::string text;
    for (const descent::Event& event : events) {
        const auto* happened = std::get_if<Happened>(&event);
        if (happened == nullptr) {
            continue;
        }
        if (happened->news == News::floor_reached) {
            text = floor_name(happened->amount) + ": the " + place_name(happened->amount);
            text += happened->amount == kings_floor
                        ? ".\nKeep away from the walls, or you will have no room to dodge the king."
                        : "";
        } else if (happened->news == News::boon_gained || happened->news == News::cursed) {
            text += text.empty() ? "" : "\n";
            text += (happened->news == News::cursed ? "{icon.skull} Cursed! " : "{icon.star} ") +
                    happened->entry->name + ": " + happened->entry->description;
        }
    }
    return text;
}

std::string ladder_remark(const Run& seen) {
    const int chests = count_chests(seen.floor);
    return "You have seen the whole floor" +
           (chests > 0 ? ", and left " + counted(chests, "chest") : "") +
           ". {explore} again takes the ladder down.";
}

std::string ladder_warning(const Run& seen) {
    const auto is_ladder = [&seen](Direction side) {
        return seen.floor.terrain(toward(seen.hero.at, side)) == Terrain::ladder;
    };
    if (std::none_of(all_directions.begin(), all_directions.end(), is_ladder)) {
        return "";
    }
    const int chests = count_chests(seen.floor);
    return "A step onto the ladder goes down for good" +
           (chests > 0 ? ", and leaves " + counted(chests, "chest") : "") + ".";
}

std::string opened_notice(const HeroClass& hero_class) {
    return "The " + hero_class.name + " is open for your next run.";
}

Card look_at(const Run& seen, const Forecast& forecast, Spot spot) {
    if (const Monster* monster = seen.floor.monster_at(spot)) {
        return look_at_monster(seen, *monster);
    }
    Card card = look_at_terrain(seen, spot);
    if (spot == seen.hero.at) {
        card = {"You", seen.hero.hero_class->description};
    } else if (const Loot* loot = seen.floor.loot_at(spot)) {
        card = loot->item != nullptr
                   ? Card{loot->item->name, describe(Skill{loot->item})}
                   : Card{to_string(loot->gold) + " gold", "Your score. Shrines take it too."};
    }
    if (forecast.threatens(spot)) {
        card.text += is_doomed(seen.floor, spot)
                         ? "\n{icon.cross} A blow is aimed here, and it cannot miss."
                         : "\n{icon.warning} End your turn here and you will be attacked.";
    }
    return card;
}

std::string tip_for(const Run& seen, const Forecast& forecast) {
    const Monster* faced = seen.floor.monster_at(seen.hero.faced());
    if (!seen.floor.is_fighting()) {
        return seen.tally[Feat::kills] == 0
                   ? "{move} walk. {explore} explores until something turns up."
                   : "";
    }
    if (is_doomed(seen.floor, seen.hero.at)) {
        return "A blow will land on the marked tiles. Step off.";
    }
    if (seen.tally[Feat::sure_kills] >= 3 || seen.tally[Feat::kills] >= 10) {
        return "";
    }
    if (faced != nullptr && is_sure(seen, *faced)) {
        return "It has just stepped onto the tile you face: {strike} cannot miss.";
    }
    const bool is_coming =
        std::any_of(forecast.strides.begin(), forecast.strides.end(),
                    [&seen](const Stride& one) { return one.to == seen.hero.faced(); });
    if (is_coming && !forecast.threatens(seen.hero.at)) {
        return "A foe is about to step onto the tile you face. {strike} waits for it.";
    }
    return "Keep off striped tiles. Make a foe step onto the tile you face.";
}

} // namespace backstep::app
