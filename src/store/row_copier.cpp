#include "store/row_copier.h"

#include "text/lines.h"

#include <algorithm>

namespace store {

RowCopier::RowCopier(Database& into, const std::string& table, const std::vector<Change>& changes,
                     const std::string& which, OnClash on_clash)
    : into_(&into) {
    std::vector<std::string> values = into.strings("SELECT name FROM pragma_table_info(?)", table);
    for (const Change& change : changes)
        std::ranges::replace(values, change.column, change.value);
    select_ = "SELECT " + text::join(values, ", ") + " FROM " + table + " " + which;
    insert_ = (on_clash == OnClash::replace ? "REPLACE INTO " : "INSERT OR IGNORE INTO ") + table +
              " VALUES (" + text::join(std::vector<std::string>(values.size(), "?"), ", ") + ")";
}

} // namespace store
