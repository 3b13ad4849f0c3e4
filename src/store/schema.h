#pragma once

#include "store/database.h"

#include <span>

namespace store {

struct Migration {
    const char* script;
    void (*then)(Database&) = nullptr; // runs once all scripts have
};

// Number N takes a store from version N to N + 1. A released script never changes.
std::span<const Migration> migrations();

// Writes nothing. Throws if the file belongs to another program or to a newer release.
int schema_version(Database& database, std::span<const Migration> steps = migrations());

// Brings the store up to date in one transaction.
void migrate(Database& database, std::span<const Migration> steps = migrations());

} // namespace store
