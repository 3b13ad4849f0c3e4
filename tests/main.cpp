#define DOCTEST_CONFIG_IMPLEMENT
#include "support/skip.h"

#include <doctest/doctest.h>

namespace {

unsigned skipped_on_the_way = 0;

// Ends the output with one plain line of totals.
class Totals : public doctest::ConsoleReporter {
public:
    using ConsoleReporter::ConsoleReporter;

    void test_case_skipped(const doctest::TestCaseData& test) override {
        // The others were only left out by a filter.
        if (test.m_skip) ++skipped_at_once_;
    }

    void test_run_end(const doctest::TestRunStats& stats) override {
        ConsoleReporter::test_run_end(stats);
        s << stats.numTestCasesPassingFilters - stats.numTestCasesFailed - skipped_on_the_way
          << " passed, " << stats.numTestCasesFailed << " failed, "
          << skipped_at_once_ + skipped_on_the_way << " skipped\n";
    }

private:
    unsigned skipped_at_once_ = 0;
};

DOCTEST_REGISTER_REPORTER("totals", 0, Totals);

} // namespace

void testing::skip(const char* why) {
    MESSAGE("skipped: ", doctest::String(why));
    ++skipped_on_the_way;
}

int main(int argc, char** argv) {
    doctest::Context context;
    context.setOption("reporters", "totals");
    context.applyCommandLine(argc, argv);
    return context.run();
}
