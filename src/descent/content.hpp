// The tables that Descent is played from. docs/developing/descent-tables.md describes their files.
#pragma once

#include "core/position.hpp"
#include "descent/stats.hpp"
#include "descent/terrain.hpp"

#include <optional>
#include <string>
#include <vector>

namespace backstep::descent {

/// From `least` to `most`, both included.
struct Spread {
    int least = 0;
    int most = 0;

    friend bool operator==(Spread, Spread) = default;
};

/// What every record has.
struct Entry {
    std::string id;
    std::string name;
    std::string description;
    /// The id whose pictures and sounds it uses.
    std::string look;
};

struct MonsterKind;

enum class Verb : std::uint8_t {
    // Done to each target.
    strike,
    harm,
    afflict,
    push,
    // Done once.
    swap,
    rush,
    step,
    leap,
    shoot,
    summon,
    boost,
    heal,
    refresh,
    reveal,
};

struct Effect {
    Verb verb = Verb::strike;
    /// Extra damage, tiles (backward if negative) or percent of health.
    int amount = 0;
    Spread damage;
    Status status = Status::dazed;
    const MonsterKind* creature = nullptr;
    Stats boost;
};

/// An ability's targets: the hero, the first or every foe in the faced line, or all foes around.
enum class Aim : std::uint8_t { self, first, line, around };

/// A skill, a spell, an item, or what a monster's hit leaves on the hero.
struct Ability : Entry {
    /// What each rank after the first adds.
    struct Gain {
        int points = 0;
        int turns = 0;
        int reach = 0;
        int damage = 0;
    };

    int points = 0;
    /// Not 0 for a spell, which costs health and must beat each target's armour class.
    int spell_level = 0;
    int turns = 0;
    Aim aim = Aim::self;
    int reach = 0;
    std::vector<Effect> effects;
    Gain gain;
    /// Only a class that starts with it can have it.
    bool is_exclusive = false;
    /// Using it takes no time.
    bool is_instant = false;
    /// The names of its sound and of the burst shown on each target, or on the hero.
    std::string sound;
    std::string burst;
};

enum class Shape : std::uint8_t {
    // Rolled to hit as soon as they are made.
    blow,
    shot,
    // Marked on the floor first; these never miss.
    sweep,
    thrust,
    ring,
    spot,
    row,
    column,
    saltire,
};

struct Attack {
    /// As the log calls it: "bite".
    std::string name;
    Shape shape = Shape::blow;
    int reach = 1;
    Spread damage;
    /// Turns for which it cannot attack again.
    int reload = 0;
    /// Turns for which it does nothing at all afterwards.
    int rest = 0;
    const Ability* inflicts = nullptr;
    /// The names of what flies and of what is seen where it lands; either may be empty.
    std::string missile;
    std::string burst;
    /// What else it does.
    enum class Twist : std::uint8_t {
        none,
        /// The monster then runs along the marked line, and is dazed if it meets something solid.
        charges,
        /// A hit knocks the hero back two tiles.
        shoves,
        /// The marked floor turns to ice.
        freezes,
        /// Instead of striking, the monster dies. It needs the trait `explodes`.
        detonates,
    };
    Twist twist = Twist::none;

    [[nodiscard]] bool is_marked() const { return shape != Shape::blow && shape != Shape::shot; }
};

struct Phase {
    /// The phase begins when health falls to this percentage.
    int health_percent = 100;
    /// Used in turn.
    std::vector<Attack> attacks;
    std::vector<const MonsterKind*> calls;
    std::string announcement;
};

enum class Gait : std::uint8_t {
    /// The shortest way.
    chase,
    /// Round the tile that the hero faces, if there is a way round.
    circle,
    /// Out of reach while it reloads.
    hang_back,
    /// It stands still, and foes hunt it instead of the hero.
    lure,
};

enum class Trait : std::uint8_t {
    /// It cannot be dazed, rooted or scared, and no hazard slays it outright.
    boss,
    /// It is above pits, spikes and ice.
    flies,
    /// Missiles and blows pass through it, unless the blow is sure.
    ghostly,
    /// No blow on it is sure, unless it is dazed or rooted.
    wary,
    /// Its armour counts only while it is not dazed.
    braced,
    /// Slain by anything but a pit, it goes off like a keg.
    explodes,
};

struct MonsterKind : Entry {
    int speed = 30;
    int health = 1;
    int strength = 10;
    int dexterity = 10;
    int armour = 0;
    Gait gait = Gait::chase;
    /// At least one. Most kinds have only one.
    std::vector<Phase> phases;
    std::vector<const MonsterKind*> splits_into;
    /// What it takes of a group's budget, and the experience it gives.
    int worth = 0;
    Spread gold;
    /// The floors on which it can be in a group. 0 to 0 means none.
    Spread floors;
    /// A boss that cannot be moved either, and that must be duelled. Slaying it wins the run.
    bool is_king = false;
    /// A bit for each Trait.
    unsigned traits = 0;
    /// The first blow that lands on it does no damage. It drives it back, and leaves this kind.
    const MonsterKind* sheds_into = nullptr;

