#include "store/save_files.hpp"

#include "store/descent_formats.hpp"
#include "store/save_formats.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace backstep::store {
namespace {

using progress::Mode;
using progress::PuzzleId;

constexpr const char* settings_name = "settings.json";
constexpr const char* profile_name = "profile.json";
constexpr const char* workshop_name = "workshop.json";
constexpr const char* game_name = "game.json";
constexpr const char* descent_records_name = "chronicle.json";
constexpr const char* run_name = "descent.json";
constexpr std::string_view records_prefix = "records-";

template <typename Value>
SaveFile holding(std::string name, Value value) {
    return {std::move(name), [value = std::move(value)] { return to_json(value); }};
}

struct Page {
    std::string name;
    PuzzleId first;
    PuzzleId last;
};

Page page_of(const PuzzleId& id) {
    if (id.mode == Mode::custom) {
        constexpr std::uint64_t low_bits = std::numeric_limits<std::uint64_t>::max() >> 6U;
        return {"custom-" + std::to_string(id.seed >> 58U),
                {id.mode, id.seed & ~low_bits, 0},
                {id.mode, id.seed | low_bits, 0}};
    }
    if (id.mode == Mode::castle) {
        return {
            "castle",
            {id.mode},
            {id.mode, std::numeric_limits<std::uint64_t>::max(), std::numeric_limits<int>::max()}};
    }
    constexpr int page_size = 100;
    const int first = id.number / page_size * page_size;
    const std::string book =
        id.mode == Mode::daily
            ? "daily"
            : (id.mode == Mode::catacombs ? "catacombs-" : "journey-") + std::to_string(id.seed);
    return {book + "-" + std::to_string(first),
            {id.mode, id.seed, first},
            {id.mode, id.seed, first + page_size - 1}};
}

} // namespace

bool is_save_name(std::string_view name) {
    constexpr std::array names{settings_name, window_file,          profile_name, workshop_name,
                               game_name,     descent_records_name, run_name};
    return std::find(names.begin(), names.end(), name) != names.end() ||
           (name.starts_with(records_prefix) && name.ends_with(".json"));
}

void read_save(const std::string& name, std::string_view text, const descent::Content& content,
               Saved& saved) {
    if (name == settings_name) {
        saved.settings = parse_settings(text, saved.bad_settings);
    } else if (name == window_file) {
        saved.window = parse_window_place(text);
    } else if (name == profile_name) {
        saved.profile = parse_profile(text);
    } else if (name == workshop_name) {
        saved.workshop = parse_workshop(text);
    } else if (name == game_name) {
        saved.game = parse_game(text);
    } else if (name == descent_records_name) {
        saved.descent_records = parse_descent_records(text);
    } else if (name == run_name) {
        saved.saved_run = parse_saved_run(text, content);
    } else {
        saved.records.merge(parse_records(text));
    }
}

SaveFile file_for(const progress::WindowPlace& place) {
    return holding(window_file, place);
}

SaveFile file_for(const progress::Settings& settings) {
    return holding(settings_name, settings);
}

SaveFile file_for(const progress::Profile& profile) {
    return holding(profile_name, profile);
}

SaveFile file_for(const progress::Workshop& workshop) {
    return holding(workshop_name, workshop);
}

SaveFile file_for(const progress::DescentRecords& records) {
    return holding(descent_records_name, records);
}

SaveFile file_for(const progress::SavedRun& saved_run) {
    return holding(run_name, saved_run);
}

SaveFile file_for(const progress::Game& game) {
    return holding(game_name, game);
}

SaveFile file_for(const progress::Records& records, const PuzzleId& changed) {
    const Page page = page_of(changed);
    return holding(
        std::string(records_prefix) + page.name + ".json",
        progress::Records(records.lower_bound(page.first), records.upper_bound(page.last)));
}

std::vector<SaveFile> files_for(const progress::Career& career) {
    std::vector<SaveFile> files{file_for(career.workshop)};
    const auto add = [&files](const auto& value) {
        if (value) {
            files.push_back(file_for(*value));
        }
    };
    add(career.profile);
    add(career.game);
    // Results before the run, which would otherwise be recorded under a number that one of them
    // has.
    add(career.descent_records);
    add(career.saved_run);
    const progress::Records& records = career.records;
    for (auto record = records.begin(); record != records.end();
         record = records.upper_bound(page_of(record->first).last)) {
        files.push_back(file_for(records, record->first));
    }
    return files;
}

} // namespace backstep::store
