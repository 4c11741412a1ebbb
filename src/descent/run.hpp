// A run of Descent as a value, and the one function that changes it.
#pragma once

#include "core/random.hpp"
#include "descent/events.hpp"
#include "descent/floor.hpp"
#include "descent/hero.hpp"

#include <optional>
#include <string>

namespace backstep::descent {

/// One of the three things offered at a new level: a skill at a rank, or a point of an attribute.
struct Choice {
    Skill skill;
    /// Counts only if there is no skill.
    Stat attribute = Stat::strength;

    friend bool operator==(const Choice&, const Choice&) = default;
};

/// The puzzle that the hero is inside.
struct Vault {
    Board board;
    TileSet bones;
    int turns = 0;
    int par = 0;

    friend bool operator==(const Vault&, const Vault&) = default;
};

enum class Fate : std::uint8_t { playing, won, slain, abandoned };

struct Run {
    /// It outlives the run.
    const Content* content = nullptr;
    std::uint64_t seed = 0;
    Random dice{0};
    Hero hero;
    Floor floor;
    std::optional<Vault> vault;
    /// While there is one, nothing else can be done.
    std::vector<Choice> offer;
    /// Levels gained whose offer waits for the fight to end.
    int offers_owed = 0;
    int turns = 0;
    Tally tally;
    Fate fate = Fate::playing;
    /// The king has fallen, whatever came after.
    bool is_crowned = false;
    /// The name of the monster, as the results give it.
    std::string killed_by;

    [[nodiscard]] const Tuning& tuning() const { return content->tuning; }
    [[nodiscard]] Stats stats() const { return stats_of(hero, tuning()); }
    [[nodiscard]] Might might(const Monster& monster) const {
        return might_of(*monster.kind, tuning(), floor.depth);
    }
    [[nodiscard]] int missiles_left() const {
        return std::max(0, stats()[Stat::missiles] - hero.missiles_spent);
    }
    [[nodiscard]] int points_left() const {
        return std::max(0, stats()[Stat::skill_points] - hero.points_spent);
    }
    /// Whether a creature could be put there.
    [[nodiscard]] bool is_free(Spot spot) const {
        return is_open(floor.terrain(spot)) && !floor.cells[spot].is_dark && spot != hero.at &&
               floor.monster_at(spot) == nullptr;
    }

    friend bool operator==(const Run&, const Run&) = default;
};

/// What a player or a bot can do.
struct Order {
    enum class Kind : std::uint8_t {
        move,
        strike,
        shoot,
        use_skill,
        use_item,
        /// Takes the offer of the faced chest, shrine or vault.
        accept,
        choose,
        /// Goes on from a won run into the Depths.
        delve,
        abandon,
    };

    Kind kind = Kind::strike;
    Direction direction = Direction::up;
    /// Which skill, item or choice.
    int index = 0;
    /// The skill that a fifth one replaces.
    int slot = 0;

    static Order move(Direction direction) { return {Kind::move, direction}; }
    static Order shoot(Direction direction) { return {Kind::shoot, direction}; }
    static Order numbered(Kind kind, int index, int slot = 0) {
        return {kind, Direction::up, index, slot};
    }

    friend bool operator==(const Order&, const Order&) = default;
};

/// Why an order cannot be carried out, in words for the player. A bump needs none, and has none.
using Refusal = std::optional<std::string_view>;

Run start_run(const Content& content, std::uint64_t seed, const HeroClass& hero_class,
              const Rolls& rolls);

Refusal refusal_of(const Run& run, const Order& order);

/// The action points that an order gives the monsters.
int cost_of(const Run& run, const Order& order);

/// Carries out an order and the monsters' answer, and adds what happened to `events`. An order that
/// is refused changes nothing.
Refusal act(Run& run, const Order& order, Events& events);

} // namespace backstep::descent
