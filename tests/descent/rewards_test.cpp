#include "castle/solver.hpp"
#include "descent/odds.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "text/descent_text.hpp"

#include <backstep/notation.hpp>

#include <set>

namespace backstep::test {
namespace {

using namespace descent;

const Order accept{Order::Kind::accept};

int boons_held(const Run& run, Grade grade) {
    int count = 0;
    for (const HeldBoon& held : run.hero.boons) {
        count += held.boon->grade == grade ? held.count : 0;
    }
    return count;
}

} // namespace

TEST_CASE("A chamber cleared unhurt heals and offers a chest, and waiting does not heal") {
    Arena arena("....../>.g.../....../......");
    arena.run.hero.health = 10;
    const bool was_hurt = GENERATE(false, true);
    arena.run.floor.chambers[0].was_hurt = was_hurt;
    arena.play("AA");
    const int health = 10 + (was_hurt ? 0 : arena.run.stats()[Stat::clean_heal]);
    CHECK(arena.run.hero.health == health);
    CHECK(arena.picture().find_first_of("C?") != std::string::npos);
    arena.play("AAAAAAAAAAAAAAAAAAAA");
    CHECK(arena.run.hero.health == health);
}

TEST_CASE("A chest takes the price that it shows, only when asked, and never the last health") {
    Arena arena(">C");
    const int price = chest_terms(arena.run, false).price;
    const int full = arena.run.hero.health;
    arena.play("A");
    CHECK(arena.run.hero.health == full);
    arena.run.hero.health = price;
    CHECK_THAT(text::refusal_text(arena.give(accept).value()), mentions("would kill"));
    arena.run.hero.health = full;
    REQUIRE_FALSE(arena.give(accept));
    CHECK_THAT(arena.log(), mentions("The chest takes " + std::to_string(price) + " health."));
    CHECK_FALSE(arena.run.hero.boons.empty());
    CHECK(arena.picture() == ">.");
}

TEST_CASE("Chests offer strong boons and curses at the rates in the table") {
    const bool is_rare = GENERATE(false, true);
    Arena start(">C");
    start.run.floor.cells[{2, 1}].terrain = is_rare ? Terrain::rare_chest : Terrain::chest;
    const ChestTerms terms = chest_terms(start.run, is_rare);
    int strong = 0;
    int cursed = 0;
    for (std::uint64_t trial = 0; trial < 2000; ++trial) {
        Arena arena = start;
        arena.run.dice = Random(trial, Stream::test);
        arena.run.floor.stocks.clear();
        stock_faced_chest(arena.run);
        arena.give(accept);
        strong += boons_held(arena.run, Grade::strong);
        cursed += boons_held(arena.run, Grade::curse);
    }
    CHECK(std::abs(strong - 20 * terms.strong_chance) < 65);
    CHECK(std::abs(cursed - 20 * terms.curse_chance) < 65);
    CHECK(chest_terms(start.run, true).price > chest_terms(start.run, false).price);
}

TEST_CASE(
    "A chest offers three different boons that can help, and the same ones until it is opened") {
    Arena arena(">C");
    const std::vector<Ware> wares = arena.run.floor.stocks.at(0).wares;
    CHECK(std::set{wares.at(0).boon, wares.at(1).boon, wares.at(2).boon}.size() == 3);
    arena.play("UR");
    CHECK(arena.run.floor.stocks.at(0).wares == wares);
    REQUIRE_FALSE(arena.give(Order::numbered(Order::Kind::accept, 2)));
    CHECK(arena.run.hero.boons.at(0).boon == wares[2].boon);
    CHECK(boons_held(arena.run, Grade::common) + boons_held(arena.run, Grade::strong) == 1);
}

TEST_CASE("No boon is offered to a hero who cannot use it") {
    Arena arena(">C", "monk");
    arena.grant("leaky", 2);
    std::set<std::string> offered;
    for (int chest = 0; chest < 1000; ++chest) {
        arena.run.floor.stocks.clear();
        stock_faced_chest(arena.run);
        for (const Ware& ware : arena.run.floor.stocks.at(0).wares) {
            offered.insert(ware.boon->id);
        }
    }
    for (const char* useless : {"barbs", "caltrops", "split_shot", "domino"}) {
        CHECK_FALSE(offered.contains(useless));
    }
    CHECK(offered.contains("deep_quiver"));
    CHECK(offered.size() >= 30);
}

TEST_CASE("Thirty-six boons or more stack up to their limits, and then a chest takes nothing") {
    Arena arena(">C");
    for (int chest = 0; chest < 200; ++chest) {
        arena.run.floor.cells[{2, 1}].terrain = Terrain::chest;
        stock_faced_chest(arena.run);
        arena.run.hero.health = 20;
        arena.give(accept);
    }
    CHECK(arena.run.hero.health == 20);
    int kinds = 0;
    for (const Boon& boon : tables().boons) {
        kinds += boon.grade == Grade::curse ? 0 : 1;
        CHECK((boon.grade == Grade::curse || arena.run.hero.count_of(boon) == boon.most));
    }
    CHECK(kinds >= 36);
}

TEST_CASE("A shop sells each ware once for gold, and leaves the score alone") {
    Arena arena(">$");
    const std::vector<Ware> wares = arena.run.floor.stocks.at(0).wares;
    REQUIRE(wares.size() == 4);
    arena.run.hero.gold = wares[0].gold - 1;
    CHECK(arena.give(accept) == Reason::too_little_gold);
    arena.run.hero.gold = arena.run.tally[Feat::gold] = 1000;
    REQUIRE_FALSE(arena.give(accept));
    REQUIRE_FALSE(arena.give(Order::numbered(Order::Kind::accept, 1)));
    CHECK(arena.run.hero.count_of(*wares[0].boon) == 1);
    CHECK(arena.run.hero.bag.at(0)->id == "draught");
    CHECK(arena.run.hero.gold == 1000 - wares[0].gold - wares[2].gold);
    CHECK(arena.run.tally[Feat::gold] == 1000);
    CHECK(arena.run.floor.stocks.at(0).wares.size() == 2);
    arena.run.hero.bag.resize(4, wares[2].item);
    CHECK(arena.give(Order::numbered(Order::Kind::accept, 1)) == Reason::bag_is_full);
}

TEST_CASE("A cleared chamber's gold comes to the hero") {
    Arena arena(">.g....");
    arena.run.floor.loot = {{{7, 1}, 5}, {{6, 1}, 4}};
    arena.play("AA");
    CHECK(arena.run.floor.loot.empty());
    CHECK(arena.run.hero.gold >= 9);
}

TEST_CASE("A shrine heals what the purse can pay for and leaves the score alone") {
    Arena arena(">S");
    CHECK(arena.give(accept));
    const int price = arena.run.tuning().shrine_price.at(1);
    arena.run.hero.health = 5;
    arena.run.hero.gold = arena.run.tally[Feat::gold] = 3 * price + 1;
    REQUIRE_FALSE(arena.give(accept));
    CHECK((arena.run.hero.health == 8 && arena.run.hero.gold == 1));
    CHECK(arena.run.tally[Feat::gold] == 3 * price + 1);
    CHECK(arena.give(accept));
}

TEST_CASE("An item that does not fit the bag stays on the floor, and one that is used is gone") {
    Arena arena(">..");
    const Ability* draught = find_entry(tables().items, "draught");
    arena.run.hero.bag.assign(static_cast<std::size_t>(arena.run.tuning().bag_size), draught);
    arena.run.floor.loot = {{{2, 1}, 0, draught}, {{2, 1}, 7}};
    arena.play("R");
    CHECK((arena.run.floor.loot.size() == 1 && arena.run.hero.gold == 7));
    CHECK(arena.give({Order::Kind::use_item}));
    arena.run.hero.health = 1;
    REQUIRE_FALSE(arena.give({Order::Kind::use_item}));
    CHECK(arena.run.hero.health > 10);
    arena.play("RL");
    CHECK(arena.run.floor.loot.empty());
}

TEST_CASE("A level offers three things once the fight is over, and a fifth skill replaces one") {
    Arena arena("b#.../.#>.g/.#...");
    arena.run.hero.experience = experience_to_next_level(arena.run) - 1;
    arena.play("AA");
    CHECK((arena.run.hero.level == 2 && arena.run.offer.empty()));
    arena.run.floor.monsters.clear();
    arena.play("A");
    REQUIRE(arena.run.offer.size() == 3);
    CHECK(arena.run.offer[0].skill.rank == 1);
    CHECK(arena.run.offer[1].skill.rank == 2);
    CHECK(arena.run.offer[2].skill.ability == nullptr);
    CHECK(arena.give({}));
    const Skill fresh = arena.run.offer[0].skill;
    arena.run.hero.skills.resize(most_skills, arena.run.hero.skills[0]);
    REQUIRE_FALSE(arena.give(Order::numbered(Order::Kind::choose, 0, 2)));
    CHECK(arena.run.hero.skills.size() == most_skills);
    CHECK(arena.run.hero.skills[2] == fresh);
}

TEST_CASE("A level offers no skill that costs more points than the hero can hold") {
    Arena arena(">", "monk");
    arena.run.hero.rolls[static_cast<std::size_t>(Stat::mind)] = 7;
    const int most = arena.run.stats()[Stat::skill_points];
    REQUIRE(most == 1);
    for (int level = 0; level < 30; ++level) {
        arena.run.offer.clear();
        arena.run.pending_offers = 1;
        arena.play("A");
        REQUIRE(arena.run.offer.at(0).skill.ability != nullptr);
        CHECK(arena.run.offer[0].skill.points() <= most);
    }
}

TEST_CASE(
    "A vault holds a room with the pieces of its act, and winning it offers three free boons") {
    Arena arena(">V");
    arena.run.floor.depth = GENERATE(1, 5, 9);
    arena.run.seed = GENERATE(1U, 2U, 3U);
    REQUIRE_FALSE(arena.give(accept));
    const Position board = arena.run.vault->board;
    const Solution solution = castle::solve(board);
    CHECK(std::ssize(solution.moves) == arena.run.vault->par);
    CHECK(arena.run.vault->par >= arena.run.act().vault_par);
    TileSet allowed = board.all(Piece::goblin) | board.all(Piece::pillar);
    for (const Piece piece : arena.run.act().vault_pieces) {
        allowed = allowed | board.all(piece);
    }
    CHECK(allowed == board.pieces());
    CHECK(arena.give(Order::shoot(Direction::up)));
    const int health = arena.run.hero.health;
    arena.play(format_moves(solution.moves));
    CHECK_FALSE(arena.run.vault);
    REQUIRE(arena.run.offer.size() == 3);
    REQUIRE_FALSE(arena.give({Order::Kind::choose}));
    CHECK(arena.run.hero.boons.size() == 1);
    CHECK(arena.run.hero.health >= health);
    CHECK(arena.run.tally[Feat::vaults] == 1);
    CHECK(arena.give(accept));
}

TEST_CASE("A vault refuses a step onto a goblin, and throws out a hero who is slain or lost") {
    Arena arena(">V");
    arena.give(accept);
    const auto [board, moves] =
        GENERATE(std::pair{"g>..../....../....../....../....../......", "A"},
                 std::pair{"g>..../....../....../....../#...../g#....", "R"});
    arena.run.vault->board = parse_board(board);
    CHECK_THAT(text::refusal_text(arena.give(Order::move(Direction::left)).value()),
               mentions("foe"));
    const int health = arena.run.hero.health = GENERATE(2, 20);
    arena.play(moves);
    CHECK_FALSE(arena.run.vault);
    CHECK(arena.run.hero.health == std::max(1, health - arena.run.tuning().vault_penalty.at(1)));
    CHECK(arena.run.hero.boons.empty());
}

} // namespace backstep::test
