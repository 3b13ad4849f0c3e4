#include "cli/run.h"
#include "os/system.h"

int main(int argc, char** argv) {
    return cli::run(os::start_process(argc, argv));
}
