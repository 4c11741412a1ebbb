#include "core/journey.hpp"
#include "os/files.hpp"
#include "session/background_search.hpp"
#include "session/session.hpp"
#include "store/assets.hpp"
#include "store/save_formats.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <backstep/notation.hpp>

#include <thread>

namespace backstep::test {

using session::Pacing;

TEST_CASE("A search finds the same level on a thread and a slice at a time") {
    session::BackgroundSearch<Level> search(
        GENERATE(Pacing::threads, Pacing::slices, Pacing::timed_slices));
    search.start(JourneySearch(9, 300));
    search.start(JourneySearch(4, 40)); // gives up the first
    while (!search.tick(std::chrono::minutes(5))) {
    }
    CHECK(*search.result() == journey_level(4, 40));
}

TEST_CASE("In slices a job runs only in a wait, a little at a time, on the caller's thread") {
    const auto worker = session::Worker::make(Pacing::slices);
    std::vector<std::thread::id> slices;
    worker->add([&slices] {
        slices.push_back(std::this_thread::get_id());
        return slices.size() == 20;
    });
    CHECK(slices.empty());
    CHECK_FALSE(worker->wait({}));
    CHECK((!slices.empty() && slices.size() < 10));
    worker->finish();
    CHECK(slices == std::vector(20, std::this_thread::get_id()));
}

TEST_CASE("In timed slices no patience keeps the caller for more than one slow slice") {
    const auto worker = session::Worker::make(Pacing::timed_slices);
    int slices = 0;
    worker->add([&slices] {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        return ++slices == 3;
    });
    CHECK_FALSE(worker->wait(std::chrono::minutes(1)));
    CHECK(slices == 1);
    worker->finish();
    CHECK(slices == 3);
}

TEST_CASE("A session saves what has changed from its tick alone, and nothing else") {
    const TempFolder folder;
    const store::Assets assets = store::Assets::compiled_in();
    session::Notices notices;
    session::Session session({.data_folder = folder.path(), .pacing = Pacing::slices}, assets,
                             notices);
    session.tick();
    std::error_code error;
    CHECK(os::list_folder(folder.path(), error) == std::vector<std::string>{"lock"});

    session.puzzles().open_custom(parse_board(sample_board));
    session.puzzles().play(Action::down);
    session.editor().change_draft({"Mine", parse_board(sample_board)});
    session.tick();
    CHECK(store::parse_game(folder.read("game.json")) == session.puzzles().game());
    CHECK(store::parse_workshop(folder.read("workshop.json")).draft.title == "Mine");
    CHECK_FALSE(folder.has("settings.json"));
}

} // namespace backstep::test
