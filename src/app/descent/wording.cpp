#include "app/descent/wording.hpp"

#include "app/descent/view/dungeon_marks.hpp"
#include "app/ui/paragraph.hpp"
#include "descent/odds.hpp"
#include "session/descent_session.hpp"
#include "session/notices.hpp"
#include "text/descent_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {

using namespace descent;

namespace {

int count_chests(const Floor& floor) {
    int chests = 0;
    for (const Spot spot : whole_map) {
        chests += is_chest(floor.terrain(spot)) ? 1 : 0;
    }
    return chests;
}

std::string signed_text(int number) {
    return (number > 0 ? "+" : "") + std::to_string(number);
}

} // namespace

std::string floor_name(int depth) {
    return tr("Floor {number}", {{"number", depth}});
}

std::string floor_title(const Content& content, int depth) {
    if (depth >= kings_floor) {
        return depth > kings_floor ? tr("Floor {number}: the Depths", {{"number", depth}})
                                   : tr("Floor {number}: the Court", {{"number", depth}});
    }
    return tr("Floor {number}: {act}",
              {{"number", depth}, {"act", text::entry_name(act_at(content, depth))}});
}

std::string prize_text(Chamber::Prize prize) {
    using enum Chamber::Prize;
    switch (prize) {
    case gold: return tr("[sign.gold] Foes guard gold in there. The gates will lock.");
    case item: return tr("[sign.item] Foes guard an item in there. The gates will lock.");
    case chest: return tr("[sign.chest] Foes guard a chest in there. The gates will lock.");
    case rare_chest:
        return tr(
            "[sign.rare_chest] A strong group guards a rare chest in there. The gates will lock.");
    case boss: return tr("[sign.boss] The boss guards the ladder in there. The gates will lock.");
    default: return tr("[sign.ladder] The ladder is in there, unguarded.");
    }
}

std::string ending_of(const progress::RunResult& result) {
    if (!result.killed_by.empty()) {
        return capitalised(tr_data(result.killed_by));
    }
    return result.is_crowned ? tr("Crowned") : tr("Abandoned");
}

std::string daily_run_result(const progress::RunResult& result) {
    const auto say = [&result](const char* english) {
        return tr(english, {{"day", format_date(result.day.value())},
                            {"class", tr_data(result.class_name)},
                            {"floor", result.floor},
                            {"gold", result.gold},
                            {"monster", tr_data(result.killed_by)}});
    };
    if (result.is_crowned) {
        return say(tr_later("Backstep Descent {day}: my {class} took the crown, and {gold} gold."));
    }
    return say(result.killed_by.empty()
                   ? tr_later("Backstep Descent {day}: my {class} turned back on floor {floor}, "
                              "with {gold} gold.")
                   : tr_later("Backstep Descent {day}: my {class} fell to the {monster} on floor "
                              "{floor}, with {gold} gold."));
}

std::string tune_of(const Run& run) {
    return run.floor.style() == Style::court ? "descent" : run.act().tune;
}

std::string spread_text(Spread spread) {
    return spread.most > spread.least
               ? tr("{least}-{most}", {{"least", spread.least}, {"most", spread.most}})
               : std::to_string(spread.least);
}

std::string rank_text(const Skill& skill) {
    return tr("Rank {number}", {{"number", skill.rank}});
}

std::string describe(const Skill& skill) {
    std::vector<std::string> figures;
    if (skill.health_cost() > 0) {
        figures.push_back(tr("{health} health", {{"health", skill.health_cost()}}));
    } else if (skill.points() > 0) {
        figures.push_back(tr_n("{count} point", "{count} points", skill.points()));
    }
    if (skill.ability->aim != Aim::self && skill.reach() > 1) {
        figures.push_back(tr("reach {tiles}", {{"tiles", skill.reach()}}));
    }
    if (skill.turns() > 0) {
        figures.push_back(tr_n("lasts {count} turn", "lasts {count} turns", skill.turns()));
    }
    if (skill.extra_damage() > 0) {
        figures.push_back(tr("{damage} damage", {{"damage", signed_text(skill.extra_damage())}}));
    }
    const std::string description = text::entry_description(*skill.ability);
    return figures.empty()
               ? description
               : tr("{text} ({details})", {{"text", description}, {"details", tr_list(figures)}});
}

std::string describe_gain(const Skill& skill) {
    const Ability::Gain& gain = skill.ability->gain;
    std::vector<std::string> changes;
    if (const int points = skill.points() - Skill{skill.ability, skill.rank - 1}.points()) {
        changes.push_back(tr("{points} to its cost", {{"points", signed_text(points)}}));
    }
    if (gain.turns != 0) {
        changes.push_back(tr_n("{change} turn", "{change} turns", std::abs(gain.turns),
                               {{"change", signed_text(gain.turns)}}));
    }
    if (gain.reach != 0) {
        changes.push_back(tr("{change} reach", {{"change", signed_text(gain.reach)}}));
    }
    if (gain.damage != 0) {
        changes.push_back(tr("{damage} damage", {{"damage", signed_text(gain.damage)}}));
    }
    return tr(
        "{description} This rank adds: {changes}.",
        {{"description", text::entry_description(*skill.ability)}, {"changes", tr_list(changes)}});
}

