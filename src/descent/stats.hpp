// Every number about a hero that a class, a boon, a curse or a running effect can change.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace backstep::descent {

/// One whole number for each enumerator of `Key`.
template <typename Key, std::size_t Count>
struct Counts {
    std::array<int, Count> values{};

    constexpr int& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr int operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }

    constexpr void add(const Counts& other, int times = 1) {
        for (std::size_t index = 0; index < Count; ++index) {
            values[index] += other.values[index] * times;
        }
    }

    friend constexpr bool operator==(const Counts&, const Counts&) = default;
};

enum class Stat : std::uint8_t {
    strength,
    dexterity,
    constitution,
    mind,
    speed,
    most_health,
    least_damage,
    most_damage,
    armour,
    /// Each point adds 1 to a d6 roll to hit, and 3 to a d20 roll.
    accuracy,
    strike_cost,
    shot_cost,
    missiles,
    missile_damage,
    /// Missiles that fly beside the first, and use no ammunition.
    extra_missiles,
    /// Foes that a missile passes through.
    pierce,
    /// Turns for which a missile's target burns.
    ignite,
    skill_points,
    /// Damage added to a sure blow.
    sure_damage,
    /// Damage added at half health or less.
    fury,
    /// Damage to every other foe in the eight tiles round the hero when a blow lands.
    cleave,
    /// The chance in 100 that a blow drives its target back a tile.
    knockback,
    /// Damage to a foe that hits the hero.
    thorns,
    /// Health for a kill by a sure blow.
    leech,
    /// Health for a chamber cleared unhurt.
    clean_heal,
    chest_price,
    least_missile_damage,
    most_missile_damage,
    /// Skill points that a sure kill gives back.
    refund,
    /// Damage to a pushed foe that meets something, and to any foe that it meets.
    collision,
    /// A missile stays where it lands, and does this damage to the first foe that steps there.
    planted_damage,
    /// A switch: a sure kill takes half the time.
    quick_kills,
    /// A switch: turning to face a foe does not spoil a sure blow.
    wheel,
    /// A switch: a foe whose blow misses is open to a sure one.
    riposte,
    /// Turns for which a sure blow dazes.
    stagger,
    /// A switch: a blow that lands is also struck at the foe behind.
    long_blade,
    /// Damage to a foe that arrives on the faced tile.
    spear,
    /// Wounds that are turned away in each fight.
    wards,
    /// The percentage of his health with which the hero rises once from death.
    revival,
    /// A blow slays a foe, other than a boss, that it leaves with this percentage of health.
    execute,
    /// Turns for which a sure blow's target burns.
    blade_ignite,
    /// Damage to the foes around one that is slain.
    burst,
    /// Damage added to a blow on a foe that is unhurt.
    opening_damage,
    /// Turns for which a missile roots its target.
    pin,
    /// Health for a foe that a hazard slays.
    terrain_heal,
    /// Armour against a foe that is straight ahead.
    front_armour,
    /// Damage added to a blow that follows a wait.
    poise,
    /// The percentage of health that going down a ladder restores.
    ladder_heal,
    /// Damage added to a blow on a foe that has any status, or no free tile behind it.
    bully,
    /// Damage added to a blow while only one foe is awake.
    duel,
};

/// As the tables spell them, in the order of the enumeration.
inline constexpr auto stat_names = std::to_array<std::string_view>({"strength",
                                                                    "dexterity",
                                                                    "constitution",
                                                                    "mind",
                                                                    "speed",
                                                                    "most_health",
                                                                    "least_damage",
                                                                    "most_damage",
                                                                    "armour",
                                                                    "accuracy",
                                                                    "strike_cost",
                                                                    "shot_cost",
                                                                    "missiles",
                                                                    "missile_damage",
                                                                    "extra_missiles",
                                                                    "pierce",
                                                                    "ignite",
                                                                    "skill_points",
                                                                    "sure_damage",
                                                                    "fury",
                                                                    "cleave",
                                                                    "knockback",
                                                                    "thorns",
                                                                    "leech",
                                                                    "clean_heal",
                                                                    "chest_price",
                                                                    "least_missile_damage",
                                                                    "most_missile_damage",
                                                                    "refund",
                                                                    "collision",
                                                                    "planted_damage",
                                                                    "quick_kills",
                                                                    "wheel",
                                                                    "riposte",
                                                                    "stagger",
                                                                    "long_blade",
                                                                    "spear",
                                                                    "wards",
                                                                    "revival",
                                                                    "execute",
                                                                    "blade_ignite",
                                                                    "burst",
                                                                    "opening_damage",
                                                                    "pin",
                                                                    "terrain_heal",
                                                                    "front_armour",
                                                                    "poise",
                                                                    "ladder_heal",
                                                                    "bully",
                                                                    "duel"});

using Stats = Counts<Stat, stat_names.size()>;

/// The four that are rolled.
inline constexpr std::array attributes{Stat::strength, Stat::dexterity, Stat::constitution,
                                       Stat::mind};

/// (stat - 10) / 2, rounded down.
constexpr int bonus_of(int stat) {
    return (stat >= 10 ? stat - 10 : stat - 11) / 2;
}

/// What a run counts, for its results and for unlocking classes.
enum class Feat : std::uint8_t {
    kills,
    sure_kills,
    missile_kills,
    gold,
    floor,
    chests,
    clean_chambers,
    vaults,
};

inline constexpr auto feat_names =
    std::to_array<std::string_view>({"kills", "sure_kills", "missile_kills", "gold", "floor",
                                     "chests", "clean_chambers", "vaults"});

using Tally = Counts<Feat, feat_names.size()>;

/// A temporary condition of a monster.
enum class Status : std::uint8_t { dazed, rooted, afraid, burning };

inline constexpr auto status_names =
    std::to_array<std::string_view>({"dazed", "rooted", "afraid", "burning"});

/// Action points left of each.
using Statuses = Counts<Status, status_names.size()>;

} // namespace backstep::descent
