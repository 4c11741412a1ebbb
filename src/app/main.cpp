#include "app/run.hpp"

int main(int count, char** values) {
    return backstep::os::run_program(
        "backstep", [&] { backstep::app::run(backstep::os::utf8_arguments(count, values)); });
}
