#include "app/board/preview.hpp"
#include "app/board/replay.hpp"
#include "app/draw/theme.hpp"
#include "app/input/controls.hpp"
#include "app/menus/help_pages.hpp"
#include "app/menus/screens.hpp"
#include "app/shell/page_scene.hpp"
#include "app/ui/panel.hpp"
#include "text/tr.hpp"

#include <backstep/notation.hpp>

namespace backstep::app {
namespace {

class HowToPlayScene : public BookScene {
public:
    explicit HowToPlayScene(Context& context)
        : BookScene(context, headings_of(help_pages(context.controls.pointing())), usual_size) {
        start_replays();
    }

    void tick() override {
        const Millis now = context().now;
        if (now < next_step_) {
            return;
        }
        bool has_moved = false;
        for (Replay& replay : replays_) {
            replay.view().take_due_sounds(now);
            has_moved |= replay.forward(now, {1.5, context().motion().is_reduced});
        }
        idle_steps_ = has_moved ? 0 : idle_steps_ + 1;
        next_step_ = now + step_time;
        for (const Replay& replay : replays_) {
            next_step_ = std::max(next_step_, replay.view().sequence_end() + step_time / 2);
        }
        if (idle_steps_ > 1) {
            start_replays();
        }
    }

private:
    static constexpr Millis step_time = 875;
    static constexpr Point usual_size{356, 178};

    [[nodiscard]] Prompts in_play() const { return prompts_in(InputContext::puzzle); }

    void begin_page() override { start_replays(); }

    [[nodiscard]] std::string spoken_leaf() const override {
        const HelpPage& shown = pages_[page()];
        return app::aloud(shown.spoken_text.empty() ? shown.text : shown.spoken_text, in_play());
    }

    static int text_top(const HelpPage& page) { return page.pictures.empty() ? 20 : 126; }

    /// All the pages have one size.
    [[nodiscard]] Point page_size(const Art& art, Point room) const override {
        return size_for_text(room, [&](int width) {
            int height = 0;
            for (const HelpPage& each : pages_) {
                height = std::max(height,
                                  text_top(each) +
                                      Paragraph(art, each.text, width - 8, in_play()).size().y - 4);
                for (const HelpPicture& picture : each.pictures) {
                    const int share = width / static_cast<int>(each.pictures.size());
                    const bool is_broken =
                        Paragraph(art, picture.caption, share, in_play()).size().y >
                        Paragraph::line_height;
                    height = std::max(height, is_broken ? usual_size.y + 1 : 0);
                }
            }
            return height;
        });
    }

    void draw_leaf(Painter& painter, Rect inside) const override {
        const HelpPage& shown = pages_[page()];
        const int count = static_cast<int>(shown.pictures.size());
        for (int index = 0; index < count; ++index) {
            draw_picture(painter, static_cast<std::size_t>(index),
                         {inside.x + inside.width * (2 * index + 1) / (2 * count), inside.y + 4},
                         inside.width / count);
        }
        Paragraph(painter.art(), shown.text, inside.width - 8, in_play())
            .draw(painter, inside.corner() + Point{4, text_top(shown)}, theme::text);
    }

    void start_replays() {
        replays_.clear();
        for (const HelpPicture& picture : pages_[page()].pictures) {
            replays_.emplace_back(picture.board(), parse_moves(picture.moves), Replay::From::start);
        }
        idle_steps_ = 0;
        next_step_ = context().now + step_time;
    }

    void draw_picture(Painter& painter, std::size_t index, Point top, int room) const {
        const HelpPicture& picture = pages_[page()].pictures[index];
        const Point size = picture.tiles() * tile_size;
        const Rect area = Rect::at(top - Point{size.x / 2, 0}, size);
        painter.nine_slice("panel.inset", area.inset(-2));
        replays_[index].view().draw_board_corner(painter, area.corner(), picture.tiles());
        if (picture.moves.empty()) {
            draw_foes_steps(painter, area.corner(), picture.board());
        }
        Paragraph(painter.art(), picture.caption, room, in_play())
            .draw(painter, {top.x, area.bottom() + 4}, theme::gold, Align::centre);
    }

    std::vector<HelpPage> pages_ = help_pages(context().controls.pointing());
    std::vector<Replay> replays_;
    int idle_steps_ = 0;
    Millis next_step_ = 0;
};

} // namespace

ScenePointer make_how_to_play_scene(Context& context) {
    return std::make_unique<HowToPlayScene>(context);
}

} // namespace backstep::app
