#include "app/descent/look.hpp"

#include "app/descent/view/dungeon_marks.hpp"
#include "app/descent/wording.hpp"
#include "app/ui/paragraph.hpp"
#include "descent/odds.hpp"
#include "text/descent_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {

using namespace descent;

namespace {

std::string odds_text(const Odds& odds) {
    if (odds.test == RollKind::parried) {
        return tr("no effect");
    }
    const std::string wounds = spread_text(odds.wounds());
    return odds.test == RollKind::sure || odds.test == RollKind::none
               ? tr("sure for {wounds}", {{"wounds", wounds}})
               : tr("{chance} for {wounds}",
                    {{"chance", percent(odds.chance())}, {"wounds", wounds}});
}

std::string status_text(Status status, int turns) {
    switch (status) {
    case Status::dazed: return tr("dazed for {turns}", {{"turns", turns}});
    case Status::rooted: return tr("rooted for {turns}", {{"turns", turns}});
    case Status::afraid: return tr("afraid for {turns}", {{"turns", turns}});
    case Status::burning: break;
    }
    return tr("burning for {turns}", {{"turns", turns}});
}

std::string monster_title(const Monster& monster) {
    const std::string name = capitalised(text::entry_name(*monster.kind));
    std::vector<std::string> states;
    if (!monster.is_awake) {
        states.push_back(tr("asleep"));
    }
    if (is_on_guard(monster)) {
        states.push_back(tr("on guard until he has attacked"));
    }
    for (std::size_t index = 0; index < status_names.size(); ++index) {
        if (const int time_left = monster.statuses.values[index]; time_left > 0) {
            states.push_back(status_text(static_cast<Status>(index), turns_in(time_left)));
        }
    }
    if (monster.reload > 0) {
        states.push_back(tr("reloading for {turns}", {{"turns", turns_in(monster.reload)}}));
    }
    return states.empty() || monster.is_ally
               ? name
               : tr("{text} ({details})", {{"text", name}, {"details", tr_list(states)}});
}

std::string tempo_text(Tempo tempo) {
    switch (tempo) {
    case Tempo::within_half_a_turn: return tr("[tempo.now] Acts within half a turn");
    case Tempo::within_a_turn: return tr("[tempo.next] Acts within a turn");
    case Tempo::later: break;
    }
    return tr("[tempo.later] Will not act this turn");
}

std::string health_and_speed(const Run& seen, const Forecast& forecast, const Monster& monster) {
    const std::optional<Tempo> tempo = forecast.tempo_of(monster);
    return tr("[icon.heart] {health}/{most} [icon.speed] {speed} to your {own} {tempo}",
              {{"health", monster.health},
               {"most", seen.might(monster).most_health},
               {"speed", monster.kind->speed},
               {"own", seen.stats()[Stat::speed]},
               {"tempo", tempo ? tempo_text(*tempo) : ""}});
}

/// What turning to an adjacent foe, or striking it, would bring on the hero. Empty if it is not
/// adjacent.
std::string risk_text(const Run& seen, const Forecast& forecast, Spot spot) {
    if (distance(seen.hero.at, spot) != 1) {
        return "";
    }
    const bool is_faced = spot == seen.hero.faced();
    switch (forecast.risk_of(is_faced ? Order{Order::Kind::strike}
                                      : Order::move(direction_toward(seen.hero.at, spot)))) {
    case Risk::none:
        return is_faced ? tr("You can strike it safely.") : tr("You can turn to face it safely.");
    case Risk::possible:
        return is_faced ? tr("[icon.warning] If you strike it, you may be attacked.")
                        : tr("[icon.warning] If you turn to face it, you may be attacked.");
    case Risk::certain: break;
    }
    return is_faced ? tr("[icon.warning] If you strike it, you will be attacked.")
                    : tr("[icon.warning] If you turn to face it, you will be attacked.");
}

Card look_at_monster(const Run& seen, const Forecast& forecast, const Monster& monster) {
    Card card{monster_title(monster), text::entry_description(*monster.kind)};
    add_line(card.text, health_and_speed(seen, forecast, monster));
    if (monster.is_ally) {
        add_line(card.text,
                 tr_n("Stays {count} turn.", "Stays {count} turns.", turns_in(monster.time_left)));
        return card;
    }
    add_line(card.text, tr("You hit: [icon.sword] {blow} [icon.missile] {shot}",
                           {{"blow", odds_text(melee_odds(seen, monster))},
                            {"shot", odds_text(missile_odds(seen, monster))}}));
    if (const Attack* attack = monster.windup ? monster.windup->attack : monster.next_attack()) {
        const std::string means = tr_data(attack->name);
        const std::string odds = odds_text(odds_against_hero(seen, monster, *attack));
        add_line(card.text, attack->is_marked() ? tr("Its {means} hits: {odds}, on marked tiles",
                                                     {{"means", means}, {"odds", odds}})
                                                : tr("Its {means} hits: {odds}",
                                                     {{"means", means}, {"odds", odds}}));
    }
    if (const std::string risk = risk_text(seen, forecast, monster.at); !risk.empty()) {
        add_line(card.text, risk);
    }
    return card;
}

Card look_at_hazard(const Run& seen, Terrain terrain) {
    const Hazard& hazard = seen.content->hazard(terrain);
    Card card{capitalised(text::entry_name(hazard)), text::entry_description(hazard)};
    if (hazard.damage.most > 0) {
        const std::string wounds = spread_text(hazard_odds(seen, terrain).wounds());
        const bool can_hurt_hero = terrain == Terrain::spikes || terrain == Terrain::keg;
        add_line(card.text,
                 can_hurt_hero ? tr("It does {wounds} damage.", {{"wounds", wounds}})
                               : tr("A boss takes {wounds} damage instead.", {{"wounds", wounds}}));
    }
    return card;
}

Card look_at_terrain(const Run& seen, Spot spot) {
    const Terrain terrain = seen.floor.terrain(spot);
    if (is_hazard(terrain)) {
        return look_at_hazard(seen, terrain);
    }
    if (const Chamber* chamber = signed_chamber_at(seen.floor, spot)) {
        return {tr("Gate"), prize_text(chamber->prize)};
    }
    switch (terrain) {
    case Terrain::unknown: return {tr("Darkness"), tr("You have not seen this.")};
    case Terrain::rock: return {tr("Wall"), tr("Well built. You paid for it.")};
    case Terrain::pillar:
        return {tr("Stone"), tr("Stops steps and missiles, but not sight or bombs.")};
    case Terrain::throne: return {tr("Throne"), tr("Yours. He has added a cushion.")};
    case Terrain::door:
    case Terrain::open_door: return {tr("Door"), tr("It opens for anyone who steps on it.")};
    case Terrain::gate: return {tr("Gate"), tr("It falls shut when you enter a guarded chamber.")};
    case Terrain::shut_gate: return {tr("Gate"), tr("It opens when the chamber is cleared.")};
    case Terrain::ladder: return {tr("Ladder"), tr("Step on it to go down. There is no way back.")};
    case Terrain::shut_ladder:
        return {tr("Ladder"), tr("It is locked, and this floor's boss has the key.")};
    case Terrain::shop: return {tr("Shop"), tr("Boons and items, for gold.")};
    case Terrain::chest:
    case Terrain::rare_chest:
        return {terrain == Terrain::chest ? tr("Chest") : tr("Rare chest"),
                tr("One of three lasting boons, for [icon.heart] {price}.",
                   {{"price", chest_terms(seen, terrain == Terrain::rare_chest).price}})};
    case Terrain::shrine: return {tr("Shrine"), tr("It heals, for gold.")};
    case Terrain::vault: return {tr("Vault"), tr("A puzzle, with one attempt, for a free boon.")};
    case Terrain::spent_vault: return {tr("Vault"), tr("It will not open again.")};
    default:
        return seen.floor.cells[spot].has_bones
                   ? Card{tr("Bones"), tr("No relation.")}
                   : Card{tr_in("ground", "Floor"), tr("Nothing is here.")};
    }
}

} // namespace

Card look_at(const Run& seen, const Forecast& forecast, Spot spot) {
    if (const Monster* monster = seen.floor.monster_at(spot)) {
        return look_at_monster(seen, forecast, *monster);
    }
    Card card = look_at_terrain(seen, spot);
    if (spot == seen.hero.at) {
        card = {tr("You"), text::entry_description(*seen.hero.hero_class)};
    } else if (const Loot* loot = seen.floor.loot_at(spot); loot != nullptr && loot->is_dart) {
        card = {capitalised(tr_data(seen.hero.hero_class->missile)),
                tr("It wounds a foe that steps here. Step here to pick it up.")};
    } else if (loot != nullptr) {
        card = loot->item != nullptr
                   ? Card{text::entry_name(*loot->item), describe(Skill{loot->item})}
                   : Card{tr("{gold} gold", {{"gold", loot->gold}}),
                          tr("Your score. Shops and shrines take it too.")};
    }
    if (forecast.threatens(spot)) {
        add_line(card.text,
                 is_doomed(seen.floor, spot)
                     ? tr("[icon.cross] A blow is aimed here, and it cannot miss.")
                     : tr("[icon.warning] End your turn here and you will be attacked."));
    }
    return card;
}

} // namespace backstep::app