    [[nodiscard]] bool has(Trait trait) const {
        return (traits >> static_cast<unsigned>(trait) & 1U) != 0;
    }
    [[nodiscard]] bool is_boss() const { return is_king || has(Trait::boss); }
};

enum class Grade : std::uint8_t { common, strong, curse };

/// What a hero must have for a boon to be of any use.
enum class Need : std::uint8_t { nothing, missiles, pushing, skill_points };

struct Boon : Entry {
    Grade grade = Grade::common;
    /// How many copies of it the hero can hold.
    int most = 1;
    Stats stats;
    Need needs = Need::nothing;
    /// An ally that joins each fight.
    const MonsterKind* companion = nullptr;
};

struct Deed {
    Feat feat = Feat::kills;
    int count = 0;
    std::string description;
};

struct HeroClass : Entry {
    /// Added to the rolls and to `Tuning::hero`.
    Stats stats;
    std::vector<const Ability*> skills;
    std::string missile;
    /// What must be done within one run to unlock the class.
    std::optional<Deed> deed;
};

struct Hazard : Entry {
    /// To whoever it does not slay outright. It grows with depth as a monster's does.
    Spread damage;
};

/// The inside of a chamber of the Keep, in reading order.
using ChamberLayout = std::array<Terrain, tile_count>;

inline constexpr int floors_in_an_act = 3;
inline constexpr int most_keep_chambers = 7;

/// Its `look` names its tiles.
struct Act : Entry {
    std::string tune;
    /// The colour of the hero's lantern.
    std::array<int, 3> light{};
    /// Enough for two floors, so that none comes twice.
    std::vector<ChamberLayout> layouts;
    /// What is scattered in the Warren's rooms.
    std::vector<Terrain> hazards;
    /// It guards the ladder of the act's last floor. May be null.
    const MonsterKind* boss = nullptr;
    std::vector<Piece> vault_pieces;
    int vault_par = 0;
};

/// A number that grows with depth.
struct Ramp {
    int first = 0;
    /// What ten more floors add.
    int rise = 0;

    [[nodiscard]] int at(int depth) const { return first + rise * (depth - 1) / 10; }
};

struct Tuning {
    Stats hero;
    int health_a_level = 0;
    /// The experience from each level to the next, with the level in place of the floor.
    Ramp experience;
    int bag_size = 0;

    Ramp keep_chambers;
    Spread warren_rooms;
    Ramp group_worth;
    Ramp monster_health_percent;
    Ramp monster_damage_percent;
    Ramp monster_strength;
    Ramp monster_dexterity;
    Ramp monster_level;
    Ramp burn_damage;

    Ramp gold_percent;
    int drop_chance = 0;
    /// The prize of a chamber that holds gold.
    Spread gold_pile;
    int shrine_chance = 0;
    Ramp shrine_price;

    Ramp chest_price;
    Ramp rare_chest_price;
    int rare_chance = 0;
    /// How much stronger the group is that guards a rare chest.
    int rare_group_percent = 0;
    int curse_chance = 0;
    int rare_curse_chance = 0;
    int strong_chance = 0;
    int rare_strong_chance = 0;

    Ramp boon_price;
    Ramp item_price;
    int shop_strong_chance = 0;

    int vault_chance = 0;
    Ramp vault_penalty;
};

/// A setting of difficulty.
struct Tier : Entry {
    /// 0 is the normal setting, and -1 the easier one. A win opens the next.
    int rank = 0;
    /// With its own changes, and those of the tiers between it and normal.
    Tuning tuning;
};

/// All of the tables. Records point at one another and runs point at records, so it can be moved
/// but not copied.
struct Content {
    Content() = default;
    Content(Content&&) = default;
    Content& operator=(Content&&) = default;

    std::vector<Ability> ailments;
    std::vector<MonsterKind> monsters;
    std::vector<Ability> skills;
    std::vector<Ability> items;
    std::vector<Boon> boons;
    std::vector<HeroClass> classes;
    /// In the order of `all_hazards`.
    std::vector<Hazard> hazards;
    std::vector<Act> acts;
    Tuning tuning;
    /// In order of rank.
    std::vector<Tier> tiers;

    [[nodiscard]] const Hazard& hazard(Terrain terrain) const {
        return hazards[static_cast<std::size_t>(terrain) -
                       static_cast<std::size_t>(all_hazards.front())];
    }
    [[nodiscard]] const Tier& normal_tier() const {
        return tiers[static_cast<std::size_t>(-tiers.front().rank)];
    }
};

/// The record with that id, or null.
template <typename Record>
const Record* find_entry(const std::vector<Record>& table, std::string_view id) {
    for (const Record& record : table) {
        if (record.id == id) {
            return &record;
        }
    }
    return nullptr;
}

} // namespace backstep::descent
