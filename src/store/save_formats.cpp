#include "store/save_formats.hpp"

#include "core/curve.hpp"
#include "core/tiles.hpp"
#include "store/field.hpp"
#include "store/json_writing.hpp"

#include <backstep/notation.hpp>

#include <array>
#include <limits>

namespace backstep::store {
namespace {

using namespace progress;

constexpr int version = 1;
constexpr char restart_letter = 'X';
constexpr int any_count = std::numeric_limits<int>::max() - 1;

// Each in the order of its enumeration.
constexpr std::array<std::string_view, 4> mode_names{"journey", "daily", "classic", "custom"};
constexpr std::array<std::string_view, 3> speed_names{"slow", "normal", "fast"};
constexpr std::array<std::string_view, 2> art_names{"calciumtrice", "builtin"};

Json write_id(const PuzzleId& id) {
    return {{"mode", name_in(mode_names, id.mode)},
            {"seed", std::to_string(id.seed)},
            {"number", id.number}};
}

PuzzleId read_id(const Field& field) {
    const auto mode = field["mode"].choice<Mode>(mode_names);
    const int least = mode == Mode::journey || mode == Mode::classic ? 1 : 0;
    const int most = mode == Mode::daily ? daily_id(last_date).number : last_level;
    return {mode, field["seed"].seed(), field["number"].number(least, most)};
}

Json write_game(const Game& game) {
    std::string moves;
    for (const Move& move : game.history.moves()) {
        moves += move ? format_moves({&*move, 1}).front() : restart_letter;
    }
    Json json = write_id(game.id);
    json.update(Json{{"board", format_board(game.level.board)},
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
    return {{"title", puzzle.title}, {"board", format_board(puzzle.board)}};
}

bool replay(History& history, char letter) {
    if (letter == restart_letter) {
        return history.restart();
    }
    return !history.current().is_won() && history.play(parse_moves({&letter, 1}).front()).passed;
}

Game read_game(const Field& field) {
    Game game(read_id(field), level_of(field["board"].parsed(parse_board)));
    game.level.steps = field["steps"].parsed(parse_moves);
    const Playout proof = play(game.level.board, game.level.steps);
    if ((proof.outcome == Outcome::won) != (game.level.par() > 0) ||
        static_cast<std::size_t>(proof.turns) != game.level.steps.size()) {
        field["steps"].fail("they do not win the board");
    }
    const int moves = field["moves"].parsed([&game](const std::string& letters) {
        for (const char letter : letters) {
            if (!replay(game.history, letter)) {
                throw NotationError("one of them cannot be played");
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
                       origin["title"].text(), origin["is_test"].flag()};
    }
    return game;
}

} // namespace

std::string to_json(const Settings& settings) {
    return document(version, {{"music_volume", settings.music_volume},
                              {"sound_volume", settings.sound_volume},
                              {"fullscreen", settings.fullscreen},
                              {"speed", name_in(speed_names, settings.speed)},
                              {"reduced_motion", settings.reduced_motion},
                              {"art", name_in(art_names, settings.art)},
                              {"preview", settings.preview},
                              {"mark_fatal_moves", settings.mark_fatal_moves},
                              {"warn_when_lost", settings.warn_when_lost},
                              {"four_way_view", settings.four_way_view},
                              {"keys", settings.keys}});
}

Settings parse_settings(std::string_view text) {
    Settings settings;
    // A setting that is missing keeps its default, so adding one needs no new version.
    for (const auto& [name, field] : Field::document(text, version).members()) {
        if (name == "music_volume") {
            settings.music_volume = field.number(0, full_volume);
        } else if (name == "sound_volume") {
            settings.sound_volume = field.number(0, full_volume);
        } else if (name == "fullscreen") {
            settings.fullscreen = field.flag();
        } else if (name == "speed") {
            settings.speed = field.choice<AnimationSpeed>(speed_names);
        } else if (name == "reduced_motion") {
            settings.reduced_motion = field.flag();
        } else if (name == "art") {
            settings.art = field.choice<ArtSet>(art_names);
        } else if (name == "preview") {
            settings.preview = field.flag();
        } else if (name == "mark_fatal_moves") {
            settings.mark_fatal_moves = field.flag();
        } else if (name == "warn_when_lost") {
            settings.warn_when_lost = field.flag();
        } else if (name == "four_way_view") {
            settings.four_way_view = field.flag();
        } else if (name == "keys") {
            for (const auto& [command, key] : field.members()) {
                settings.keys[command] = key.number(1, 511);
            }
        }
    }
    return settings;
}

std::string to_json(const Game& game) {
    return document(version, write_game(game));
}

Game parse_game(std::string_view text) {
    return read_game(Field::document(text, version));
}

std::string to_json(const Profile& profile) {
    return document(version, {{"journey_seed", std::to_string(profile.journey_seed)},
                              {"classic",
                               {{"first_seed", std::to_string(profile.classic.first_seed)},
                                {"next_seed", std::to_string(profile.classic.next_seed)},
                                {"dealt", profile.classic.dealt},
                                {"recent", list_of(profile.classic.recent, format_board)}}},
                              {"shelf", list_of(profile.shelf, write_game)}});
}

Profile parse_profile(std::string_view text) {
    const Field root = Field::document(text, version);
    const Field classic = root["classic"];
    Profile profile{root["journey_seed"].seed(),
                    {classic["first_seed"].seed(), classic["next_seed"].seed(),
                     classic["dealt"].number(0, last_level)}};
    const std::vector<Field> recent = classic["recent"].items();
    if (recent.size() > ClassicRun::memory) {
        classic["recent"].fail("it holds too many boards");
    }
    for (const Field& board : recent) {
        profile.classic.recent.push_back(board.parsed(parse_board));
    }
    for (const Field& game : root["shelf"].items()) {
        profile.shelf.push_back(read_game(game));
    }
    return profile;
}

std::string to_json(const Records& records) {
    Json list = Json::array();
    for (const auto& [id, record] : records) {
        list.push_back(write_id(id));
        list.back().update(Json{{"board", format_board(record.board)},
                                {"stars", record.stars},
                                {"fewest_turns", record.fewest_turns}});
    }
    return document(version, {{"records", list}});
}

Records parse_records(std::string_view text) {
    Records records;
    for (const Field& field : Field::document(text, version)["records"].items()) {
        const Record record{field["board"].parsed(parse_board),
                            field["stars"].number(0, most_stars),
                            field["fewest_turns"].number(0, any_count)};
        records.emplace(read_id(field), record);
    }
    return records;
}

std::string to_json(const Workshop& workshop) {
    return document(version, {{"draft", write_puzzle(workshop.draft)},
                              {"puzzles", list_of(workshop.puzzles, write_puzzle)}});
}

Workshop parse_workshop(std::string_view text) {
    const Field root = Field::document(text, version);
    Workshop workshop{{root["draft"]["title"].text(), root["draft"]["board"].parsed(parse_room)}};
    for (const Field& puzzle : root["puzzles"].items()) {
        workshop.puzzles.push_back({puzzle["title"].text(), puzzle["board"].parsed(parse_board)});
    }
    return workshop;
}

} // namespace backstep::store
