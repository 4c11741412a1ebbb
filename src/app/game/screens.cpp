#include "app/game/screens.hpp"

#include "app/castle/screens.hpp"
#include "app/descent/screens.hpp"
#include "app/editor/screens.hpp"
#include "app/menus/screens.hpp"
#include "app/packs/screens.hpp"
#include "app/puzzle/screens.hpp"

#include <array>

namespace backstep::app {

std::span<const ScreenInfo> all_screens() {
    static constexpr auto screens = std::to_array<ScreenInfo>({
        {Screen::title, make_title_scene, ScreenInfo::replacing_all},
        {Screen::puzzles, make_puzzles_scene},
        {Screen::more, make_more_scene},
        {Screen::statistics, make_statistics_scene},
        {Screen::settings, make_settings_scene},
        {Screen::aid_settings, make_aid_settings_scene},
        {Screen::keys, make_keys_scene},
        {Screen::gamepad, make_gamepad_scene},
        {Screen::notices, make_notices_scene},
        {Screen::how_to_play, make_how_to_play_scene},
        {Screen::transfer, make_transfer_scene},
        {Screen::credits, make_credits_scene},
        {Screen::puzzle, make_puzzle_scene, ScreenInfo::replacing_all},
        {Screen::pause, make_pause_scene},
        {Screen::aids, make_aids_scene},
        {Screen::puzzle_menu, make_puzzle_menu_scene},
        {Screen::calendar, make_calendar_scene},
        {Screen::daily_result, make_daily_result_scene},
        {Screen::level_map, make_level_map_scene},
        {Screen::catacomb_map, make_catacomb_map_scene},
        {Screen::solution, make_solution_scene},
        {Screen::building, make_building_scene},
        {Screen::waiting, make_waiting_scene},
        {Screen::castle_map, make_castle_map_scene, ScreenInfo::replacing_all},
        {Screen::wing_opening, make_wing_opening_scene},
        {Screen::wing_closing, make_wing_closing_scene},
        {Screen::ending, make_ending_scene, ScreenInfo::replacing_all},
        {Screen::editor, make_editor_scene, ScreenInfo::replacing_all},
        {Screen::editor_menu, make_editor_menu_scene},
        {Screen::draft_solution, make_draft_solution_scene},
        {Screen::harder, make_harder_scene},
        {Screen::save_draft, make_save_draft_scene},
        {Screen::packs, make_packs_scene},
        {Screen::pack, make_pack_scene},
        {Screen::pack_puzzle, make_pack_puzzle_scene},
        {Screen::manage_packs, make_manage_packs_scene},
        {Screen::pack_menu, make_pack_menu_scene},
        {Screen::pack_naming, make_pack_naming_scene},
        {Screen::creation, make_creation_scene, ScreenInfo::replacing_all},
        {Screen::new_run, make_new_run_scene},
        {Screen::daily_run, make_daily_run_scene},
        {Screen::descent_more, make_descent_more_scene},
        {Screen::best_runs, make_best_runs_scene},
        {Screen::history, make_history_scene},
        {Screen::bestiary, make_bestiary_scene},
        {Screen::introduction, make_introduction_scene},
        {Screen::descent, make_descent_scene, ScreenInfo::replacing_all},
        {Screen::vault, make_vault_scene, ScreenInfo::replacing_all},
        {Screen::results, make_results_scene},
        {Screen::level_up, make_level_up_scene},
        {Screen::descent_pause, make_descent_pause_scene},
        {Screen::abandon, make_abandon_scene},
        {Screen::offer, make_offer_scene},
        {Screen::bag, make_bag_scene},
        {Screen::hero_sheet, make_hero_sheet_scene},
        {Screen::floor_map, make_floor_map_scene},
        {Screen::log, make_log_scene},
    });
    return screens;
}

} // namespace backstep::app
