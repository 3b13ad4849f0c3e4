#pragma once

#include "store/database.h"

namespace store {

// Copies rows of one table between stores. It reads the columns from the schema, so that a new
// column needs no change here.
class RowCopier {
public:
    // A column that gets another value than the original's, as SQL.
    struct Change {
        std::string column, value;
    };

    enum class OnClash : std::uint8_t { keep_ours, replace };

    // `which` is SQL that follows the table's name. It and the changes may hold parameters.
    RowCopier(Database& into, const std::string& table, const std::vector<Change>& changes,
              const std::string& which, OnClash on_clash);

    // Returns how many rows were added or replaced.
    template <typename... Values>
    int copy(Database& from, const Values&... values) const {
        return into_->run_for_each(from.query(select_, values...), insert_);
    }

private:
    Database* into_;
    std::string select_, insert_;
};

} // namespace store