std::string describe(Stat attribute) {
    switch (attribute) {
    case Stat::strength: return tr("Your blows hit more often.");
    case Stat::dexterity: return tr("Blows miss you more often, and your missiles hit.");
    case Stat::constitution: return tr("2 health for each point.");
    default: return tr("Spells hit, and every 2 points give a skill point.");
    }
}

std::string announcement_of(const Content& content, const Events& events) {
    std::string lines;
    for (const descent::Event& event : events) {
        const auto* happened = std::get_if<Happened>(&event);
        if (const auto* woke = std::get_if<Woke>(&event);
            woke != nullptr && woke->who.kind->is_boss()) {
            add_line(lines, text::entry_description(*woke->who.kind));
        }
        if (happened == nullptr) {
            continue;
        }
        if (happened->news == News::floor_reached) {
            lines = floor_title(content, happened->amount);
            if (happened->amount < kings_floor && happened->amount % floors_in_an_act == 1) {
                add_line(lines, text::entry_description(act_at(content, happened->amount)));
            }
            if (const MonsterKind* boss = boss_at(content, happened->amount)) {
                add_line(lines, tr("The {monster} guards the way down.",
                                   {{"monster", text::entry_name(*boss)}}));
            }
            if (happened->amount == kings_floor) {
                add_line(
                    lines,
                    tr("Keep away from the walls, or you will have no room to dodge the king."));
            }
        } else if (happened->news == News::boon_gained || happened->news == News::cursed) {
            const std::string name = text::entry_name(*happened->entry);
            const std::string description = text::entry_description(*happened->entry);
            add_line(lines, happened->news == News::cursed
                                ? tr("[icon.skull] Cursed! {name}: {description}",
                                     {{"name", name}, {"description", description}})
                                : tr("[icon.star] {name}: {description}",
                                     {{"name", name}, {"description", description}}));
        }
    }
    return lines;
}

std::string ladder_remark(const Run& seen) {
    const int chests = count_chests(seen.floor);
    return chests == 0 ? tr("You have seen the whole floor. [explore] again takes the ladder down.")
                       : tr_n("You have seen the whole floor, and left {count} chest. [explore] "
                              "again takes the ladder down.",
                              "You have seen the whole floor, and left {count} chests. [explore] "
                              "again takes the ladder down.",
                              chests);
}

std::string threshold_warning(const Run& seen) {
    if (const Chamber* chamber = signed_chamber_at(seen.floor, seen.hero.at);
        chamber != nullptr && chamber->prize != Chamber::Prize::ladder) {
        return prize_text(chamber->prize);
    }
    const auto has_ladder = [&seen](Direction side) {
        return seen.floor.terrain(toward(seen.hero.at, side)) == Terrain::ladder;
    };
    if (std::none_of(all_directions.begin(), all_directions.end(), has_ladder)) {
        return "";
    }
    const int chests = count_chests(seen.floor);
    return chests == 0
               ? tr("A step onto the ladder goes down for good.")
               : tr_n("A step onto the ladder goes down for good, and leaves {count} chest.",
                      "A step onto the ladder goes down for good, and leaves {count} chests.",
                      chests);
}

void tell_of_openings(const session::DescentSession& runs, session::Notices& notices) {
    for (const HeroClass* hero_class : runs.just_opened()) {
        notices.tell(tr("The {class} is open for your next run.",
                        {{"class", text::entry_name(*hero_class)}}));
    }
    if (const Tier* tier = runs.just_opened_tier()) {
        notices.tell(tr("A harder tier is open: {tier}.", {{"tier", text::entry_name(*tier)}}));
    }
}

std::string tip_for(const Run& seen, const Forecast& forecast) {
    const Monster* faced = seen.floor.monster_at(seen.hero.faced());
    if (!seen.floor.is_fighting()) {
        return seen.tally[Feat::kills] == 0
                   ? tr("Walk with [move]. [explore] explores until something turns up.")
                   : "";
    }
    if (is_doomed(seen.floor, seen.hero.at)) {
        return tr("A blow will land on the marked tiles. Step off.");
    }
    if (seen.tally[Feat::sure_kills] >= 3 || seen.tally[Feat::kills] >= 10) {
        return "";
    }
    if (faced != nullptr && is_sure(seen, *faced)) {
        return tr("It has just stepped onto the tile you face: [strike] cannot miss.");
    }
    const bool is_coming =
        std::any_of(forecast.strides.begin(), forecast.strides.end(),
                    [&seen](const Stride& one) { return one.to == seen.hero.faced(); });
    if (is_coming && !forecast.threatens(seen.hero.at)) {
        return tr("A foe is about to step onto the tile you face. [wait] waits for it.");
    }
    if (forecast.threatens(seen.hero.at) && faced == nullptr) {
        return tr("A red ! marks a move that will draw an attack, and a ? one that may.");
    }
    return tr("Keep off striped tiles. Make a foe step onto the tile you face.");
}

} // namespace backstep::app
