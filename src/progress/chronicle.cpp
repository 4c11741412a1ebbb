#include "progress/chronicle.hpp"

#include <tuple>

namespace backstep::progress {

descent::Refusal act(Crawl& crawl, const descent::Order& order, descent::Events& events) {
    events.clear();
    if (const descent::Refusal refusal = act(crawl.run, order, events)) {
        return refusal;
    }
    const std::vector<descent::Line> lines = narrate(events);
    crawl.log.insert(crawl.log.end(), lines.begin(), lines.end());
    if (crawl.log.size() > Crawl::log_size) {
        crawl.log.erase(crawl.log.begin(), crawl.log.end() - Crawl::log_size);
    }
    crawl.fresh_lines = static_cast<int>(std::min(lines.size(), crawl.log.size()));
    return std::nullopt;
}

void record(Chronicle& chronicle, const Crawl& crawl) {
    const descent::Run& run = crawl.run;
    chronicle.runs_begun = std::max(chronicle.runs_begun, crawl.number);
    for (std::size_t index = 0; index < run.tally.values.size(); ++index) {
        int& best = chronicle.best_feats.values[index];
        best = std::max(best, run.tally.values[index]);
    }
    if (run.fate == descent::Fate::playing) {
        return;
    }
    // A run that went on into the Depths ends twice.
    std::vector<Epitaph>& table = chronicle.best_runs;
    std::erase_if(table, [&crawl](const Epitaph& one) { return one.number == crawl.number; });
    table.push_back({crawl.number, run.hero.hero_class->name, run.seed,
                     run.tally[descent::Feat::gold], run.floor.depth, run.is_crowned,
                     run.killed_by});
    std::sort(table.begin(), table.end(), [](const Epitaph& a, const Epitaph& b) {
        return std::tie(b.gold, a.number) < std::tie(a.gold, b.number);
    });
    table.resize(std::min(table.size(), Chronicle::table_size));
}

} // namespace backstep::progress
