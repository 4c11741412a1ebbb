#include "store/save_folder.hpp"

#include "os/files.hpp"
#include "os/paths.hpp"
#include "store/descent_formats.hpp"
#include "store/format_error.hpp"
#include "store/save_formats.hpp"

#include <limits>
#include <set>

namespace backstep::store {
namespace {

namespace fs = std::filesystem;
using progress::Mode;
using progress::PuzzleId;

constexpr const char* settings_name = "settings.json";
constexpr const char* profile_name = "profile.json";
constexpr const char* workshop_name = "workshop.json";
constexpr const char* game_name = "game.json";
constexpr const char* chronicle_name = "chronicle.json";
constexpr const char* crawl_name = "descent.json";
constexpr std::string_view records_prefix = "records-";
constexpr std::string_view backup_suffix = ".bak";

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
    constexpr int page_size = 100;
    const int first = id.number / page_size * page_size;
    const std::string book =
        id.mode == Mode::daily ? "daily" : "journey-" + std::to_string(id.seed);
    return {book + "-" + std::to_string(first),
            {id.mode, id.seed, first},
            {id.mode, id.seed, first + page_size - 1}};
}

fs::path backup_of(fs::path file) {
    return file.concat(backup_suffix);
}

/// The names of the pages of records, those of which only a backup is left too.
std::set<std::string> record_pages(const fs::path& folder) {
    std::set<std::string> names;
    std::error_code error;
    for (std::string name : os::list_folder(folder, error)) {
        if (name.ends_with(backup_suffix)) {
            name.resize(name.size() - backup_suffix.size());
        }
        if (name.starts_with(records_prefix) && name.ends_with(".json")) {
            names.insert(name);
        }
    }
    if (error) {
        throw os::FileError("read", folder, error.message());
    }
    return names;
}

} // namespace

SaveFile file_for(const progress::Settings& settings) {
    return holding(settings_name, settings);
}

SaveFile file_for(const progress::Profile& profile) {
    return holding(profile_name, profile);
}

SaveFile file_for(const progress::Workshop& workshop) {
    return holding(workshop_name, workshop);
}

SaveFile file_for(const progress::Chronicle& chronicle) {
    return holding(chronicle_name, chronicle);
}

SaveFile file_for(const progress::Crawl& crawl) {
    return holding(crawl_name, crawl);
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

SaveFolder::SaveFolder(fs::path folder, Access access, const descent::Content& content)
    : folder_(std::move(folder)), content_(content), is_writable_(access == Access::read_write) {
    if (folder_.empty()) {
        stop_writing("The system gave the game no folder for its data");
        return;
    }
    for (const auto stage :
         {&SaveFolder::lock, &SaveFolder::load, &SaveFolder::set_aside_damaged_files}) {
        try {
            (this->*stage)();
        } catch (const os::FileError& error) {
            stop_writing(std::string("The game ") + error.what());
        }
    }
}

void SaveFolder::write(const SaveFile& file) const {
    if (is_writable_) {
        const fs::path path = folder_ / os::to_path(file.name);
        os::make_folder(path.parent_path());
        os::replace_file(path, file.contents(), backup_of(path));
    }
}

void SaveFolder::lock() {
    if (is_writable_) {
        os::make_folder(folder_);
        if (!lock_.emplace(folder_).is_held()) {
            stop_writing("Another copy of Backstep is running");
        }
    }
}

void SaveFolder::load() {
    load_file(settings_name, [this](auto text) { saved_.settings = parse_settings(text); });
    load_file(profile_name, [this](auto text) { saved_.profile = parse_profile(text); });
    load_file(workshop_name, [this](auto text) { saved_.workshop = parse_workshop(text); });
    load_file(game_name, [this](auto text) { saved_.game = parse_game(text); });
    load_file(chronicle_name, [this](auto text) { saved_.chronicle = parse_chronicle(text); });
    load_file(crawl_name, [this](auto text) { saved_.crawl = parse_crawl(text, content_); });
    for (const std::string& name : record_pages(folder_)) {
        load_file(name, [this](auto text) { saved_.records.merge(parse_records(text)); });
    }
}

void SaveFolder::load_file(const std::string& name, const Reader& read) {
    const fs::path newest = folder_ / os::to_path(name);
    std::string damage;
    std::string remedy = "There is no earlier copy.";
    for (const fs::path& file : {newest, backup_of(newest)}) {
        try {
            if (os::is_present(file)) {
                read(os::read_file(file));
                remedy = "The last good copy is used.";
                break;
            }
        } catch (const NewerVersion&) {
            stop_writing(name + " is from a newer version of Backstep and is left alone");
            return;
        } catch (const FormatError& error) {
            damage = damage.empty() ? error.what() : damage;
            damaged_.push_back(file);
        } catch (const os::FileError& error) {
            stop_writing(std::string("The game ") + error.what());
        }
    }
    if (!damage.empty()) {
        saved_.notices.push_back(name + " is damaged (" + damage + ") and is kept aside. " +
                                 remedy);
    }
}

void SaveFolder::set_aside_damaged_files() {
    if (!is_writable_) {
        return;
    }
    for (const fs::path& file : damaged_) {
        fs::path aside;
        for (int number = 1; aside.empty() || os::is_present(aside); ++number) {
            aside = fs::path(file).concat(".damaged-" + std::to_string(number));
        }
        os::move_file(file, aside);
    }
}

void SaveFolder::stop_writing(const std::string& reason) {
    if (is_writable_) {
        saved_.notices.push_back(reason + ". Nothing will be saved this time.");
    }
    is_writable_ = false;
}

} // namespace backstep::store
