#pragma once

#include "store/database.h"

#include <span>

namespace store {

// Script N takes a store from version N to N + 1. A released script never changes.
std::span<const char* const> migrations();

// Writes nothing. Throws if the file belongs to another program or to a newer release.
int schema_version(Database& database, std::span<const char* const> scripts = migrations());

// Brings the store up to date in one transaction.
void migrate(Database& database, std::span<const char* const> scripts = migrations());

} // namespace store
