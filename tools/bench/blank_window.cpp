// The least that an SDL game does: a window of one colour, drawn again after each batch of events.
#include <SDL.h>

#include <memory>

int main() {
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return 1;
    }
    const std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window(
        SDL_CreateWindow("Backstep blank", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280,
                         720, 0),
        SDL_DestroyWindow);
    const std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer(
        SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_PRESENTVSYNC), SDL_DestroyRenderer);
    SDL_Event event{};
    do {
        SDL_FlushEvents(SDL_WINDOWEVENT, SDL_LASTEVENT);
        SDL_SetRenderDrawColor(renderer.get(), 90, 86, 104, 255);
        SDL_RenderClear(renderer.get());
        SDL_RenderPresent(renderer.get());
    } while (SDL_WaitEvent(&event) != 0 && event.type != SDL_QUIT);
}
