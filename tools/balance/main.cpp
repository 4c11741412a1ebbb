// Prints Descent's balance as the Markdown tables of docs/developing/descent-balance.md.
//
//   backstep-balance classes|tiers|class-skills|parts|IDS SEEDS [ASSETS]
//
// IDS are skills or boons with commas between them, for their rows of the table of parts.

#include "os/paths.hpp"
#include "os/program.hpp"
#include "store/content_tables.hpp"
#include "trials.hpp"

#include <iostream>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace backstep::descent {
namespace {

std::string deaths_by_floor(const Endings& endings) {
    const std::vector<int> floors = figures_of(ended_as(Fate::slain, endings), &Ending::floor);
    std::vector<std::ptrdiff_t> deaths;
    for (int floor = 1; floor <= kings_floor; ++floor) {
        deaths.push_back(std::count(floors.begin(), floors.end(), floor));
    }
    return fmt::format("{}", fmt::join(deaths, " "));
}

/// The median, and the range in brackets.
std::string spread_of(const Endings& endings, int Ending::*figure) {
    const std::vector<int> figures = figures_of(endings, figure);
    return figures.empty() ? "-"
                           : fmt::format("{} ({}-{})", figures[figures.size() / 2], figures.front(),
                                         figures.back());
}

void print_classes(const Content& content, int seeds) {
    std::string of_wins = "\n| Class | Kills by missile | Boons shared | Turns outside fights | "
                          "Turns in fights | King's attacks |\n"
                          "| --- | --- | --- | --- | --- | --- |\n";
    std::cout << "| Class | Careful | Flat-footed | Camper | Reckless | Archer | Stalls | "
                 "Careful's deaths on floors 1 to 10 |\n"
                 "| --- | --- | --- | --- | --- | --- | --- | --- |\n";
    for (const HeroClass& hero_class : content.classes) {
        const Endings careful = play_seeds(content, hero_class, BotStyle::careful, seeds);
        std::size_t stalls = ended_as(Fate::playing, careful).size();
        std::cout << "| " << hero_class.name << " | " << win_rate(careful);
        for (const BotStyle style :
             {BotStyle::flat_footed, BotStyle::camper, BotStyle::reckless, BotStyle::archer}) {
            const Endings other = play_seeds(content, hero_class, style, seeds);
            stalls += ended_as(Fate::playing, other).size();
            std::cout << " | " << win_rate(other);
        }
        std::cout << " | " << stalls << " | " << deaths_by_floor(careful) << " |" << std::endl;
        const Endings wins = ended_as(Fate::won, careful);
        of_wins += fmt::format(
            "| {} | {} | {} | {} | {} | {} |\n", hero_class.name, missile_share(wins),
            shared_boons(wins), spread_of(wins, &Ending::walking_turns),
            spread_of(wins, &Ending::fight_turns), spread_of(wins, &Ending::king_attacks));
    }
    std::cout << of_wins;
}

void print_tiers(const Content& content, int seeds) {
    std::cout << "| Tier | Careful |\n| --- | --- |\n";
    for (const Tier& tier : content.tiers) {
        std::cout << "| " << tier.name << " | "
                  << win_rate(play_every_class(content, BotStyle::careful, seeds, {}, &tier))
                  << " |" << std::endl;
    }
}

/// The win rate over all classes, each played once for each gift.
std::string overall(const Content& content, BotStyle style, int seeds,
                    const std::vector<Gift>& gifts) {
    Endings all;
    for (const Gift& gift : gifts) {
        const Endings endings = play_every_class(content, style, seeds, gift);
        all.insert(all.end(), endings.begin(), endings.end());
    }
    return win_rate(all);
}

/// Every other row is compared with this one, so it averages several streams of dice for each seed.
void print_baseline(const Content& content, int seeds) {
    constexpr std::uint64_t streams = 8;
    std::vector<Gift> other_dice;
    for (std::uint64_t stream = 0; stream < streams; ++stream) {
        other_dice.emplace_back(
            [stream](Run& run) { run.dice = Random(run.seed, Stream::dice, stream); });
    }
    const std::string careful = overall(content, BotStyle::careful, seeds, other_dice);
    std::cout << "| Nothing | " << careful << " | " << careful << " | "
              << overall(content, BotStyle::flat_footed, seeds, other_dice) << " |" << std::endl;
}

void print_part(const std::string& name, const Content& whole, const Content& without, int seeds,
                const Gift& gift) {
    std::cout << "| " << name << " | " << overall(without, BotStyle::careful, seeds, {Gift()})
              << " | " << overall(whole, BotStyle::careful, seeds, {gift}) << " | "
              << overall(whole, BotStyle::flat_footed, seeds, {gift}) << " |" << std::endl;
}

std::unique_ptr<Content> without_skill(const store::Assets& assets, std::size_t index) {
    std::unique_ptr<Content> content = store::load_content(assets);
    content->skills[index].is_exclusive = true;
    for (HeroClass& hero_class : content->classes) {
        std::erase(hero_class.skills, &content->skills[index]);
    }
    return content;
}

/// A skill that only one class can have is measured on that class.
void print_class_skills(const store::Assets& assets, int seeds) {
    const std::unique_ptr<Content> whole = store::load_content(assets);
    std::cout << "| Class | Skill | Careful, with it | Without it |\n| --- | --- | --- | --- |\n";
    for (std::size_t index = 0; index < whole->classes.size(); ++index) {
        const auto rate = [=](const Content& content) {
            return win_rate(play_seeds(content, content.classes[index], BotStyle::careful, seeds));
        };
        std::string with_all;
        for (const Ability* skill : whole->classes[index].skills) {
            if (skill->is_exclusive) {
                with_all = with_all.empty() ? rate(*whole) : with_all;
                const auto place = static_cast<std::size_t>(skill - whole->skills.data());
                std::cout << "| " << whole->classes[index].name << " | " << skill->name << " | "
                          << with_all << " | " << rate(*without_skill(assets, place)) << " |"
                          << std::endl;
            }
        }
    }
}

/// None for `parts`, which means all of them.
std::set<std::string> named_parts(const Content& content, const std::string& list) {
    std::set<std::string> ids;
    std::istringstream words(list == "parts" ? "" : list);
    for (std::string id; std::getline(words, id, ',');) {
        const Ability* skill = find_entry(content.skills, id);
        if ((skill == nullptr || skill->is_exclusive) && !find_entry(content.boons, id)) {
            throw os::BadInput("'" + id +
                               "' is not classes, tiers, class-skills, parts, a boon or a skill "
                               "that any class can learn");
        }
        ids.insert(id);
    }
    return ids;
}

void print_parts(const store::Assets& assets, int seeds, const std::string& which) {
    const std::unique_ptr<Content> whole = store::load_content(assets);
    const std::set<std::string> named = named_parts(*whole, which);
    const auto is_wanted = [&named](const Entry& entry) {
        return named.empty() || named.contains(entry.id);
    };
    std::cout
        << "| Part | Careful, without it | Careful, born with it | Flat-footed, born with it |\n"
           "| --- | --- | --- | --- |\n";
    print_baseline(*whole, seeds);
    for (std::size_t index = 0; index < whole->skills.size(); ++index) {
        if (!is_wanted(whole->skills[index]) || whole->skills[index].is_exclusive) {
            continue;
        }
        const Skill skill{&whole->skills[index]};
        print_part(skill.ability->name, *whole, *without_skill(assets, index), seeds,
                   [&skill](Run& run) {
                       std::erase(run.hero.skills, skill);
                       run.hero.skills.push_back(skill);
                   });
    }
    for (std::size_t index = 0; index < whole->boons.size(); ++index) {
        const Boon& boon = whole->boons[index];
        if (boon.grade != Grade::curse && is_wanted(boon)) {
            const std::unique_ptr<Content> without = store::load_content(assets);
            without->boons[index].most = 0;
            print_part(boon.name, *whole, *without, seeds, [&boon](Run& run) {
                run.hero.boons.push_back({&boon, boon.most});
                run.hero.health = run.stats()[Stat::most_health];
            });
        }
    }
}

void run(const os::Arguments& arguments) {
    if (arguments.size() < 2 || arguments.size() > 3) {
        throw os::BadInput(
            "usage: backstep-balance classes|tiers|class-skills|parts|IDS SEEDS [ASSETS]");
    }
    const auto seeds = static_cast<int>(os::parse_number("SEEDS", arguments[1], 1, 100'000));
    if (arguments.size() == 3 && !is_directory(os::to_path(arguments[2]) / "descent")) {
        throw os::BadInput(arguments[2] + " has no folder called descent");
    }
    const store::Assets assets({{os::to_path(arguments.size() == 3 ? arguments[2] : "")}},
                               [](const Message& fault) { throw os::BadInput(fault); });
    if (arguments[0] == "classes") {
        print_classes(*store::load_content(assets), seeds);
    } else if (arguments[0] == "tiers") {
        print_tiers(*store::load_content(assets), seeds);
    } else if (arguments[0] == "class-skills") {
        print_class_skills(assets, seeds);
    } else {
        print_parts(assets, seeds, arguments[0]);
    }
}

} // namespace
} // namespace backstep::descent

int main(int count, char** values) {
    return backstep::os::run_program("backstep-balance", [&] {
        backstep::descent::run(backstep::os::utf8_arguments(count, values));
    });
}
