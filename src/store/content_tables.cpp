#include "store/content_tables.hpp"

#include "descent/hero.hpp"
#include "store/floor_tables.hpp"
#include "store/record_tables.hpp"
#include "store/tuning_tables.hpp"

namespace backstep::store {
namespace {

using namespace descent;

constexpr int tables_version = 1;

// Each in the order of its enumeration.
constexpr auto verb_names = std::to_array<std::string_view>(
    {"strike", "harm", "afflict", "push", "swap", "rush", "step", "leap", "shoot", "summon",
     "boost", "heal", "refresh", "reveal"});
constexpr auto aim_names = std::to_array<std::string_view>({"self", "first", "line", "around"});
constexpr auto shape_names = std::to_array<std::string_view>(
    {"blow", "shot", "sweep", "thrust", "ring", "spot", "row", "column", "saltire"});
constexpr auto gait_names =
    std::to_array<std::string_view>({"chase", "circle", "hang_back", "lure"});
constexpr auto grade_names = std::to_array<std::string_view>({"common", "strong", "curse"});
constexpr auto twist_names =
    std::to_array<std::string_view>({"none", "charges", "shoves", "freezes", "detonates"});
constexpr auto trait_names =
    std::to_array<std::string_view>({"boss", "flies", "ghostly", "wary", "braced", "explodes"});
constexpr auto need_names =
    std::to_array<std::string_view>({"nothing", "missiles", "pushing", "skill_points"});

Effect read_effect(const Field& field, const Ability& ability, const Content& content) {
    field.allow_only(Names{"do", "amount", "damage", "status", "creature", "stats"});
    Effect effect{field["do"].choice<Verb>(verb_names), field.number_or("amount", 0, -100, 100)};
    if (effect.verb <= Verb::rush && ability.aim == Aim::self) {
        field["do"].fail(msg("it needs a target, so the record needs an \"aim\""));
    }
    const bool lasts =
        effect.verb == Verb::afflict || effect.verb == Verb::summon || effect.verb == Verb::boost;
    if (lasts && ability.turns == 0) {
        field["do"].fail(msg("it lasts a while, so the record needs \"turns\""));
    }
    if (effect.verb == Verb::harm) {
        effect.damage = read_spread(field["damage"], 1, largest_in_a_table);
    } else if (effect.verb == Verb::afflict) {
        effect.status = field["status"].choice<Status>(status_names);
    } else if (effect.verb == Verb::summon) {
        effect.creature = read_reference(field["creature"], content.monsters);
    } else if (effect.verb == Verb::boost) {
        effect.boost = read_stats(field["stats"]);
        if (effect.boost[Stat::most_health] != 0) {
            field["stats"].fail(msg("most_health cannot change for a while only"));
        }
    }
    return effect;
}

std::vector<Ability> read_abilities(const Field& list, const Content& content) {
    const Names keys{"points", "spell_level",  "turns",      "aim",   "reach", "effects",
                     "gain",   "is_exclusive", "is_instant", "sound", "burst"};
    return read_table<Ability>(list, keys, [&](const Field& field, Ability& ability, const auto&) {
        ability.points = field.number_or("points", 0, 0, 20);
        ability.spell_level = field.number_or("spell_level", 0, 0, 20);
        ability.turns = field.number_or("turns", 0, 1, 100);
        ability.aim = field.has("aim") ? field["aim"].choice<Aim>(aim_names) : Aim::self;
        ability.reach = ability.aim == Aim::self ? 0 : field["reach"].number(1, 7);
        ability.is_exclusive = field.has("is_exclusive") && field["is_exclusive"].flag();
        ability.is_instant = field.has("is_instant") && field["is_instant"].flag();
        ability.sound = field.text_or("sound", "");
        ability.burst = field.text_or("burst", "");
        if (field.has("gain")) {
            const Field gain = field["gain"];
            gain.allow_only(Names{"points", "turns", "reach", "damage"});
            ability.gain = {gain.number_or("points", 0, -20, 0), gain.number_or("turns", 0, 0, 100),
                            gain.number_or("reach", 0, 0, 2), gain.number_or("damage", 0, 0, 100)};
        }
        for (const Field& effect : field["effects"].items()) {
            ability.effects.push_back(read_effect(effect, ability, content));
        }
        if (ability.effects.empty()) {
            field["effects"].fail(msg("it needs at least one"));
        }
    });
}

std::vector<Attack> read_attacks(const Field& list, const Content& content) {
    std::vector<Attack> attacks;
    for (const Field& field : list.items()) {
        field.allow_only(Names{"name", "shape", "reach", "damage", "reload", "rest", "inflicts",
                               "missile", "burst", "twist"});
        attacks.push_back(
            {field["name"].text(),
             field.has("shape") ? field["shape"].choice<Shape>(shape_names) : Shape::blow,
             field.number_or("reach", 1, 1, 8), read_spread(field["damage"], 1, largest_in_a_table),
             field.number_or("reload", 0, 0, 20), field.number_or("rest", 0, 0, 20),
             field.has("inflicts") ? read_reference(field["inflicts"], content.ailments) : nullptr,
             field.text_or("missile", ""), field.text_or("burst", ""),
             field.has("twist") ? field["twist"].choice<Attack::Twist>(twist_names)
                                : Attack::Twist::none});
    }
    return attacks;
}

void read_monster(const Field& field, MonsterKind& kind, const std::vector<MonsterKind>& kinds,
                  const Content& content) {
    kind.speed = field["speed"].number(5, 120);
    kind.health = field["health"].number(1, largest_in_a_table);
    kind.strength = field["strength"].number(1, 40);
    kind.dexterity = field["dexterity"].number(1, 40);
    kind.armour = field.number_or("armour", 0, 0, 40);
    kind.gait = field.has("gait") ? field["gait"].choice<Gait>(gait_names) : Gait::chase;
    kind.gold = spread_or_none(field, "gold", 0);
    kind.floors = spread_or_none(field, "floors", 1);
    kind.worth =
        field.has("floors") ? field["worth"].number(1, 100) : field.number_or("worth", 0, 0, 100);
    kind.is_king = field.has("is_king") && field["is_king"].flag();
    kind.splits_into = read_references(field, "splits_into", kinds);
    kind.sheds_into =
        field.has("sheds_into") ? read_reference(field["sheds_into"], kinds) : nullptr;
    for (const Field& trait : field.items_of("traits")) {
        kind.traits |= 1U << trait.choice<unsigned>(trait_names);
    }
    kind.phases.push_back({.attacks = read_attacks(field["attacks"], content)});
    for (const Field& phase : field.items_of("phases")) {
        phase.allow_only(Names{"health_percent", "attacks", "calls", "announcement"});
        kind.phases.push_back(
            {phase["health_percent"].number(1, kind.phases.back().health_percent - 1),
             read_attacks(phase["attacks"], content), read_references(phase, "calls", kinds),
             phase["announcement"].text()});
    }
}

/// A monster that another calls or splits into may not split or have phases, or a fight could go on
/// for ever.
void check_offspring(const Field& list, const MonsterKind& kind) {
    std::vector<const MonsterKind*> brought = kind.splits_into;
    if (kind.sheds_into != nullptr) {
        brought.push_back(kind.sheds_into);
        if (kind.phases.size() > 1 || kind.sheds_into->sheds_into != nullptr) {
            list.fail(msg("{monster} sheds its armour, so it may not have phases or shed again",
                          {{"monster", kind.id}}));
        }
    }
    for (const Phase& phase : kind.phases) {
        brought.insert(brought.end(), phase.calls.begin(), phase.calls.end());
    }
    for (const MonsterKind* child : brought) {
        if (!child->splits_into.empty() || child->phases.size() > 1) {
            list.fail(msg("{monster} brings {other}, so that may not split or have phases",
                          {{"monster", kind.id}, {"other", child->id}}));
        }
    }
}

std::vector<MonsterKind> read_monsters(const Field& list, const Content& content) {
    const Names keys{"speed",   "health",      "strength", "dexterity", "armour",
                     "gait",    "gold",        "floors",   "worth",     "is_king",
                     "attacks", "splits_into", "phases",   "traits",    "sheds_into"};
    std::vector<MonsterKind> kinds = read_table<MonsterKind>(
        list, keys, [&content](const Field& field, MonsterKind& kind, const auto& table) {
            read_monster(field, kind, table, content);
        });
    if (std::count_if(kinds.begin(), kinds.end(), [](const auto& kind) { return kind.is_king; }) !=
        1) {
        list.fail(msg("exactly one must have \"is_king\""));
    }
    for (const MonsterKind& kind : kinds) {
        check_offspring(list, kind);
    }
    return kinds;
}

std::vector<Boon> read_boons(const Field& list, const Content& content) {
    return read_table<Boon>(
        list, {"grade", "most", "stats", "needs", "companion"},
        [&content](const Field& field, Boon& boon, const auto&) {
            boon.grade =
                field.has("grade") ? field["grade"].choice<Grade>(grade_names) : Grade::common;
            boon.most = field.number_or("most", 1, 1, 20);
            boon.stats = read_stats(field["stats"]);
            boon.needs =
                field.has("needs") ? field["needs"].choice<Need>(need_names) : Need::nothing;
            boon.companion = field.has("companion")
                                 ? read_reference(field["companion"], content.monsters)
                                 : nullptr;
        });
}

std::vector<HeroClass> read_classes(const Field& list, const Content& content) {
    const auto read = [&content](const Field& field, HeroClass& hero_class, const auto&) {
        hero_class.stats = read_stats(field["stats"]);
        hero_class.missile = field["missile"].text();
        hero_class.skills = read_references(field, "skills", content.skills);
        if (hero_class.skills.empty() || hero_class.skills.size() > most_skills) {
            field["skills"].fail(msg("expected one to four"));
        }
        if (field.has("deed")) {
            const Field deed = field["deed"];
            hero_class.deed = {deed["feat"].choice<Feat>(feat_names),
                               deed["count"].number(1, 1'000'000), deed["description"].text()};
        }
    };
    std::vector<HeroClass> classes =
        read_table<HeroClass>(list, {"stats", "missile", "skills", "deed"}, read);
    if (classes.front().deed) {
        list.fail(msg("the first must be open at once, with no \"deed\""));
    }
    return classes;
}

} // namespace

std::unique_ptr<Content> load_content(const Assets& assets) {
    auto content = std::make_unique<Content>();
    // Each table may name records of those before it.
    const auto load = [&assets](const std::string& name, auto& table, const auto& read) {
        return assets.load("descent/" + name + ".json", [&](std::string_view text) {
            const Field root = Field::document(text, tables_version);
            table = read(name == "tuning" ? root : root[name]);
        });
    };
    const auto with_content = [&content](auto read) {
        return [&content, read](const Field& list) { return read(list, *content); };
    };
    const bool is_whole = load("ailments", content->ailments, with_content(read_abilities)) &&
                          load("monsters", content->monsters, with_content(read_monsters)) &&
                          load("skills", content->skills, with_content(read_abilities)) &&
                          load("items", content->items, with_content(read_abilities)) &&
                          load("boons", content->boons, with_content(read_boons)) &&
                          load("classes", content->classes, with_content(read_classes)) &&
                          load("hazards", content->hazards, read_hazards) &&
                          load("acts", content->acts, with_content(read_acts)) &&
                          load("chambers", content->acts, with_content(acts_with_layouts)) &&
                          load("tuning", content->tuning, read_tuning) &&
                          load("tiers", content->tiers, with_content(read_tiers));
    // If a replacement removed a record that a built-in table needs, use no replacements at all.
    return is_whole ? std::move(content) : load_content(Assets::compiled_in());
}

} // namespace backstep::store
