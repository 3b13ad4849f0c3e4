#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

namespace {

// Ends the output with one plain line of totals.
class Totals : public doctest::ConsoleReporter {
public:
    using ConsoleReporter::ConsoleReporter;

    void test_run_end(const doctest::TestRunStats& stats) override {
        ConsoleReporter::test_run_end(stats);
        s << stats.numTestCasesPassingFilters - stats.numTestCasesFailed << " passed, "
          << stats.numTestCasesFailed << " failed\n";
    }
};

DOCTEST_REGISTER_REPORTER("totals", 0, Totals);

} // namespace

int main(int argc, char** argv) {
    doctest::Context context;
    context.setOption("reporters", "totals");
    context.applyCommandLine(argc, argv);
    return context.run();
}
