#include "store/save_formats.hpp"

#include "castle/campaign.hpp"
#include "core/bad_notation.hpp"
#include "core/curve.hpp"
#include "core/position_notation.hpp"
#include "core/title.hpp"
#include "store/field.hpp"
#include "store/json_writing.hpp"

#include <backstep/notation.hpp>

#include <array>
#include <limits>

namespace backstep::store {
namespace {

using namespace progress;

constexpr int settings_version = 1;
constexpr int window_version = 1;
constexpr int game_version = 2;
constexpr int profile_version = 2;
constexpr int records_version = 2;
constexpr int workshop_version = 2;

constexpr char restart_letter = 'X';
constexpr int any_count = std::numeric_limits<int>::max() - 1;

// Each in the order of its enumeration.
constexpr std::array<std::string_view, 6> mode_names{"journey", "daily",  "classic",
                                                     "custom",  "castle", "catacombs"};
constexpr std::array<std::string_view, 3> speed_names{"slow", "normal", "fast"};
constexpr std::array<std::string_view, 3> text_size_names{"normal", "large", "largest"};
constexpr std::array<std::string_view, 3> help_names{"none", "any_win", "not_a_copy"};
constexpr std::array<std::string_view, 2> lesson_names{"order", "sidestep"};
constexpr std::array<std::string_view, 2> art_names{"calciumtrice", "builtin"};

Json write_id(const PuzzleId& id) {
    return {{"mode", name_in(mode_names, id.mode)},
            {"seed", std::to_string(id.seed)},
            {"number", id.number}};
}

PuzzleId read_id(const Field& field) {
    const auto mode = field["mode"].choice<Mode>(mode_names);
    const int least = mode == Mode::daily || mode == Mode::custom ? 0 : 1;
    const int most = mode == Mode::daily ? daily_id(last_date).number
                                         : (mode == Mode::castle ? castle::room_count : last_level);
    return {mode, field["seed"].seed(), field["number"].number(least, most)};
}

Json write_game(const Game& game) {
    std::string moves;
    for (const Move& move : game.history.moves()) {
        moves += move ? format_moves({&*move, 1}).front() : restart_letter;
    }
    Json json = write_id(game.id);
    json.update(Json{{"board", format_position(game.level.board)},
                     {"steps", format_moves(game.level.steps)},
                     {"moves", moves},
                     {"played", game.history.cursor()},
                     {"aided", game.aided}});
    if (game.origin != Origin{}) {
        json["origin"] = {{"pack", game.origin.pack},
                          {"index", game.origin.index},
                          {"title", game.origin.title},
                          {"is_test", game.origin.is_test}};
    }
    return json;
}

Json write_puzzle(const Puzzle& puzzle) {
    return {{"title", puzzle.title}, {"board", format_position(puzzle.board)}};
}

bool replay(History& history, char letter) {
    if (letter == restart_letter) {
        return history.restart();
    }
    return !history.current().is_won() && history.play(parse_moves({&letter, 1}).front()).passed;
}

Game read_game(const Field& field) {
    Game game(read_id(field), castle::quick_level(field["board"].parsed(parse_position)));
    game.level.steps = field["steps"].parsed(parse_moves);
    const castle::Playout proof = castle::play(game.level.board, game.level.steps);
    const bool needs_proof = !game.level.steps.empty() || game.level.par() > 0;
    if (needs_proof &&
        (proof.outcome != Outcome::won || proof.turns != std::ssize(game.level.steps))) {
        field["steps"].fail(msg("they do not win the board"));
    }
    const int moves = field["moves"].parsed([&game](const std::string& letters) {
        for (const char letter : letters) {
            if (!replay(game.history, letter)) {
                throw BadNotation(msg("one of them cannot be played"));
            }
        }
        return static_cast<int>(letters.size());
    });
    for (int undone = moves - field["played"].number(0, moves); undone > 0; --undone) {
        game.history.undo();
    }
    game.aided = field["aided"].flag();
    if (field.has("origin")) {
        const Field origin = field["origin"];
        game.origin = {origin["pack"].text(), origin["index"].number(0, any_count),
                       make_title(origin["title"].text()), origin["is_test"].flag()};
    }
    return game;
}

Puzzle read_puzzle(const Field& field, Position (*parse)(std::string_view)) {
    return {make_title(field["title"].text()), field["board"].parsed(parse)};
}

Json write_classic_run(const ClassicRun& run) {
    return {{"first_seed", std::to_string(run.first_seed)},
            {"next_seed", std::to_string(run.next_seed)},
            {"dealt", run.dealt},
            {"recent", list_of(run.recent, format_board)},
            {"streak", run.streak},
            {"judged", run.judged}};
}

ClassicRun read_classic_run(const Field& field) {
    ClassicRun run{field["first_seed"].seed(), field["next_seed"].seed(),
                   field["dealt"].number(0, last_level)};
    const std::vector<Field> recent = field["recent"].items();
    if (recent.size() > ClassicRun::memory) {
        field["recent"].fail(msg("it holds too many boards"));
    }
    for (const Field& board : recent) {
        run.recent.push_back(board.parsed(parse_board));
    }
    run.streak = field.number_or("streak", 0, 0, run.dealt);
    run.judged = field.number_or("judged", 0, 0, run.dealt);
    return run;
}

constexpr std::array switches{
    std::pair{"fullscreen", &Settings::fullscreen},
    std::pair{"reduced_motion", &Settings::reduced_motion},
    std::pair{"preview", &Settings::preview},
    std::pair{"mark_fatal_moves", &Settings::mark_fatal_moves},
    std::pair{"warn_when_lost", &Settings::warn_when_lost},
    std::pair{"four_way_view", &Settings::four_way_view},
    std::pair{"mute_in_background", &Settings::mute_in_background},
    std::pair{"classic_moves_on", &Settings::classic_moves_on},
    std::pair{"high_contrast", &Settings::high_contrast},
    std::pair{"speech", &Settings::speech},
};

template <typename Read>
void read_or_note(std::vector<Message>& faults, const Read& read) {
    try {
        read();
    } catch (const FormatError& error) {
        faults.push_back(error.message);
    }
}

void read_setting(Settings& settings, const std::string& name, const Field& field,
                  std::vector<Message>& faults) {
    if (name == "music_volume") {
        settings.music_volume = field.number(0, full_volume);
    } else if (name == "sound_volume") {
        settings.sound_volume = field.number(0, full_volume);
    } else if (name == "speed") {
        settings.speed = field.choice<AnimationSpeed>(speed_names);
    } else if (name == "art") {
        settings.art = field.choice<ArtSet>(art_names);
    } else if (name == "language") {
        settings.language = make_title(field.text());
    } else if (name == "text_size") {
        settings.text_size = field.choice<TextSize>(text_size_names);
    } else if (name == "dead_zone") {
        settings.dead_zone = field.number(least_dead_zone, most_dead_zone);
    } else if (name == "buttons") {
        for (const auto& job : field.members()) {
            read_or_note(faults, [&] { settings.buttons.emplace(job.first, job.second.text()); });
        }
    } else if (name == "keys") {
        for (const auto& key : field.members()) {
            read_or_note(faults,
                         [&] { settings.keys.emplace(key.first, key.second.number(1, 511)); });
        }
    }
    for (const auto& [switch_name, member] : switches) {
        if (name == switch_name) {
            settings.*member = field.flag();
        }
    }
}

} // namespace

std::string to_json(const Settings& settings) {
    Json json{{"music_volume", settings.music_volume},
              {"sound_volume", settings.sound_volume},
              {"speed", name_in(speed_names, settings.speed)},
              {"art", name_in(art_names, settings.art)},
              {"language", settings.language},
              {"text_size", name_in(text_size_names, settings.text_size)},
              {"dead_zone", settings.dead_zone}};
    for (const auto& [name, member] : switches) {
        json[name] = settings.*member;
    }
    json["keys"] = settings.keys;
    json["buttons"] = settings.buttons;
    return document(settings_version, json);
}

Settings parse_settings(std::string_view text, std::vector<Message>& faults) {
    Settings settings;
    // A setting that is missing keeps its default, so adding one needs no new version.
    for (const auto& member : Field::document(text, settings_version).members()) {
        read_or_note(faults, [&] { read_setting(settings, member.first, member.second, faults); });
    }
    return settings;
}

std::string to_json(const WindowPlace& place) {
    return document(window_version, {{"x", place.x},
                                     {"y", place.y},
                                     {"width", place.width},
                                     {"height", place.height},
                                     {"is_maximised", place.is_maximised}});
}

WindowPlace parse_window_place(std::string_view text) {
    constexpr int farthest = 1'000'000;
    const Field root = Field::document(text, window_version);
    return {root["x"].number(-farthest, farthest), root["y"].number(-farthest, farthest),
            root["width"].number(1, farthest), root["height"].number(1, farthest),
            root["is_maximised"].flag()};
}

std::string to_json(const Game& game) {
    // Version 2 differs only in allowing every piece, the Castle and the Catacombs.
    return document(game.level.board.as_board() && game.id.mode <= Mode::custom ? 1 : game_version,
                    write_game(game));
}

Game parse_game(std::string_view text) {
    return read_game(Field::document(text, game_version));
}

std::string to_json(const Profile& profile) {
    Json json{
        {"journey_seed", std::to_string(profile.journey_seed)},
        {"classic", write_classic_run(profile.classic)},
        {"other_classic_runs", list_of(profile.other_classic_runs, write_classic_run)},
        {"shelf", list_of(profile.shelf, write_game)},
        {"best_classic_streak", profile.best_classic_streak},
        {"lessons_learnt", list_of(profile.lessons_learnt,
                                   [](Lesson lesson) { return name_in(lesson_names, lesson); })},
        {"achievements", profile.achievements}};
    if (!profile.tales_told.empty()) {
        json["tales_told"] = profile.tales_told;
    }
    return document(profile_version, json);
}

Profile parse_profile(std::string_view text) {
    const Field root = Field::document(text, profile_version);
    Profile profile{root["journey_seed"].seed(), read_classic_run(root["classic"])};
    for (const Field& game : root["shelf"].items()) {
        profile.shelf.push_back(read_game(game));
    }
    for (const Field& run : root.items_of("other_classic_runs")) {
        profile.other_classic_runs.push_back(read_classic_run(run));
    }
    profile.best_classic_streak = root.number_or("best_classic_streak", 0, 0, last_level);
    for (const Field& lesson : root.items_of("lessons_learnt")) {
        profile.lessons_learnt.insert(lesson.choice<Lesson>(lesson_names));
    }
    for (const Field& name : root.items_of("achievements")) {
        profile.achievements.insert(name.text());
    }
    for (const Field& name : root.items_of("tales_told")) {
        profile.tales_told.insert(name.text());
    }
    return profile;
}

std::string to_json(const Records& records) {
    Json list = Json::array();
    for (const auto& [id, record] : records) {
        Json json = write_id(id);
        json["board"] = format_position(record.board);
        json["stars"] = record.stars;
        json["fewest_turns"] = record.fewest_turns;
        if (record.first_win) {
            json["first_win"] = {{"turns", record.first_win->turns},
                                 {"aided", record.first_win->was_aided}};
        }
        if (record.help != Help::none) {
            json["help"] = name_in(help_names, record.help);
        }
        list.push_back(std::move(json));
    }
    return document(records_version, {{"records", list}});
}

Records parse_records(std::string_view text) {
    Records records;
    for (const Field& field : Field::document(text, records_version)["records"].items()) {
        Record record{field["board"].parsed(parse_position), field["stars"].number(0, most_stars),
                      field["fewest_turns"].number(0, any_count)};
        if (field.has("first_win")) {
            const Field win = field["first_win"];
            record.first_win = {win["turns"].number(0, any_count), win["aided"].flag()};
        }
        if (field.has("help")) {
            record.help = field["help"].choice<Help>(help_names);
        }
        records.emplace(read_id(field), record);
    }
    return records;
}

std::string to_json(const Workshop& workshop) {
    std::vector<int> locked;
    for (const Tile tile : workshop.locked) {
        locked.push_back(tile.index());
    }
    return document(workshop_version, {{"draft", write_puzzle(workshop.draft)},
                                       {"puzzles", list_of(workshop.puzzles, write_puzzle)},
                                       {"sketches", list_of(workshop.sketches, write_puzzle)},
                                       {"locked", locked}});
}

Workshop parse_workshop(std::string_view text) {
    const Field root = Field::document(text, workshop_version);
    Workshop workshop{read_puzzle(root["draft"], parse_draft)};
    for (const Field& puzzle : root["puzzles"].items()) {
        workshop.puzzles.push_back(read_puzzle(puzzle, parse_position));
    }
    for (const Field& sketch : root.items_of("sketches")) {
        workshop.sketches.push_back(read_puzzle(sketch, parse_draft));
    }
    for (const Field& tile : root.items_of("locked")) {
        workshop.locked.insert(Tile(tile.number(0, tile_count - 1)));
    }
    return workshop;
}

} // namespace backstep::store
