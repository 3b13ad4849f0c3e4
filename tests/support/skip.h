#pragma once

namespace testing {

// For a test that cannot set itself up. It must then return, and is counted as skipped.
void skip(const char* why);

} // namespace testing
