#pragma once

#include "app/platform/save_writer.hpp"
#include "descent/view.hpp"
#include "progress/chronicle.hpp"

#include <optional>

namespace backstep::app {

/// Descent while the game runs. Every change that goes through here is saved.
class Expedition {
public:
    Expedition(const descent::Content& content, SaveWriter& writer, progress::Chronicle chronicle,
               std::optional<progress::Crawl> crawl);

    [[nodiscard]] const descent::Content& content() const { return content_; }
    [[nodiscard]] const progress::Chronicle& chronicle() const { return chronicle_; }

    [[nodiscard]] bool has_run() const { return crawl_.has_value(); }
    /// There is a run that can go on, which a won one can.
    [[nodiscard]] bool is_under_way() const;
    // These need a run, though it may have ended.
    [[nodiscard]] const progress::Crawl& crawl() const { return crawl_.value(); }
    [[nodiscard]] const descent::Run& run() const { return crawl().run; }

    /// Sets the seed of the next run, and keeps it.
    void choose_seed(std::uint64_t seed);
    /// Abandons any run that is under way.
    void begin(const descent::HeroClass& hero_class, const descent::Rolls& rolls);
    /// `events` is set to what happened.
    descent::Refusal act(const descent::Order& order, descent::Events& events);
    /// The classes that the last order opened.
    [[nodiscard]] const std::vector<const descent::HeroClass*>& just_opened() const {
        return opened_;
    }

    /// A puzzle has been played since.
    void set_aside();

private:
    void save();
    void keep(const progress::Chronicle& chronicle);

    const descent::Content& content_;
    SaveWriter& writer_;
    progress::Chronicle chronicle_;
    std::optional<progress::Crawl> crawl_;
    std::vector<const descent::HeroClass*> opened_;
};

} // namespace backstep::app
